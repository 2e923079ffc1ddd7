"""Verifies the invariants of a workspace, a page at a time."""
