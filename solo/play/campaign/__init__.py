"""Free play: a campaign is a game of a kit, in which the player types what happens next. Start at `session`."""
