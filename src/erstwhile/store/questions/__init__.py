"""The reads behind differences, paths, conflicts and suggestions."""
