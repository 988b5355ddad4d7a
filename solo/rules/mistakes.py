"""What an author got wrong, before anyone knows where in the file it is."""

from solo.words import Words


class Mistake(Exception):
    """A fault in an adventure's text. `code` is its diagnostic's, and `hint` says how to put it right."""

    def __init__(self, code: str, message: Words, hint: Words | None = None) -> None:
        super().__init__(code)
        self.code = code
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.message} {self.hint}" if self.hint else str(self.message)


def bad_instruction(message: Words, hint: Words | None = None) -> Mistake:
    return Mistake("bad-instruction", message, hint)
