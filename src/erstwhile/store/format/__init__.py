"""The stored format. docs/storage.md describes it."""
