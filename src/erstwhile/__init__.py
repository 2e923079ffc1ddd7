"""Erstwhile: a knowledge graph that remembers when things were true, and when we knew them."""
