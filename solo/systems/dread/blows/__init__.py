"""One attack and the answer to it."""
