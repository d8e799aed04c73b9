"""Gathers the course into pages or a zip, with or without its answers."""
