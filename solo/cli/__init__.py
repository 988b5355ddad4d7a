"""The `solo` command. Each subcommand is the `command` of the module with its name."""

from solo.cli.root import main

__all__ = ["main"]
