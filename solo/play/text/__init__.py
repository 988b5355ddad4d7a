"""A game as lines of unstyled text, which can be read aloud, piped or printed."""
