"""A whole workspace as one file, and back. docs/archive.md describes the format."""
