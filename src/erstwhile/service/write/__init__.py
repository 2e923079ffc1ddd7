"""The one write path: writer (the lock) → commit (batches) → editor (edits) → ledger (facts) → journal (rows)."""
