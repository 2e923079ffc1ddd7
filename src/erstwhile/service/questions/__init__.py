"""Questions of the graph: paths, conflicts and suggestions."""
