"""Search: words, and context packets."""
