"""Typed queries, as Neo4j runs them."""
