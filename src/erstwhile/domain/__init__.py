"""The rules of the ledger, as pure functions: no I/O, no GraphQL, no driver.

Read in this order: time, values, statements, claims, intervals, facts, grouping, keys, changes.
"""
