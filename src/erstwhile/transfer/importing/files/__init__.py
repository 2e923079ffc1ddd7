"""Opens a file of any format as a table."""
