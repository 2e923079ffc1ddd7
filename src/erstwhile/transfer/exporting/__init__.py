"""A view as a file for other programs. Each format is a stream of text, made a page of the store at a time."""
