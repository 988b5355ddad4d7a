"""Heroes of the player's own: making them, improving them, and moving them between files and the roster."""
