"""Compiles a scene's blocks into steps."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct, field, structs

from solo.rules.mistakes import Mistake
from solo.rules.vocabulary import fold
from solo.story.adventure import Scene
from solo.story.assembler import Assembler, CompileContext, LocatedInstruction, has_verb, is_blank
from solo.story.beats import beat_key
from solo.story.blocks import Block, Code, Heading, Item, Listing, Paragraph, Quote, Rule, Span, text_of
from solo.story.declarations import scene_key
from solo.story.entries import compile_entries, holds_entries, stray_entries
from solo.story.expressions import Expression
from solo.story.instructions import GUARDS
from solo.story.labels import compile_label, repeatable_guard
from solo.story.lists import inlines_in, is_choices, is_live, repeated_labels
from solo.story.ops import (
    SCENE_END,
    SCENE_MENU,
    TYPED,
    Branch,
    FallOff,
    Goto,
    Guard,
    Menu,
    Printed,
    Roll,
    Say,
)
from solo.story.paragraphs import BlockEffect, Chain, ParagraphCompiler, emit_guard, open_guard
from solo.story.prose import CODE, Run, Shape
from solo.story.scene_header import take_header
from solo.words import catalog

_ = catalog(__name__)

_PLAIN = Shape()


class _Body(Struct):
    """A scene's text, a choice's body or an entry: each has a menu of its own."""

    offered: list[tuple[Item, Sequence[Expression]]] = field(default_factory=list)
    """The items of its lists of choices, each with the guards of the quotes around it."""
    roll: Roll | None = None
    """The label's roll, until its entries are found."""
    key: str = ""
    """The key of the choice or roll that it belongs to. Empty for a scene's."""
    gather: Paragraph | None = None
    """The paragraph that opened its latest part."""
    opening: str = ""
    """That part's first words."""
    is_gathered: bool = False
    """A `gather` follows the list in hand, so that even its bare items are choices."""
    interruption: Paragraph | None = None
    """Prose that stands after its choices."""


class SceneCompiler:
    def __init__(self, scene: Scene, context: CompileContext) -> None:
        self._scene = scene
        self._assembler = Assembler(scene, context)

    def compile(self, blocks: list[Block]) -> bool:
        """Emits the steps. Returns whether the scene finishes as it must: in choices, or by leaving."""
        body = _Body()
        self._assembler.repeated_labels = repeated_labels(blocks)
        leaves = self._blocks(take_header(self._assembler, blocks), body, _PLAIN, (), whole=True).leaves
        last_menu, asks = self._assembler.here, bool(body.offered)
        if asks:
            self._menu(body, repeats=True)
        else:
            self._scene.anchors[SCENE_END] = self._assembler.here
            self._assembler.emit(FallOff())
        sure = {
            c.key
            for c in self._scene.choices()
            if c.to > last_menu and not (c.guards or c.needs or c.last_resort)
        }
        for op in self._assembler.ops:
            if type(op) is Roll:
                op.can_retry = op.choice in sure
        self._scene.former_keys = self._assembler.former_keys
        self._scene.former_ids = [*self._scene.former_ids, *self._assembler.former_ids]
        return leaves or asks

    def compile_typed(self, blocks: list[Block], then: int) -> None:
        """Adds steps that run as a choice's body would, and go on to the step `then`."""
        self._assembler.choice = f"{self._scene.id}{TYPED}"
        self._body(blocks, self._assembler.choice)
        self._assembler.emit(Goto(then))

    def _body(self, blocks: list[Block], key: str, roll: Roll | None = None) -> bool:
        """Returns whether it always leaves."""
        body = _Body(roll=roll, key=key)
        leaves = False
        if roll and not any(self._is_entries(block, [roll]) for block in blocks):
            body.roll, leaves = None, self._entries([roll], [])
        leaves |= self._blocks(blocks, body, _PLAIN, (), whole=True).leaves
        if body.offered:
            leaves |= self._menu(body, repeats=False)
        return leaves

    def _blocks(
        self,
        blocks: list[Block],
        body: _Body,
        shape: Shape,
        guards: Sequence[Expression],
        whole: bool = False,
    ) -> BlockEffect:
        """If they are the `whole` of their body, and not a quote or an item of prose in it, they may `gather`."""
        waiting = blocks[::-1]
        flow, leaves, left_at = BlockEffect(), False, None
        while waiting:
            block = waiting.pop()
            if left_at is not None and not isinstance(block, Rule) and not _is_empty(block):
                self._assembler.ambiguous(
                    left_at,
                    _(
                        "Play always leaves here, so what follows in this scene or choice would never be shown."
                    ),
                    _("Move it to the end, guard it with `if …`, or add `call` to come back."),
                )
                left_at = None
            if body.offered and whole and isinstance(block, Paragraph) and self._opens_with_gather(block):
                block, flow = self._gather(block, body), BlockEffect()
            elif body.offered and isinstance(block, Paragraph | Heading):
                self._refuse_after_choices(block)
                if whole and isinstance(block, Paragraph) and text_of(block.inlines):
                    body.interruption = body.interruption or block
            if body.gather and not (body.opening or body.offered) and isinstance(block, Paragraph):
                body.opening = text_of(block.inlines)
            if whole and isinstance(block, Listing):
                following = next(
                    (later for later in reversed(waiting) if not isinstance(later, Listing | Rule)), None
                )
                body.is_gathered = isinstance(following, Paragraph) and self._opens_with_gather(following)
            flow = self._block(block, waiting, flow.chain, body, shape, guards)
            leaves |= flow.leaves
            left_at = flow.left_at if left_at is None else left_at
        return BlockEffect(leaves, left_at)

    def _opens_with_gather(self, paragraph: Paragraph) -> bool:
        first = paragraph.inlines[0] if paragraph.inlines else None
        return isinstance(first, Span) and self._assembler.reader.verb_of(first.source) == "gather"

    def _gather(self, paragraph: Paragraph, body: _Body) -> Paragraph:
        """Offers the choices so far, and returns the paragraph from which play goes on."""
        self._assembler.pieces(paragraph.inlines[:1])
        if body.interruption:
            message = _("This stands after the choices, but it would be shown before any is chosen.")
            hint = _("Move `gather` to the start of this paragraph, or move the paragraph above the list.")
            self._assembler.report.warning("ambiguous", body.interruption.at, message, hint)
        body.is_gathered = True
        self._menu(body, repeats=False)
        body.offered, body.opening, body.interruption, body.is_gathered = [], "", None, False
        body.gather = Paragraph(paragraph.inlines[1:], paragraph.at)
        return body.gather

    def _block(
        self,
        block: Block,
        waiting: list[Block],
        chain: Chain | None,
        body: _Body,
        shape: Shape,
        guards: Sequence[Expression],
    ) -> BlockEffect:
        if isinstance(block, Paragraph):
            return self._paragraph(block, waiting, chain, shape)
        if isinstance(block, Heading):
            heading = structs.replace(shape, kind="heading")
            return self._paragraph(Paragraph(block.inlines, block.at), waiting, chain, heading)
        if isinstance(block, Quote):
            return self._quote(block, chain, body, shape, guards)
        if isinstance(block, Code):
            text = [Run(block.text.rstrip("\n"), CODE)]
            self._assembler.emit(Say(text, structs.replace(shape, kind="code"), block.at))
        elif isinstance(block, Rule):
            # A rule that closes a scene only parts it from the next on the page.
            if waiting:
                self._assembler.emit(Say([Run("* * *")], structs.replace(shape, kind="rule"), block.at))
        elif body.roll and not shape.quotes and self._is_entries(block, [body.roll]):
            roll, body.roll = body.roll, None
            waiting.append(block)
            return BlockEffect(leaves=self._entries([roll], waiting))
        else:
            return self._listing(block, body, shape, guards)
        return BlockEffect()

    def _paragraph(
        self, paragraph: Paragraph, waiting: list[Block], chain: Chain | None, shape: Shape
    ) -> BlockEffect:
        inlines = paragraph.inlines
        if len(inlines) == 1 and type(inlines[0]) is Run:
            self._assembler.emit(Say([inlines[0]], shape, paragraph.at))
            return BlockEffect()
        if _is_empty(paragraph):
            return BlockEffect(chain=chain)
        pieces = self._assembler.pieces(inlines)
        compiler = ParagraphCompiler(
            self._assembler, paragraph, pieces, shape, lambda r: self._entries(r, waiting)
        )
        return compiler.compile(chain)

    def _is_entries(self, block: Block, rolls: Sequence[Roll]) -> bool:
        return isinstance(block, Listing) and holds_entries(self._assembler, block, rolls)

    def _entries(self, rolls: Sequence[Roll], waiting: list[Block]) -> bool:
        """Takes the lists that come next, for as long as they hold entries."""
        items: list[Item] = []
        while waiting and isinstance(listing := waiting[-1], Listing) and self._is_entries(listing, rolls):
            if items and not stray_entries(self._assembler, listing):
                break
            items += listing.items
            waiting.pop()
        return compile_entries(self._assembler, rolls, items, lambda blocks: self._body(blocks, rolls[0].key))

    def _quote(
        self, quote: Quote, chain: Chain | None, body: _Body, shape: Shape, guards: Sequence[Expression]
    ) -> BlockEffect:
        assembler, blocks = self._assembler, quote.blocks
        inner = structs.replace(shape, quotes=shape.quotes + 1, callout=quote.callout or shape.callout)
        first = blocks[0] if blocks and isinstance(blocks[0], Paragraph) else Paragraph([], quote.at)
        opening = first.inlines[0] if first.inlines else None
        if not isinstance(opening, Span) or assembler.reader.verb_of(opening.source) not in (
            "if",
            "elif",
            "else",
        ):
            return self._blocks(blocks, body, inner, guards)
        if len(blocks) == 1 and self._branches_within(first):
            return self._paragraph(first, [], chain, inner)
        guard = assembler.pieces([opening])[0]
        assert isinstance(guard, LocatedInstruction)
        chain = open_guard(assembler, guard, chain)
        chain.extend(guard)
        held = chain.held() if any(isinstance(block, Listing | Quote) for block in blocks) else []
        offered = len(body.offered)
        op = emit_guard(assembler, guard, chain)
        # A quote that only carries a guard is not a quotation.
        rest: list[Block] = [Paragraph(first.inlines[1:], first.at), *blocks[1:]]
        leaves = self._blocks(rest, body, shape, [*guards, *held]).leaves
        op.to = assembler.here
        if len(body.offered) > offered:
            for condition in held:
                repeatable_guard(assembler, condition, guard.at)
        chain.always_leaves &= leaves
        return BlockEffect(chain.complete and chain.always_leaves, None, chain)

    def _branches_within(self, paragraph: Paragraph) -> bool:
        """Whether the guard that opens it has its `elif`, `else` or `endif` in it too."""
        verbs = (
            self._assembler.reader.verb_of(i.source) for i in paragraph.inlines[1:] if isinstance(i, Span)
        )
        return next((verb for verb in verbs if verb in GUARDS), "if") != "if"

    def _listing(
        self, listing: Listing, body: _Body, shape: Shape, guards: Sequence[Expression]
    ) -> BlockEffect:
        if strays := stray_entries(self._assembler, listing):
            self._assembler.ambiguous(
                strays[0].at,
                _("This looks like an entry, but there is no roll above it."),
                _(
                    "Indent it as far as the text of the label with the roll (three spaces under “1.”), "
                    "or put it right after the paragraph with the roll."
                ),
            )
            self._assembler.context.faulty_scenes.add(self._scene.id)
        refused = {stray.at for stray in strays}
        items = [item for item in listing.items if item.at not in refused]
        if body.is_gathered or is_choices(listing, self._assembler.reader):
            body.offered += [(item, guards) for item in items]
            if body.interruption:
                message = _("This is shown before any choice, and the lists around it are one menu.")
                hint = _(
                    "To offer the first list here, open this paragraph with `gather`. Else move it above both."
                )
                self._assembler.report.warning("ambiguous", body.interruption.at, message, hint)
                body.interruption = None
        else:
            for index, item in enumerate(items):
                marker = "•" if listing.first_number is None else f"{listing.first_number + index}."
                self._prose_item(
                    item, body, Shape("item", shape.quotes, shape.indent + 1, marker, shape.callout)
                )
        return BlockEffect()

    def _prose_item(self, item: Item, body: _Body, shape: Shape) -> None:
        assembler = self._assembler
        first = item.blocks[0] if item.blocks and isinstance(item.blocks[0], Paragraph) else None
        pieces = assembler.pieces(first.inlines) if first else []
        guards = []
        for piece in pieces:
            if isinstance(piece, LocatedInstruction) and has_verb(piece, "if"):
                guards.append(assembler.emit(Guard(piece.instruction.expression, "", False, piece.at)))
            elif isinstance(piece, LocatedInstruction):
                assembler.misplaced(piece)
        text = [piece for piece in pieces if isinstance(piece, Run | Printed)]
        assembler.emit(Say([Run(f"{item.box} "), *text] if item.box else text, shape, item.at))
        self._blocks(
            item.blocks[bool(first) :], body, structs.replace(shape, kind="paragraph", marker=""), ()
        )
        for guard in guards:
            guard.to = assembler.here

    def _refuse_after_choices(self, paragraph: Paragraph | Heading) -> None:
        reader = self._assembler.reader
        if live := next((inline for inline in inlines_in([paragraph]) if is_live(inline, reader)), None):
            self._assembler.ambiguous(
                paragraph.at if isinstance(live, Run) else live.at,
                _("This stands after the choices, but it would run before any is chosen."),
                _(
                    "Move it above the list, indent it under the choice that it belongs to, "
                    "or open its paragraph with `gather`."
                ),
            )

    def _menu_key(self, body: _Body) -> str:
        """The first menu has the key that it would have alone. Each later one's comes from its `gather`."""
        assembler, scene, within = self._assembler, self._scene, body.key.partition("/")[2]
        if body.gather is None:
            return assembler.key(f"menu {within}") if body.key else SCENE_MENU
        spans = [inline for inline in body.gather.inlines if isinstance(inline, Span)]
        names: dict[str | None, list[str]] = defaultdict(list)
        for span in spans:
            if (verb := assembler.reader.verb_of(span.source)) in ("id", "was"):
                with suppress(Mistake):
                    names[verb].append(assembler.reader.instruction(span.source).name)
        opening = next(iter(names["id"]), body.opening)
        first_label = text_of(list(inlines_in(body.offered[0][0].blocks[:1])))
        # A label that other beats have, such as “Yes”, would lead a save to the wrong one.
        is_shared = fold(first_label) in assembler.repeated_labels
        key = assembler.key(beat_key(within, opening, "" if is_shared else first_label))
        if not body.key:
            scene.menus = [*scene.menus, key]
            scene.former_menus = {**scene.former_menus, **{scene_key(name): key for name in names["was"]}}
        return key

    def _menu(self, body: _Body, repeats: bool) -> bool:
        """Returns whether every choice leaves, or stays in this menu."""
        assembler, key = self._assembler, self._menu_key(body)
        outer_choice = assembler.choice
        start = self._scene.anchors[key] = assembler.here
        menu = assembler.emit(Menu(key, [], repeats=repeats))
        onward: list[Goto] = []
        closed = True
        for item, guards in body.offered:
            assembler.choice = outer_choice
            label = compile_label(assembler, item, guards, body.is_gathered)
            choice = label.choice
            menu.choices.append(choice)
            rest = item.blocks[1:] if item.blocks and isinstance(item.blocks[0], Paragraph) else item.blocks
            leaves = self._body(rest, choice.key, choice.roll) if rest or choice.roll else False
            skip = assembler.emit(Branch(choice.roll.key, True)) if choice.roll and label.ways_out else None
            for way_out in label.ways_out:
                assembler.leave(way_out)
                leaves |= way_out.exit.how != "call"
            if skip:
                skip.to = assembler.here
            if repeats or label.stays:
                assembler.emit(Goto(start))
            else:
                assembler.emit(Branch(f"{choice.key}/stay", True, start))
                onward.append(assembler.emit(Goto()))
            closed &= leaves or label.stays
        menu.to = assembler.here
        for goto in onward:
            goto.to = menu.to
        assembler.choice = outer_choice
        return closed


def _is_empty(block: Block) -> bool:
    return isinstance(block, Paragraph) and all(map(is_blank, block.inlines))
