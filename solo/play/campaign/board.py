"""What is on the table in a campaign, for any face to show: its threads, its people, and a session's recap."""

from collections import Counter
from collections.abc import Sequence

from solo.rules.campaign import MOST_TROUBLE, Campaign, Element
from solo.rules.events import Event
from solo.rules.table import World
from solo.rules.view import Section, Tag, Track
from solo.rules.vocabulary import fold
from solo.saves.entries import Entry
from solo.story.elements import KINDS
from solo.words import Capitalized, Words, catalog, joined, listed

_ = catalog(__name__)

_MOST_SHOWN = 8
_MOST_RECALLED = 12


def board_sections(world: World) -> list[Section]:
    """The people of this scene, and the newest of the open threads."""
    campaign = world.campaign
    if campaign is None:
        return []
    people = [Tag(campaign.elements[key].name, _standing(world, key)) for key in campaign.present]
    threads = [Tag(thread.name) for thread in campaign.open("thread").values()]
    trouble = [Track(_("Trouble"), campaign.trouble, MOST_TROUBLE)] * bool(campaign.scenes)
    return [
        Section(_("In this scene"), [*_latest(people), *trouble]),
        Section(_("Threads"), _latest(threads)),
    ]


def _latest(rows: list[Tag]) -> list[Tag]:
    more = len(rows) - _MOST_SHOWN
    return rows[-_MOST_SHOWN:] + [Tag(_("and {count} more", count=more))] * (more > 0)


def _standing(world: World, key: str) -> Words:
    sheet = world.cast.get(key)
    return "" if sheet is None else _("dead") if sheet.dead else _("down") if sheet.down else ""


def find_elements(campaign: Campaign, typed: str) -> dict[str, Element]:
    """Those that hold every word in their kind, name or notes: the open ones first, and the newest of those."""
    words = fold(typed).split()
    found = [
        (key, element)
        for key, element in reversed(campaign.elements.items())
        if all(word in fold(f"{KINDS.label(element.kind)} {element.name} {element.notes}") for word in words)
    ]
    return dict(sorted(found, key=lambda pair: pair[1].closed))


def element_words(world: World, key: str) -> Words:
    """Its kind, and how it stands."""
    element = world.story.elements[key]
    facts: list[Words] = [KINDS.label(element.kind)]
    if element.kind == "clock":
        filled, size = (
            (world.clocks[key], world.made_clocks.get(key, 0)) if key in world.clocks else element.segments
        )
        facts += [_("{filled} of {size}", filled=filled, size=size)] * bool(size)
    if element.kind == "person" and key in world.cast:
        facts.append(_standing(world, key) or (_("with you") if key in world.party else _("has a sheet")))
    return joined([*facts, *[_("closed")] * element.closed])


def element_line(world: World, key: str) -> Words:
    element = world.story.elements[key]
    notes = joined([": ", element.notes], "") if element.notes else ""
    return joined([element.name, " (", element_words(world, key), ")", notes], "")


def recap(campaign: Campaign, transcript: Sequence[Entry]) -> list[Event]:
    """What has happened since the last session ended."""
    start = len(transcript)
    while start and transcript[start - 1].type != "session":
        start -= 1
    entries = transcript[start:]

    def named(kinds: tuple[str, ...], change: str) -> list[str]:
        changes = (entry.facts for entry in entries if entry.type == "element")
        return [facts["name"] for facts in changes if facts["kind"] in kinds and facts["change"] == change]

    tones = Counter(
        entry.tone for entry in entries if entry.type == "roll" and entry.dice and entry.brief is None
    )
    lists = [
        (_("scenes"), [entry.text for entry in entries if entry.type == "scene" and "number" in entry.facts]),
        (_("people met"), named(("person",), "added")),
        (_("places found"), named(("place",), "added")),
        (_("settled"), named(("thread", "clock"), "closed")),
        (_("still open"), [thread.name for thread in campaign.open("thread").values()]),
    ]
    lines: list[Words] = [_("Session {number}, looking back", number=campaign.sessions + 1)]
    for title, names in lists:
        shown = listed([*["…"] * (len(names) > _MOST_RECALLED), *names[-_MOST_RECALLED:]])
        lines += [_("{title}: {names}.", title=Capitalized(title), names=shown)] * bool(names)
    if tones:
        counts = {tone: tones[tone] for tone in ("good", "mixed", "bad")}
        lines.append(_("Rolls that went well: {good}; so-so: {mixed}; badly: {bad}.", **counts))
    return [Event("recap", joined(lines, "\n"))]
