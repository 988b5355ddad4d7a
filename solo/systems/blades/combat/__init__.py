"""Fights and single blows. Only the hero rolls, and each roll stands for both sides."""
