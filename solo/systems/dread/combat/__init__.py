"""Single blows (start at `blows`) and whole fights (start at `fight`)."""
