"""Small adventures, and ways to play them, for the coach's tests."""

from solo.engine.dice import Dice
from solo.learn.attempts import LessonSession
from solo.learn.coach.hints import hint_for
from solo.learn.coach.position import Position
from solo.learn.courses import Lesson
from solo.play.session import Session
from tests.support import adventure

HEROES = {
    "blades": "actions: {prowl: 1, finesse: 2, skirmish: 2}",
    "chronicles": "attributes: {strength: 3, resolve: 2, composure: 2}\nskills: {brawl: 2}",
    "dread": "attributes: {fortitude: 5, agility: 3, senses: 5, focus: 7}\nweapon: pistol",
    "hitos": "characteristics: {strength: 4, reflexes: 4, will: 4, intellect: 4}\nconcept: Stubborn\ndrama: 3",
}


def story(system, choices, cast="", hero=""):
    """One scene with these choices. `cast` is another character's YAML, and `hero` more of the hero's."""
    sheets = [f"name: Wren\nrole: hero\n{HEROES[system]}\n{hero}", *[cast] * bool(cast)]
    blocks = "".join(f"```character\n{sheet.strip()}\n```\n\n" for sheet in sheets)
    return f"---\ntitle: Yard\nsystem: {system}\n---\n## The yard\n\n{choices}\n- Go home `end`\n\n{blocks}"


def played(markdown, *answers, seed=1, dice=()):
    session = Session.unsaved(adventure(markdown), seed=seed, dice=Dice(dice), teaches=True)
    for answer in answers:
        session.answer(answer)
    return session


def as_lesson(markdown, course, number, folder, syllabus="{}"):
    """The story, begun as if it stood at this place in the course."""
    (folder / "course.yaml").write_text(f"yard: {syllabus}", encoding="utf-8")
    (folder / "yard.md").write_text(markdown, encoding="utf-8")
    return LessonSession.take(Lesson(course, number, folder / "yard.md"), folder, seed=1)


def hint(session):
    return hint_for(Position.of(session.game))


def chances(found):
    return {rating.option.id: rating.chance for rating in found.ratings}


CLIMB = story("blades", "- Climb `roll prowl`\n  - failure: You slip. `end`\n  - success: Up. `end`")
"""One die: a half to succeed, and three quarters with a push."""
SHOTS = story(
    "dread",
    "- Snap a shot `attack rider, unaware`\n- Aim `attack rider, aimed, unaware`",
    "name: Rider\nattributes: {fortitude: 8, agility: 4, senses: 4, focus: 4}",
)


def brawl(system):
    return story(system, "- Fight `fight thug`\n  - won: Done.\n  - lost: Ouch.\n  - surrendered: Enough.")
