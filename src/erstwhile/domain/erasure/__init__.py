"""Erasure: what goes, and what the past is without it."""
