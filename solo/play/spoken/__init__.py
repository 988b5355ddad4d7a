"""A game in words alone, a line at a time: what can be read aloud, piped or printed."""
