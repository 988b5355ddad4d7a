"""`solo check --deep`: explores every state that play can reach. Start at `check.deep_check`.

A state is a *point* in the story and a value for each *cell*: a variable, a clock, a gauge. A *fork* sends a
point's states different ways. A *subplot* is one character's plot state, with the cells that guard it.

- `relevance`, `cells`, `counters`, `liveness`, `blocking` and `model` pick the cells that matter.
- `samples`, `effects` and `gauge_changes` estimate what each rule does, by running it with a `random_player`.
- `flow` turns steps into the moves of `points`, through `actions`, `offers`, `navigation`, `values` and `splits`.
- `search` spreads sets of states (`space`) within a `budget`. `widening` and `repeat_guards` keep them small.
- `cycles`, `unoffered`, `unmet` and `playouts` suspect faults; `witness` and `witness_search` show them as `findings`.
"""
