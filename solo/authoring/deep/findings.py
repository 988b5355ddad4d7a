"""What a deep check reports, and the replaying of each way to a fault before it is reported."""

from msgspec import Struct, field

from solo.authoring.deep.turns import Visit
from solo.authoring.walkthrough.blocks import Walkthrough
from solo.authoring.walkthrough.recording import Recorder
from solo.authoring.walkthrough.verdicts import run_walkthrough
from solo.story.adventure import Adventure
from solo.story.diagnostics import Diagnostic
from solo.story.source import Place
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_NO_CHOICE = _("Play can come here with no choice that can be taken.")
_ADD_ELSE = _("Add a choice with `else` in its label, or keep play from coming here so.")
_CIRCLING = _("Play can be left circling here, with no way to an ending.")
_ADD_WAY_OUT = _("Add a way out that stays open, or a `when` scene that ends the story.")
_JUMPING = _("From here, play can jump from scene to scene for ever without asking anything.")
_ADD_CHOICES = _("Give one of them choices, or a way out whose guard comes to hold.")


class Doubt(Struct):
    """Something that was neither shown nor ruled out."""

    message: Words
    place: Place

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class Findings(Struct):
    diagnostics: list[Diagnostic] = field(default_factory=list)
    walkthroughs: dict[tuple[str, Place], Walkthrough] = field(default_factory=dict)
    """The way to each error, by its code and place."""
    unproven: list[Doubt] = field(default_factory=list)
    """What was left open: there is reason to suspect it, or the search did not get to it."""
    assumed: list[Doubt] = field(default_factory=list)
    """What was taken to be sound, because no game that was tried showed otherwise."""
    steps: int = 0

    @property
    def complete(self) -> bool:
        return not self.unproven

    @property
    def proved(self) -> bool:
        return not (self.walkthroughs or self.unproven or self.assumed)

    def add_fault(
        self, adventure: Adventure, visit: Visit, *, is_shortest: bool = False
    ) -> Diagnostic | None:
        """Reports where a game has stopped or is left circling, unless that is known already."""
        real, scene = visit.fault, adventure.scenes[visit.state.frame.scene]
        heading = adventure.place(scene.at)
        if real is None:
            fault = Diagnostic("error", "stuck", heading, _CIRCLING, _ADD_WAY_OUT)
        elif real.code == "endless-loop":
            fault = Diagnostic("error", real.code, heading, _JUMPING, _ADD_CHOICES)
        else:
            fault = (
                Diagnostic("error", real.code, heading, _NO_CHOICE, _ADD_ELSE)
                if real.code == "stuck"
                else real
            )
        if (fault.code, fault.place) in self.walkthroughs:
            return None
        walkthrough = way_to(adventure, visit)
        verdict = run_walkthrough(adventure, walkthrough)
        if verdict.message != (real.headline() if real and real.code != "stuck" else None):
            self.unproven.append(Doubt(joined((fault.message, verdict.message), " "), fault.place))
            return None
        way = _("The shortest way there:") if is_shortest else _("One way there:")
        hint = joined((*filter(None, [fault.hint]), way, walkthrough.as_markdown()), "\n")
        self.diagnostics.append(Diagnostic("error", fault.code, fault.place, fault.message, hint))
        self.walkthroughs[fault.code, fault.place] = walkthrough
        return self.diagnostics[-1]


def way_to(adventure: Adventure, visit: Visit) -> Walkthrough:
    name = str(_("The way to “{scene}”", scene=adventure.scenes[visit.state.frame.scene].title))
    return Recorder(adventure, visit.hero, adventure.start, visit.way()).walkthrough(name)
