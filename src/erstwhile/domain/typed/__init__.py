"""The typed model of a workspace, and what a query of it means."""
