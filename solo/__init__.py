"""A text-adventure engine for solo tabletop play."""
