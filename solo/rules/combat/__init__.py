"""What every system's fights share. Start at `fight`."""
