"""The speed benchmark. Everything is measured side by side, in one run."""
