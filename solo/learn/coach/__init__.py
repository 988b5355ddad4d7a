"""The coach: hints at the rules' questions, and reviews of the answers given.

A `position` is a question to think about. `hints` ranks its options, by `exact` odds or by `estimates` from
`playouts`. `review` does that for past positions, `practice` plays one again, and `wording` tells of it all.
"""
