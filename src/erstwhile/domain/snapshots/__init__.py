"""What a source says, as a function of its dated snapshots and never of the order in which they came.

`runs` is the memory: from which date to which the source listed each row. A snapshot changes it for its own stretch of
time alone. `spells` reads facts off the runs, and `fitting` keeps them as statements.
"""
