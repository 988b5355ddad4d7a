"""Learning on screen: courses, drills, the sandbox and the reference."""
