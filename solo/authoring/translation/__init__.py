"""Where a translation differs in structure from its original. Start at `comparison.differences_between`."""
