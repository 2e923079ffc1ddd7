"""Every kind of row that a workspace has. Writing, undoing, deleting, checking and archiving all go by this table."""

from typing import NamedTuple


class Kind(NamedTuple):
    label: str
    part: str
    """Its list in a Batch."""
    noun: str
    columns: tuple[str, ...] = ("key",)
    """What its versions have in common. With `workspace` before them, an index lists the rows in this order."""
    versioned: bool = False
    """A row is closed by `invalidated_at`, and another takes its place."""
    in_commit: bool = True
    """If not, it is stamped by the clock's floor, may be later than the head, and can outlive a refused commit."""
    long: bool = False
    """A row may hold megabytes, so few are read at a time."""
    derived: bool = False
    """It is made from the source that has its `key`, and goes with it. An archive leaves it out."""


ANCHOR = Kind("ErstwhileEntity", "anchors", "entity")
ENTITY = Kind("ErstwhileEntityVersion", "entities", "entity", versioned=True)
PREDICATE = Kind("ErstwhilePredicate", "predicates", "predicate", versioned=True)
MODEL = Kind("ErstwhileModel", "models", "model", versioned=True, long=True)
MODEL_KEY = "model"  # A workspace has one model, so its versions are rows of one key.
SOURCE = Kind("ErstwhileSource", "sources", "source", versioned=True, long=True)
PASSAGE = Kind("ErstwhilePassage", "passages", "passage", ("key", "start"), derived=True)
VECTOR = Kind("ErstwhileVector", "vectors", "vector", ("key", "id"), derived=True)
DISCLOSURE = Kind("ErstwhileDisclosure", "disclosures", "disclosure", ("source", "predicate", "id"))
"""That a source has stated a restricted predicate, for which its text is withheld."""
SNAPSHOT = Kind("ErstwhileSnapshot", "snapshots", "snapshot", ("source", "date"), versioned=True, in_commit=False)
READING = Kind("ErstwhileReading", "readings", "reading", ("id",), in_commit=False)
PROPOSAL = Kind("ErstwhileProposal", "proposals", "proposal", ("id",), in_commit=False, long=True)
REJECTION = Kind("ErstwhileRejection", "rejections", "rejection", ("id",), in_commit=False)
RECEIPT = Kind("ErstwhileReceipt", "receipts", "receipt")
CHANGE = Kind("ErstwhileChange", "changes", "change", ("id",))
STATEMENT = Kind("ErstwhileStatement", "statements", "statement", ("fact", "id"), versioned=True)
FACT = Kind("ERSTWHILE_FACT", "facts", "fact", versioned=True)
"""The one relationship. It hangs on two anchors; one with a value is a loop on its subject."""

KINDS = (
    ANCHOR,
    ENTITY,
    PREDICATE,
    MODEL,
    SOURCE,
    PASSAGE,
    VECTOR,
    DISCLOSURE,
    SNAPSHOT,
    READING,
    PROPOSAL,
    REJECTION,
    RECEIPT,
    CHANGE,
    STATEMENT,
    FACT,
)
"""In the order of writing. Rows are deleted in the reverse order."""
BULKY = (CHANGE, STATEMENT, FACT)
"""Each fact brings one of each."""
