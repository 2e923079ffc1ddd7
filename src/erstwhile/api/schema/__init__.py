"""The fixed schema: Strawberry types, with thin resolvers that take many parents at once."""
