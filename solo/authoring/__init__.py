"""The author's tools: checks, walkthroughs, simulation and maps."""
