"""The lock, what a writer reads under it, and the rows that it writes."""
