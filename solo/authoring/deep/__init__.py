"""`solo check --deep`: finds a game that is stranded or fails, or proves that there is none. Start at `check`.

Real games come first. `playouts` plays whole ones, and `exact` visits their states, one of the `turns` at a time.

Past that, a state is a *node* of the story and a value for each of its `cells`: a variable, a clock, a gauge.
The `graph` allows all that play can do, and more, so what it rules out is proved.

- `relevance` and `growth` pick the cells, `domains` their values (some `vague`), and `model` lays them
  out in a `space`.
- `story_graph` runs the engine's own steps to build the graph, by its `forks` and `paths`. `values` and `conditions`
  work out what a step reads, and `instructions` and `effects` turn a rule's `Bounds` into what it writes.
- `proof` and `unmet` ask `reach` what play can get to. `guided` steers real games there, `circles` tells
  when one is caught, and `findings` replays it.
"""
