"""The steps, in order. A store remembers by name which it has taken, so a released step is never renamed or changed."""

from functools import partial
from typing import NamedTuple

from erstwhile.store.migrations import terms
from erstwhile.store.migrations.fencing import shut_out_format_1
from erstwhile.store.migrations.work import Work, each_page, each_workspace, schema
from erstwhile.store.search.reindexing import reindex
from erstwhile.store.search.text import INDEXED, WORDS_IN


class Step(NamedTuple):
    name: str
    doing: str
    """For the person who waits."""
    work: Work


STEPS = (
    Step("1-ledger", "making the ledger's indexes", schema("001_ledger")),
    Step("2-locks", "making room for locks and tokens", schema("002_locks")),
    Step("2-fence", "shutting out older servers", shut_out_format_1),
    Step("2-models", "making room for models", schema("002_models")),
    Step("2-snapshots", "making room for the dates of snapshots", schema("002_snapshots")),
    Step("2-readings", "making room for how files were read", schema("002_readings")),
    Step("2-restrictions", "making room for restrictions", schema("002_restrictions")),
    Step("2-fact-terms", "preparing values for typed queries", terms.add_to_facts),
    Step("2-name-terms", "preparing names for typed queries", terms.add_to_entities),
    Step("2-term-indexes", "indexing values and names", schema("002_terms")),
    Step("2-strays", "marking facts of several statements", each_workspace("write/mark_strays", never_held=True)),
    Step("2-links", "indexing the ends of facts", schema("002_links")),
    Step("2-births", "making room for facts that hold their first statement", schema("002_births")),
    Step("2-passages", "making room for passages", schema("002_passages")),
    *(
        Step(
            f"2-words-of-{kind.part}",
            f"indexing the words of {kind.part}",
            each_page(kind, partial(reindex, kind=kind), WORDS_IN.get(kind)),
        )
        for kind in INDEXED
    ),
)
