"""A campaign in play: one line of input writes, asks the oracle, or gives a command."""

from collections.abc import Callable, Iterable
from itertools import islice

from msgspec import structs

from solo.engine.checkpoints import Answer
from solo.engine.faults import Refusal, refusing_mistakes
from solo.engine.prompts import Prompt
from solo.play.campaign.board import element_line, find_elements, recap
from solo.play.campaign.commands import LONGEST_COMMAND, Command, commands_of, split_command
from solo.play.campaign.lines import instruction_for
from solo.play.characters.homebrew import fault_notices, homebrew_lines
from solo.play.journal.actions import ask_oracle
from solo.play.journal.oracle import EVEN, split_likelihood
from solo.play.session import Session, Update
from solo.play.text.sheets import character_lines, sheet_lines
from solo.play.transcript import entry_of, without_controls
from solo.rules.events import Event
from solo.rules.game_master import quoted
from solo.rules.odds import Stakes
from solo.rules.verbs import Attempt, Risk
from solo.rules.vocabulary import did_you_mean
from solo.saves.roster import RosterLink
from solo.story.instructions import Instruction, InstructionReader
from solo.words import Words, catalog, joined

_ = catalog(__name__)

WELCOME = _(
    "Write what happens. Start a line with ? to ask the oracle, or with / for the rules. "
    "/start makes an opening situation."
)
_MOST_LISTED = 40
_MADE_UP = {"npc": ("name", "person"), "place": ("place", "")}
"""With no name given, the tables that give its name and its notes."""


class CampaignSession(Session):
    """At the `free` prompt, `answer` takes any line. Everywhere else it is a `Session` like any other."""

    _ALREADY_THERE = _("This campaign has begun, so it keeps its hero. “/play as” changes them.")
    _reader: tuple[Prompt | None, InstructionReader, list[Command]] | None = None

    @property
    def is_free(self) -> bool:
        return self.prompt is not None and self.prompt.kind == "free"

    def reader(self) -> InstructionReader:
        return self._at_this_prompt()[0]

    def commands(self) -> list[Command]:
        return self._at_this_prompt()[1]

    def answer(self, typed: str, *, confirms: bool = False) -> Update:
        was_up = not (self.is_free and self.game.hero.down)
        update = self._take_line(typed) if self.is_free else super().answer(typed, confirms=confirms)
        is_news = was_up and self.is_free and self.game.hero.down
        return update.followed_by(self._tell([self._way_on()])) if is_news else update

    def _way_on(self) -> Words:
        hero = self.game.hero
        if hero.dead or not self.game.table.system.can_adventure(hero):
            return _(
                "The story of {name} is over. “/play as” goes on with someone else, “/end” closes the campaign, "
                "and “/undo” takes it back.",
                name=hero.name,
            )
        return _(
            "{name} is down. “/revive” brings them round, though wounds still need care; “/play as” changes hero.",
            name=hero.name,
        )

    def _take_line(self, typed: str) -> Update:
        line = without_controls(typed).strip()
        if not line:
            raise Refusal(WELCOME)
        if line.startswith("?") and not line.startswith("??"):
            likelihood, question = split_likelihood(line[1:])
            return ask_oracle(self, question, likelihood or EVEN)
        if not line.startswith("/") or line.startswith("//"):
            return self.note(line[line.startswith(("//", "??")) :], "prose")
        if len(line) > LONGEST_COMMAND:
            raise Refusal(_("A command may have {most} characters.", most=LONGEST_COMMAND))
        command, rest = self._command_in(line[1:].strip() or "help")
        if command.kind == "own":
            run: Callable[[str], Update] = getattr(self, f"_{command.id}")
            return run(rest)
        return (
            self._play_scene(command, line) if command.kind == "kit" else self._perform(command, rest, line)
        )

    def look_up(self, line: str) -> Update | None:
        """Carries out `/list` or `/sheet`, which change nothing and so can be had at a question too."""
        command, rest = split_command(self.commands(), line[1:]) or (None, "")
        reading = {"list": self._list, "sheet": self._sheet}.get(command.id) if command else None
        return reading(rest) if reading else None

    def undo(self) -> Update:
        taken_back = [choice.label for choice in self._timeline.earlier_choices(1)]
        update = super().undo()
        if any(taken_back):
            told = entry_of(Event("undo", _("Taken back: {what}", what=taken_back[0])))
            update.transient = [told if entry.type == "undo" else entry for entry in update.transient]
        return update

    def stakes_of(self, line: str) -> Stakes | None:
        """What a typed roll or fight would risk. None for any other line, and for one with a mistake."""
        found = len(line) <= LONGEST_COMMAND and split_command(self.commands(), line.removeprefix("/"))
        if not (found and found[0].kind == "instruction" and line.startswith("/")):
            return None
        try:
            reading = (self._instruction(*found).readings or {}).get(self.game.hero.system)
        except Refusal:
            return None
        if (
            reading is None
            or not isinstance(reading.verb, Risk)
            or any(part.random for part in reading.inputs)
        ):
            return None
        self.game.table.step = None
        with refusing_mistakes():
            return reading.verb.stakes(self.game.table, reading.present_spec(self.game.table), Attempt())

    def typed_before(self, most: int) -> list[str]:
        """The commands that led here, the oldest first."""
        labels = (choice.label for choice in self._timeline.earlier_choices(most))
        return [label for label in labels if label.startswith("/")][::-1]

    def _at_this_prompt(self) -> tuple[InstructionReader, list[Command]]:
        if self._reader is None or self._reader[0] is not self.prompt:
            game = self.game
            commands = commands_of(game.adventure, game.hero.system)
            self._reader = self.prompt, game.adventure.reader(game.state.world), commands
        return self._reader[1:]

    def _command_in(self, line: str) -> tuple[Command, str]:
        if found := split_command(self.commands(), line):
            return found
        typed = line.split()[0][:40]
        hint = did_you_mean(typed, (name for command in self.commands() for name in command.names))
        puzzle = _("There is no command “/{typed}”.", typed=typed)
        raise Refusal(
            joined([puzzle, hint or _("“/help” lists them, and “//” starts a paragraph with a slash.")], " ")
        )

    # Instructions and the kit's scenes

    def _instruction(self, command: Command, rest: str) -> Instruction:
        if not rest and command.id in _MADE_UP:
            name, notes = (self._suggest(table) for table in _MADE_UP[command.id])
            rest = f"{quoted(name[:1].upper() + name[1:])}, {quoted(notes)}"
        elif not rest and command.id == "scene":
            rest = str(_("Scene {number}", number=self.game.state.world.story.scenes + 1))
        elif command.id == "end" and "," not in rest:
            rest = f"{rest}, {quoted(self.adventure.title)}".removeprefix(", ")
        elif command.id == "npc":
            rest = self._with_drawn_traits(rest)
        return instruction_for(self.game, self.reader(), command.id, rest)

    def _with_drawn_traits(self, rest: str) -> str:
        """A trait with no words after it, as in “Bo, vice”, is drawn from the table of its name."""
        name, *clauses = rest.split(",")
        traits = (self.game.table.system.person_traits.find(clause.strip()) for clause in clauses)
        drawn = (f"{c} {quoted(self._suggest(t))}" if t else c for c, t in zip(clauses, traits, strict=True))
        return ",".join([name, *drawn])

    def _suggest(self, table: str) -> str:
        return self.adventure.tables().suggest(table, self.game.table.random(table)) if table else ""

    def _perform(self, command: Command, rest: str, line: str) -> Update:
        if command.id == "table" and not rest:
            return self._tables()
        if command.id == "learn" and not rest:
            return self._learnable()
        instruction, game = self._instruction(command, rest), self.game
        reading = (instruction.readings or {}).get(game.hero.system)
        if instruction.outcomes and game.hero.down:
            raise Refusal(self._way_on())
        game.table.choice = ""
        with refusing_mistakes():
            if (
                reading
                and reading.verb.blocked
                and (why := reading.verb.blocked(game.table, reading.present_spec(game.table)))
            ):
                raise Refusal(why)
        line = " ".join(line.split())
        echo = [Event("choice", line)] if instruction.outcomes else self._recap_for(command)
        update = self._take(Answer(instruction=instruction.source, label=line), *echo)
        return (
            update
            if update.entries or not self.is_free
            else update.followed_by(self._tell([_("That changed nothing.")]))
        )

    def _play_scene(self, command: Command, line: str) -> Update:
        scenes = self.adventure.commands
        scene = next(scene for name, scene in scenes.items() if split_command([command], name))
        return self._take(Answer(jump=scene, label=line), *self._recap_for(command))

    def _recap_for(self, command: Command) -> list[Event]:
        return recap(self.game.state.world.story, self.transcript) if command.id == "session" else []

    def _take(self, answer: Answer, *echo: Event) -> Update:
        return self._autosave(self._timeline.record(self.game.take_or_refuse(answer, *echo)))

    # The journal's own commands

    def _undo(self, _rest: str) -> Update:
        return self.undo()

    def _edit(self, rest: str) -> Update:
        number, _space, text = rest.partition(" ")
        counted = number.isdecimal() and len(number) < 6
        if not (text if counted else rest).strip():
            raise Refusal(
                _("Give the new words: “/edit The new words”, or “/edit 2 …” for the paragraph before.")
            )
        return self.rewrite(self.written(int(number) if counted else 1), text if counted else rest)

    def _delete(self, rest: str) -> Update:
        if rest and not (rest.isdecimal() and len(rest) < 6):
            raise Refusal(_("“/delete” takes a paragraph's number from the last. “/remove” takes a name."))
        return self.rewrite(self.written(int(rest or 1)), None)

    def _list(self, rest: str) -> Update:
        world = self.game.state.world
        found = list(find_elements(world.story, rest))
        more = [_("… and {count} more. More words will narrow them.", count=len(found) - _MOST_LISTED)]
        lines = [element_line(world, key) for key in found[:_MOST_LISTED]] + more * (
            len(found) > _MOST_LISTED
        )
        return self._tell(
            lines or [_("Nothing matches. /npc, /place, /thread and /clock add to the campaign.")]
        )

    def _sheet(self, rest: str) -> Update:
        if not rest:
            return self._tell(sheet_lines(self.game.table))
        found = self.reader().declared.find_character(rest)
        if found is None:
            raise Refusal(_("Nobody called “{name}” has a sheet.", name=rest[:40]))
        return self._tell(character_lines(self.game.state.world.cast.get(found.id, found)))

    def _help(self, rest: str) -> Update:
        commands = [self._command_in(rest.removeprefix("/"))[0]] if rest else self.commands()
        return self._tell([*[WELCOME] * (not rest), *map(help_line, commands)])

    def _tables(self) -> Update:
        tables = self.adventure.tables()
        names = _("Tables: {names}.", names=joined(table.name for table in tables.listed()))
        return self._tell([names, *(fault.headline() for fault in islice(tables.faults, _MOST_LISTED))])

    def _learnable(self) -> Update:
        lines = list(homebrew_lines(self.game.hero.system, self.game.table.learnable()))
        more = _(
            "Markdown files in “homebrew”, in the saves folder, add your own traits, abilities and gear."
        )
        faults = fault_notices(self._autosaver.roster.saves) if self._autosaver else []
        return self._tell([*lines, *(faults or [more])])

    def _tell(self, lines: Iterable[Words]) -> Update:
        return Update(len(self.transcript), [], [entry_of(Event("info", joined(lines, "\n")))])

    # The roster

    def _after_opening(self) -> None:
        if not len(self.transcript):
            self.opening.followed_by(self._tell([WELCOME]))
        if self._playthrough.homecoming_at:
            # Or this campaign's own write would pass for a change in the roster.
            self._autosave(self.opening)
        link, hero = self._link_of_hero(), self.game.hero
        if not (link and self._autosaver and self.is_free):
            return
        changes = self._autosaver.roster.changes_since(link, hero, self._playthrough.id)
        if changes and changes.fields:
            told = Event("notice", _("{name} comes back from the roster, changed.", name=hero.name))
            self.opening.followed_by(
                self._timeline.record(self.game.take(Answer(sheet=changes.fields), told))
            )
            self._playthrough.brought = structs.replace(
                changes.link, earlier=(len(self.game.past), link.digest)
            )
        elif changes:
            parted = _(
                "{name} has gone another way in your roster. This campaign keeps its own, "
                "and after the next “/session” the roster will have both.",
                name=hero.name,
            )
            self.opening.followed_by(self._tell([parted]))

    def _link_of_hero(self) -> RosterLink | None:
        """Makes `brought` the present hero's link, and keeps any other for when `play as` comes back to them."""
        playthrough, hero_id = self._playthrough, self.game.hero.id
        if (link := playthrough.brought) and link.cast_id != hero_id:
            playthrough.former_heroes[link.cast_id], playthrough.brought = link, None
        playthrough.brought = playthrough.brought or playthrough.former_heroes.pop(hero_id, None)
        return playthrough.brought

    def _autosave(self, update: Update | None = None) -> Update:
        playthrough, link, depth = self._playthrough, self._link_of_hero(), len(self.game.past)
        playthrough.brought = link and link.at_depth(depth)
        playthrough.former_heroes = {
            key: each.at_depth(depth) for key, each in playthrough.former_heroes.items()
        }
        return super()._autosave(update)


def help_line(command: Command) -> Words:
    return joined(filter(str, [f"/{command.label} {command.usage}".strip(), command.purpose]), ": ")
