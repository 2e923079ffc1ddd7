"""Turns a person's file into one commit.

`table` opens the file as rows, `layout` says what each column means, `survey` learns how the file spells things,
`convert` makes edits of the rows, and `run` commits them. Every stage spools to disk, so memory stays flat.
"""
