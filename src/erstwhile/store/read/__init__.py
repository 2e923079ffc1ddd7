"""Reads in a view."""
