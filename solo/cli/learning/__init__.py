"""Learning in lines of text: the reference, explained rolls, charts of odds, and plain mode's `solo learn`."""
