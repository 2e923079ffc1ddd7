"""Turns a person's file into one commit.

`files` opens it as rows, `cells` learns how it spells things, `meaning` makes edits of the rows, `plan` takes those
steps in turn, and `run` commits the edits. Every stage spools to disk, so memory stays flat.
"""
