"""Plain mode: the whole game as lines and numbered options, for screen readers and pipes."""
