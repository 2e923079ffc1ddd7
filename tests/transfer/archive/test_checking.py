"""The reader of archives, which needs no database. Whatever it is given, it accepts it or says what is wrong."""

import gzip
import json
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from erstwhile.domain.time import parse_instant
from erstwhile.store.format.kinds import KINDS
from erstwhile.transfer.archive import container
from erstwhile.transfer.archive.checking import Checking
from erstwhile.transfer.archive.container import VERSION, BadArchive, Packer
from erstwhile.transfer.archive.fact_records import Born
from erstwhile.transfer.archive.records import RECORDS

ARCHIVE = (Path(__file__).parent / "golden" / f"{VERSION}.erstwhile.gz").read_bytes()
TEXT = gzip.decompress(ARCHIVE)
NOW = parse_instant("2025-06-01T00:00:00Z")

quick = settings(derandomize=True, deadline=None, max_examples=150)
scalars = st.none() | st.booleans() | st.integers(-(2**63), 2**63) | st.floats(-2, 2) | st.text(max_size=8)
scalars |= st.sampled_from(["now", "2020", "ada", "{}", "[{}]", "NaN", "1e9999", "z" * 16, "END", NOW, 10**15])
values = st.recursive(scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner))


def read(content, max_bytes=2**30, now=NOW):
    with TemporaryDirectory() as name:
        (path := Path(name, "archive")).write_bytes(content)
        with closing(Checking(path, Path(name), "copy", max_bytes)) as checking:
            checking.begin(now, lambda: None)
            list(checking.batches())
        return checking.counts


def lines():
    return [json.loads(line) for line in TEXT.splitlines()[:-1]]


def sealed(objects):
    packer = Packer()
    return packer.pack(objects) + packer.finish()


def test_every_kind_of_row_has_a_record_in_the_golden_archive():
    assert {kind.KIND for kind in RECORDS} == {kind for kind in KINDS if not kind.derived}
    assert set(read(ARCHIVE)) == {kind.NAME for kind in RECORDS}
    assert read(TEXT) == read(ARCHIVE)


def test_every_field_is_documented():
    page = (Path(__file__).parents[3] / "docs" / "export.md").read_text(encoding="utf-8")
    names = {name for kind in RECORDS for name in (kind.NAME, *kind.model_fields)} | set(container.Header.model_fields)
    names |= set(Born.model_fields)
    assert {name for name in names if f"`{name}`" not in page} == set()


@quick
@given(st.sampled_from([ARCHIVE, TEXT]), st.floats(0, 1, exclude_max=True))
def test_a_part_is_refused(whole, share):
    with pytest.raises(BadArchive):
        read(whole[: int(len(whole) * share)])


@quick
@given(st.integers(0, len(TEXT) - 1), st.integers(1, 255))
def test_a_changed_byte_is_refused(place, bits):
    with pytest.raises(BadArchive):
        read(TEXT[:place] + bytes([TEXT[place] ^ bits]) + TEXT[place + 1 :])


@quick
@given(st.integers(0, len(ARCHIVE) - 1), st.integers(1, 255))
def test_a_changed_byte_of_the_gzip_is_refused_or_means_nothing(place, bits):
    with suppress(BadArchive):
        assert read(ARCHIVE[:place] + bytes([ARCHIVE[place] ^ bits]) + ARCHIVE[place + 1 :]) == read(ARCHIVE)


@settings(quick, max_examples=400)
@given(st.data(), values)
def test_any_field_under_a_good_checksum_is_accepted_or_located(data, value):
    objects = lines()
    kind = data.draw(st.sampled_from(RECORDS))
    record = data.draw(st.sampled_from([each[kind.NAME] for each in objects if kind.NAME in each]))
    record[data.draw(st.sampled_from(list(kind.model_fields)))] = value
    try:
        read(sealed(objects))
    except BadArchive as refusal:
        assert "damaged at line" in str(refusal)


def first(objects, name, having="recorded_at"):
    return next(each[name] for each in objects if having in each.get(name, ()))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda objects: objects[0].update(version=VERSION + 1, more=1), "newer Erstwhile"),
        (lambda objects: objects[0].update(format="zip"), "not an Erstwhile archive"),
        (lambda objects: objects[0].update(head=objects[0]["head"] - 1), "later than the archive"),
        (lambda objects: objects.append({"token": {}}), "not a kind of record"),
        (lambda objects: objects.append({"fact": first(objects, "fact")}), "twice at once"),
        (lambda objects: first(objects, "fact", "invalidated_at").update(invalidated_at=0), "never stood"),
        (lambda objects: first(objects, "fact").update(subject="stranger"), "entity that is not in the archive"),
        (lambda objects: first(objects, "fact", "object").update(value="1"), "not both"),
        (lambda objects: first(objects, "fact").update(valid_from="now"), "fact.valid_from"),
        (lambda objects: first(objects, "fact", "value").update(value="1.0"), "canonical"),
        (lambda objects: first(objects, "source").update(workspace="default"), "source.workspace"),
        (lambda objects: first(objects, "entity_version", "root").update(merged_into="robert"), "merges"),
        (lambda objects: first(objects, "proposal", "edits").update(edits='[{"drop":{}}]'), "cannot be read"),
    ],
)
def test_a_record_that_makes_no_sense_is_refused(spoil, cause):
    objects = lines()
    spoil(objects)
    with pytest.raises(BadArchive, match=cause):
        read(sealed(objects))


def test_nothing_may_follow_the_end():
    with pytest.raises(BadArchive, match="more after its end"):
        read(ARCHIVE + ARCHIVE)


def test_an_archive_from_the_future_is_refused():
    with pytest.raises(BadArchive, match="clock"):
        read(ARCHIVE, now=parse_instant("2024-06-01T00:00:00Z"))


def test_the_limits_are_kept(monkeypatch):
    header = TEXT.splitlines(keepends=True)[0]
    with pytest.raises(BadArchive, match="ERSTWHILE_MAX_ARCHIVE_BYTES"):
        read(ARCHIVE, max_bytes=len(TEXT) - 1)
    with pytest.raises(BadArchive, match="line 2"):
        read(header + b'{"fact":' + b"[" * 100_000 + b"]" * 100_000 + b"}\n")
    monkeypatch.setattr(container, "MAX_LINE_BYTES", 2**20)
    with pytest.raises(BadArchive, match="Line 2 of the archive has more than"):
        read(gzip.compress(header + b" " * 2**22))
