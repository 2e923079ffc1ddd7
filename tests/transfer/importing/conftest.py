from itertools import count

import pytest

from erstwhile.domain.edits import Checked, EntityUpsert, as_input
from erstwhile.domain.predicates import Predicate
from erstwhile.transfer.importing.known import Known
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.plan import Plan


class Read:
    """A planned import, as plain data."""

    def __init__(self, plan):
        edits = list(plan.edits())
        self.plan, self.notes = plan, " ".join(plan.notes)
        self.problems = [(each.line, each.column, each.message) for each in plan.problems]
        self.entities = [as_input(edit) for edit in edits if isinstance(edit, EntityUpsert)]
        self.facts = [as_input(edit) for edit in edits if isinstance(edit, Checked)]
        self.values = [fact.get("value") for fact in self.facts]


@pytest.fixture
def read(tmp_path):
    numbers = count()

    def read(content, *, declared=None, known=None, max_bytes=2**30, **options):
        folder = tmp_path / str(next(numbers))
        folder.mkdir()
        (folder / "file").write_bytes(content.encode() if isinstance(content, str) else content)
        plan = Plan(ImportOptions.model_validate({k.replace("_", "-"): v for k, v in options.items()}), folder)
        predicates = {key: Predicate(key, value_type=kind) for key, kind in (declared or {}).items()}
        plan.read(folder / "file", known or Known(predicates), max_bytes, lambda *_: None)
        return Read(plan)

    return read
