"""Free play on the full screen. Start at `screen`."""
