"""Draws dice in frames. A frame shows whether its die counts, so that colour need not."""

from collections.abc import Sequence

from textual.content import Content

from solo.rules.events import Die
from solo.tui.drawing.text import ACCENT, MUTED, TONES, Lines, beside, flow, text, wrap
from solo.words import Words, catalog

_ = catalog(__name__)

_FRAMES = {"counts": "╔═╗║╚╝", "idle": "╭─╮│╰╯", "replaced": "╭╌╮╎╰╯"}
_NARROWEST_CAPTION = 30


def draw_dice(
    dice: Sequence[Die], width: int, tone: str = "neutral", caption: Content | None = None
) -> Lines:
    """Rows of dice, each three lines tall. The caption goes beside them if there is room, else below."""
    lines = in_rows([_die(die, tone) for die in dice], width)
    if not caption:
        return lines
    taken = lines[0].cell_length + 2 if lines else 0
    if len(lines) != 3 or width - taken < _NARROWEST_CAPTION:
        return lines + wrap(caption, width)
    words = wrap(caption, width - taken)
    return beside(lines, [text(""), *words] if len(words) < 3 else words, taken)


def inline_dice(dice: Sequence[Die], tone: str = "neutral") -> Content:
    """Dice on one line, where lines are scarce: [6] counts, and ✗ and + mean what they do on a frame."""
    faces = []
    for die in dice:
        face = "+" * die.extra + str(die.face) + "✗" * (die.mark == "replaced")
        counts = die.mark == "counts"
        faces.append(text(f"[{face}]", f"bold {TONES[tone] or ACCENT}") if counts else text(face, MUTED))
    return Content(" ").join(faces)


def rolling_faces(dice: Sequence[Die], frame: int) -> list[Die]:
    """A frame of the animation. The faces are for show, and say nothing of how they will land."""
    first_throw = [die for die in dice if not die.extra]
    return [
        Die(die.sides, hash((frame, index)) % die.sides + 1) for index, die in enumerate(first_throw or dice)
    ]


def draw_legend(dice: Sequence[Die], width: int) -> Lines:
    meanings: list[tuple[bool, str, Words]] = [
        (any(die.mark == "counts" for die in dice), "╔═╗", _("counts")),
        (any(die.mark == "replaced" for die in dice), "╰✗╯", _("was rerolled")),
        (any(die.extra for die in dice), "╭+╮", _("thrown afterwards")),
    ]
    return flow((text(f"{sign} {words}", MUTED) for shown, sign, words in meanings if shown), width, "   ")


def draw_face(face: str, sides: int, mark: str, style: str, above: str = "", below: str = "") -> Lines:
    top_left, edge, top_right, side, bottom_left, bottom_right = list(_FRAMES[mark])
    inside = max(len(str(sides)), len(face)) + 2
    face_style = f"strike {style}" if mark == "replaced" else style if mark == "counts" else ""
    return [
        text(top_left + above.center(inside, edge) + top_right, style),
        Content.assemble(
            (side, style), " " * (inside - 1 - len(face)), text(face, face_style), " ", (side, style)
        ),
        text(bottom_left + below.center(inside, edge) + bottom_right, style),
    ]


def in_rows(faces: Sequence[Lines], width: int) -> Lines:
    if not faces:
        return []
    across = max(1, width // max(face[0].cell_length for face in faces))
    rows = [faces[start : start + across] for start in range(0, len(faces), across)]
    return [Content("").join(face[line] for face in row) for row in rows for line in range(3)]


def _die(die: Die, tone: str) -> Lines:
    style = f"bold {TONES[tone] or ACCENT}" if die.mark == "counts" else MUTED
    above, below = "+" if die.extra else "", "✗" if die.mark == "replaced" else ""
    return draw_face(str(die.face), die.sides, die.mark, style, above, below)
