"""Serves any schema that `api` describes: from a cached plan, a level at a time, and within the limits.

`documents` validates, `plan` compiles, `operation` binds variables and prices, `run` executes, and `failures` turns
what went wrong into errors and nulls. The stock executor is the oracle in tests.
"""
