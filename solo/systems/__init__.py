"""The built-in games. Each registers through the `solo.systems` entry point."""
