"""The coach on screen: a hint, and a review."""
