"""The question of an `ask`. A player types its answer, and a simulated one picks among the texts that matter."""

from collections.abc import Sequence
from random import Random

from solo.rules.procedure import Option, Question
from solo.rules.vocabulary import fold
from solo.story.texts import ANY_OTHER_TEXT
from solo.words import Words

TYPED_ID = "type"


def text_question(words: Words, present: str, tested: Sequence[str], random: Random) -> Question:
    """Each option's label is the text that it stands for. The first is any that the story does not look for."""
    options = [Option(TYPED_ID, ANY_OTHER_TEXT, takes_text=True)]
    options += [Option(f"text-{number}", text) for number, text in enumerate(tested, 1)]
    guess = random.choice(options).id
    return Question("", words, options, TYPED_ID, advice=lambda: guess, present_text=present)


def text_of_answer(question: Question, answer: str) -> str:
    """What was typed, spelt as the story has it if it differs from a text that it looks for only in case or accents."""
    option_id, _space, typed = answer.partition(" ")
    if not typed:
        return next(str(option.label) for option in question.options if option.id == option_id)
    tested = [str(option.label) for option in question.options[1:]]
    return typed if typed in tested else next((text for text in tested if fold(text) == fold(typed)), typed)
