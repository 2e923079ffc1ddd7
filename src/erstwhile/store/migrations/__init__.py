"""Brings a store that any release wrote up to this one's format. docs/storage.md tells how."""
