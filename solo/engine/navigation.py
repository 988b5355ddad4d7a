"""Moves play between scenes: jumps, calls, returns, interrupts and endings."""

from solo.engine.state import TOP, Frame
from solo.engine.table import GameTable
from solo.rules.events import Event, Tone
from solo.rules.mistakes import Mistake
from solo.story.adventure import DOWN, FREE_PLAY, Ending, Scene
from solo.story.limits import DEEPEST_CALLS, MOST_JUMPS, MOST_STEPS
from solo.story.ops import Exit
from solo.words import Words, catalog

_ = catalog(__name__)

ENDED = -1
"""In place of a step's index."""

_MANY_JUMPS = 20
"""Steps are counted from zero at this many jumps without a choice, which spares ordinary play the cost."""

_ENDING_TONES: dict[str, Tone] = {"victory": "good", "defeat": "bad"}


def ending_words(ending: Ending) -> Words:
    if ending.id == DOWN:
        return _("Defeat: you are down, and the story ends here.")
    if ending.kind == "neutral":
        return _("The end: {name}", name=ending.name)
    return (
        _("Victory: {name}", name=ending.name)
        if ending.kind == "victory"
        else _("Defeat: {name}", name=ending.name)
    )


class SceneNavigator:
    """Moves play for the runner. Each move sets `scene` to the one being played, and returns its next step."""

    def __init__(self, table: GameTable) -> None:
        self._table = table
        self._state = table.state
        self._scenes = table.adventure.scenes
        self._interrupts = table.adventure.interrupts
        self._rescuers = table.adventure.rescuers
        self.scene: Scene = table.adventure.scenes[table.state.frame.scene]
        self.endings = table.adventure.endings
        self.jumps = 0
        self._steps = 0
        self._hero_was_down = False

    def enter(self, scene_id: str, interrupt: bool = False) -> int:
        self.jumps += 1
        if self.jumps >= _MANY_JUMPS:
            self._stop_if_looping(scene_id)
        table, visits = self._table, self._state.visits
        if table.observer and table.observer.follows_scenes:
            table.observer.entered(scene_id, self.scene.id if visits and not interrupt else "")
        scene = self.scene = self._scenes[scene_id]
        self._state.frame = Frame(scene_id, TOP, set(), [], None, interrupt, {})
        visits[scene_id] = visits.get(scene_id, 0) + 1
        table.open_paragraph = -1
        if table.narrating and scene_id != FREE_PLAY and not scene.quiet:
            facts = {"scene": scene_id, "chapter": scene.chapter, "interrupt": interrupt}
            table.events.append(Event("scene", scene.title, facts=facts))
        return 0

    def leave(self, exit: Exit) -> int:
        how = exit.how
        if how == "end" and self._table.free_play and self.scene.id != FREE_PLAY:
            self._state.stack.clear()
            return self.enter(FREE_PLAY)
        if how == "end":
            return self._end(self.endings[exit.target])
        if how == "return":
            return self._return()
        state, table = self._state, self._table
        frame = state.frame
        if (self._interrupts or table.hero.down) and not frame.rolls:
            frame.pending = exit
            if (step := self.interrupt()) is not None:
                return step
            frame.pending = None
        if how == "call":
            self._push()
        else:
            if frame.interrupt:
                state.stack.clear()
            # The steps of a procedure, such as a flashback, bring back no ability.
            is_a_step = self._scenes[exit.target].is_procedure
            if changes := table.system.change_scene(table) if is_a_step else table.end_scene():
                table.events += changes if table.narrating else ()
        return self.enter(exit.target)

    def interrupt(self) -> int | None:
        """Enters a `when` scene that has become true, or ends the game if the hero is down. None if neither."""
        state, table = self._state, self._table
        if table.hero.down != self._hero_was_down:
            self.report_fall()
        if state.frame.interrupt or (state.stack and any(frame.interrupt for frame in state.stack)):
            return None
        for scene in self._interrupts:
            if not (scene.when and scene.when.evaluate(table)):
                state.risen.discard(scene.id)
            elif scene.id not in state.risen:
                state.risen.add(scene.id)
                state.due.append(scene.id)
        if not table.hero.down:
            state.reprieved = False
        elif not state.reprieved and self._rescuers.isdisjoint(state.due) and not table.free_play:
            return self._end(Ending(DOWN, "defeat", ""))
        if not state.due:
            return None
        scene_id = state.due.pop(0)
        state.reprieved |= table.hero.down and scene_id in self._rescuers
        self._push()
        return self.enter(scene_id, interrupt=True)

    def resume(self) -> int:
        """Goes on in a frame that play has returned to."""
        frame = self._state.frame
        if frame.pending:
            exit, frame.pending = frame.pending, None
            return self.leave(exit)
        step = None if frame.rolls else self.interrupt()
        return self.scene.anchors[frame.at] if step is None else step

    def hero_revived(self) -> None:
        """After `revive` or `play as`: lets the `when` scenes that rescue a fallen hero run again at the next fall."""
        self._state.reprieved, self._hero_was_down = False, self._table.hero.down
        if not self._table.hero.down:
            for scene in self._interrupts:
                if scene.id in self._rescuers and scene.when and not scene.when.evaluate(self._table):
                    self._state.risen.discard(scene.id)

    def report_fall(self) -> None:
        """Tells the observer if the hero has gone down since this was last called."""
        table = self._table
        if table.observer and table.hero.down and not self._hero_was_down:
            table.observer.fell(self.scene.id, table.hero.dead)
        self._hero_was_down = table.hero.down

    def _stop_if_looping(self, scene_id: str) -> None:
        counted = 0 if self.jumps == _MANY_JUMPS else self._steps
        self._steps = counted + len(self._scenes[scene_id].ops)
        if self.jumps > MOST_JUMPS or counted > MOST_STEPS:
            message = _("Play has changed scene {most} times without offering a choice.", most=self.jumps - 1)
            raise Mistake("endless-loop", message, _("Give one of these scenes choices, or a way out."))

    def _push(self) -> None:
        self.report_fall()
        state = self._state
        if len(state.stack) >= DEEPEST_CALLS:
            message = _("{most} calls are waiting for their return.", most=DEEPEST_CALLS)
            raise Mistake(
                "too-large", message, _("End a called scene with `return`, or link to it without `call`.")
            )
        state.frame.last = dict(state.world.last)
        state.stack.append(state.frame)

    def _return(self) -> int:
        self.report_fall()
        state = self._state
        if not state.stack and self._table.free_play:
            return self.enter(FREE_PLAY)
        if not state.stack:
            hint = _("Reach this scene with `call`, or leave it by a link.")
            raise Mistake("dead-end", _("This “return” has nowhere to go back to."), hint)
        if state.frame.interrupt and state.frame.scene in self._rescuers:
            state.reprieved = False
        frame = state.frame = state.stack.pop()
        state.world.last, frame.last = frame.last, {}
        self.scene = self._scenes[frame.scene]
        return self.resume()

    def _end(self, ending: Ending) -> int:
        self.report_fall()
        self._state.ending = ending
        if self._table.observer:
            self._table.observer.ended(self.scene.id, ending)
        if self._table.narrating:
            facts = {"id": ending.id, "kind": ending.kind}
            tone = _ENDING_TONES.get(ending.kind, "neutral")
            self._table.events.append(Event("ending", ending_words(ending), tone=tone, facts=facts))
        return ENDED
