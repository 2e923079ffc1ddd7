"""Reading in a view."""
