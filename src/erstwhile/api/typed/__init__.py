"""The schema that is generated from a workspace's model.

`schema` assembles it from what the other modules add to a `Catalog`. Their resolvers turn arguments into the queries
of domain/typed, which service/typed answers.
"""
