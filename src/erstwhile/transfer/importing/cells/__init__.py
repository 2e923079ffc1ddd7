"""Reads a cell as a key, a date or a value, as the rest of its file shows that it was meant."""
