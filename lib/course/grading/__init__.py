"""Marks homework: who handed in what, how it is run, and the table of grades."""
