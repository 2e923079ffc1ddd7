"""Use cases: the one write path, and reads in a view."""
