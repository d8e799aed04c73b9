"""Reads the exercises of a notebook, and compiles their checks. Java does the parsing."""
