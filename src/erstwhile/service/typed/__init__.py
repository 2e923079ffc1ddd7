"""Answering typed queries."""
