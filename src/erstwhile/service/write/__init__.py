"""The one write path: writer (the lock) → commit (batches) → editor (edits) → deriving (facts) → journal (rows)."""
