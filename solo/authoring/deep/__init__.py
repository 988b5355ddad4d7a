"""`solo check --deep`: explores the states that play can reach. Start at `inquiry.deep_check`."""
