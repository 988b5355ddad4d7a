"""How large an adventure may be. docs/limits.md states each of these."""

MOST_BYTES = 20_000_000
"""All of an adventure's files together."""
MOST_FILES = 1_000
MOST_SEARCHED = 100_000
"""Files and folders. An adventure of one file may lie in a folder that holds anything."""
MOST_DATA_BYTES = 5_000_000
"""A player's folder of tables or of homebrew; and one file of tables or of heroes."""
MOST_DEFINITIONS = 2_000
"""Blocks of homebrew in an adventure, in the player's folder or in a hero's file."""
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
MOST_COMMAND_WORDS = 3
"""In a command's name."""
DEEPEST_CALLS = 200
MOST_JUMPS = 20_000
"""Between two story prompts."""
MOST_STEPS = 500_000
"""In the scenes that those jumps enter, so that a loop of long scenes is stopped as soon as one of short."""
MOST_DIAGNOSTICS = 2_000
"""Of each severity."""
