"""Draws how an adventure's scenes join up: as Mermaid, as DOT, or as a page."""
