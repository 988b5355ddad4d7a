"""`solo check --deep`: explores every state that play can reach. Start at `check.deep_check`.

- `relevance`, `cells`, `counters`, `liveness` and `model` reduce a game's state to the cells that matter.
- `samples` and `effects` estimate what each rule does to those cells, by running it on sample sheets.
- `flow`, with `actions`, `offers`, `navigation` and `values`, turns the story's steps into moves.
- `search` spreads sets of states (`space`) along the moves, and `widening` keeps the sets small.
- `cycles` and `unoffered` read faults off a search, and `witness` finds a real game that shows each.
"""
