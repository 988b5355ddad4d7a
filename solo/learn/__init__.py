"""Lessons, drills, the sandbox and the rules reference, for any screen and any system."""
