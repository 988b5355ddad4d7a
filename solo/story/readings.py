"""An instruction as one system reads it."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from solo.rules.arguments import Arguments, DeclaredNames, Token
from solo.rules.verbs import Risk, Verb
from solo.story.expressions import Expression, Scope

_MOST_REMEMBERED = 256


class Part(Struct):
    """The head or a clause, with its `(EXPR)` numbers and the `if EXPR` that it ends in."""

    tokens: Sequence[Token | Expression]
    condition: Expression | None


class Reading:
    """A verb with its arguments. `spec` has every clause on; if there are `inputs`, play uses `spec_for`."""

    __slots__ = ("_parts", "_setting", "_specs", "_system", "inputs", "is_random", "spec", "verb")

    def __init__(
        self, verb: Verb[Any] | Risk[Any], parts: Sequence[Part], setting: DeclaredNames, system: str
    ) -> None:
        self.verb = verb
        self._parts = parts
        self._setting = setting
        self._system = system
        self._specs: dict[tuple[Any, ...], Any] = {}
        self.inputs = [
            piece
            for part in parts
            for piece in (part.condition, *part.tokens)
            if isinstance(piece, Expression)
        ]
        self.is_random = any(expression.random for expression in self.inputs)
        self.spec = self._read(None)

    def present_spec(self, scope: Scope) -> Any:
        """As a game stands, or as written if dice have still to be thrown for it. Raises `Mistake`."""
        if not self.inputs or self.is_random:
            return self.spec
        return self.spec_for(tuple([expression.evaluate(scope) for expression in self.inputs]))

    def spec_for(self, values: tuple[Any, ...]) -> Any:
        if values not in self._specs:
            if len(self._specs) >= _MOST_REMEMBERED:
                self._specs.clear()
            self._specs[values] = self._read(values)
        return self._specs[values]

    def _read(self, values: Sequence[int] | None) -> Any:
        supply = iter(values or ())
        clauses = []
        for part in self._parts:
            applies = next(supply, True) if part.condition else True
            tokens = [
                Token("computed", "(…)", next(supply, None)) if isinstance(token, Expression) else token
                for token in part.tokens
            ]
            if applies:
                clauses.append((tokens, part.condition is not None))
        arguments = Arguments(clauses, self._setting, self._system)
        spec = self.verb.read(arguments)
        arguments.finish()
        return spec
