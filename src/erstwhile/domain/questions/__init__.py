"""Questions of the graph: differences, paths, conflicts and suggestions."""
