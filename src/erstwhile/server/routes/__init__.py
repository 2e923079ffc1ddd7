"""The routes beside GraphQL."""
