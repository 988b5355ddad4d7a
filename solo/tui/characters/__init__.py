"""Heroes of the player's own: the roster, guided creation, and spending experience."""
