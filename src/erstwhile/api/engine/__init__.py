"""Runs an operation from a cached plan, a level at a time, through the same resolvers as the stock executor.

`plan` compiles a document, `run` executes the plan, `failures` turns what went wrong into errors and nulls, and
`lookahead` reads a whole traversal in one statement. The stock executor is the oracle in tests.
"""
