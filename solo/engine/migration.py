"""Fits a saved state to an adventure that may have been edited since."""

from solo.engine.state import TOP, Frame, State
from solo.rules.sheet import copy_without_lines
from solo.rules.vocabulary import fold, loosely
from solo.story.adventure import Adventure, Scene
from solo.story.beats import same_beat
from solo.story.declarations import scene_key
from solo.story.ops import SCENE_MENU, Exit


class StateMigrator:
    """Renames, adds and drops what a state holds, so that it matches the adventure's present text."""

    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        scenes = adventure.scenes.values()
        self._scenes = {scene_key(former): scene for scene in scenes for former in scene.former_ids}
        self._scenes |= {scene_key(scene.id): scene for scene in scenes}

    def migrate(self, state: State) -> bool:
        """Changes the state to match. False if its place in the story is gone, so that play cannot go on."""
        adventure, world = self._adventure, state.world
        saved = {fold(name): value for name, value in state.variables.items()}
        state.variables = {
            name: saved[fold(name)] if type(saved.get(fold(name))) is type(start) else start
            for name, start in adventure.variables.items()
        }
        filled = {loosely(name): segments for name, segments in world.clocks.items()}
        declared = set(map(loosely, adventure.clocks))
        world.made_clocks = {
            name: size for name, size in world.made_clocks.items() if loosely(name) not in declared
        }
        sizes = {**adventure.clocks, **world.made_clocks}
        world.clocks = {name: max(0, min(size, filled.get(loosely(name), 0))) for name, size in sizes.items()}
        for sheet in adventure.cast.values():
            known = world.cast.get(sheet.id)
            if known is None or (known.system != sheet.system and sheet.id != world.hero):
                world.cast[sheet.id] = copy_without_lines(sheet)
        world.spent = {self._key(key) for key in world.spent}
        state.visits = {self._scene_id(scene): count for scene, count in state.visits.items()}
        interrupts = {scene.id for scene in adventure.interrupts}
        state.risen = {self._scene_id(scene) for scene in state.risen} & interrupts
        state.due = [found for scene in state.due if (found := self._scene_id(scene)) in interrupts]
        if state.ending:
            state.frame, state.stack = (
                Frame(self._scene(state.frame.scene, adventure.start).id, SCENE_MENU),
                [],
            )
            return True
        if state.frame.at == TOP and not state.visits:
            state.frame.scene = self._scene(state.frame.scene, adventure.start).id
            return True
        return all(self._migrate_frame(frame) for frame in (state.frame, *state.stack))

    def _migrate_frame(self, frame: Frame) -> bool:
        scene = self._scenes.get(scene_key(frame.scene))
        if scene is None:
            return False
        # What was a scene may now be a part of one, after a `gather`.
        menu = scene.former_menus.get(scene_key(frame.scene), SCENE_MENU)
        frame.scene, frame.at = scene.id, menu if frame.at == SCENE_MENU else self._key(frame.at)
        frame.at = frame.at if frame.at in scene.anchors else same_beat(frame.at, scene.anchors)
        frame.marks = {self._key(mark) for mark in frame.marks}
        frame.pending = frame.pending and self._exit(frame.pending)
        for roll in frame.rolls:
            roll.key, roll.exit = self._key(roll.key), roll.exit and self._exit(roll.exit)
        exits = [frame.pending, *(roll.exit for roll in frame.rolls)]
        places = [roll.key for roll in frame.rolls]
        if not frame.pending or frame.pending.how == "call":
            places.append(frame.at)
        if all(place in scene.anchors for place in places) and all(map(self._exists, filter(None, exits))):
            return True
        frame.at, frame.rolls, frame.pending = menu, [], None
        # Among several menus there is no telling which it was at, so play goes back to a place that is known.
        return menu in scene.anchors and (menu != SCENE_MENU or not scene.menus)

    def _exit(self, exit: Exit) -> Exit:
        return Exit(exit.how, self._scene_id(exit.target)) if exit.how in ("jump", "call") else exit

    def _exists(self, exit: Exit) -> bool:
        return exit.how == "return" or exit.target in (
            self._adventure.endings if exit.how == "end" else self._adventure.scenes
        )

    def _scene(self, scene_id: str, otherwise: str) -> Scene:
        return self._scenes.get(scene_key(scene_id)) or self._adventure.scenes[otherwise]

    def _scene_id(self, scene_id: str) -> str:
        scene = self._scenes.get(scene_key(scene_id))
        return scene.id if scene else scene_id

    def _key(self, key: str) -> str:
        scene_id, slash, rest = key.partition("/")
        scene = self._scenes.get(scene_key(scene_id)) if slash else None
        if scene is None:
            return key
        renamed = f"{scene.id}/{rest}"
        return scene.former_keys.get(renamed, renamed)
