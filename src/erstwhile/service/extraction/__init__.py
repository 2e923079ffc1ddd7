"""A reader proposes facts from a source, and the server checks them."""
