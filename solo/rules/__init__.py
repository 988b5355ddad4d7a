"""What every system shares: dice, questions, events, odds, sheets and the `System` class."""
