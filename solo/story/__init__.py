"""Markdown in, an immutable `Adventure` and its diagnostics out."""
