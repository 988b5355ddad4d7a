"""What the player adds to a game: notes, an oracle's answers, and prompts."""
