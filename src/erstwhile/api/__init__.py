"""GraphQL: an engine, and the schemas that it runs."""
