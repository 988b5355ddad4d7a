"""The drills, whose answers come from playing the real rules, and the sandbox."""
