"""The search index: what it holds, and what it finds."""
