"""Serving the application, in one process or several."""
