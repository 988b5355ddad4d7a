"""How large an adventure may be. docs/limits.md states each of these."""

MOST_BYTES = 20_000_000
"""All of an adventure's files together."""
MOST_FILES = 1_000
MOST_SCENES = 50_000
DEEPEST_NESTING = 40
"""Lists and quotes inside one another."""
MOST_IN_A_PARAGRAPH = 200
"""Instructions and links."""
DEEPEST_EXPRESSION = 40
MOST_OPERATIONS = 160
"""A long sum nests too, and evaluation recurses through it."""
LONGEST_EXPRESSION = 400
"""In words, numbers and signs; the same holds for an instruction."""
LARGEST_NUMBER = 10**15
LONGEST_TEXT = 10_000
MOST_SIDES = 1_000
MOST_SEGMENTS = 1_000
MOST_ELEMENTS = 5_000
"""A game's people, places, threads and clocks."""
LONGEST_NAME = 120
"""Of one of those, or of a scene in free play."""
DEEPEST_CALLS = 200
MOST_JUMPS = 20_000
"""Between two story prompts."""
MOST_STEPS = 500_000
"""In the scenes that those jumps enter, so that a loop of long scenes is stopped as soon as one of short."""
MOST_DIAGNOSTICS = 2_000
"""Of each severity."""
