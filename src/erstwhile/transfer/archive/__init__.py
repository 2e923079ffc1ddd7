"""A whole workspace as one file, and back. docs/export.md describes the format."""
