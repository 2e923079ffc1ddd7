"""The typed writes, written once for clients and batches; and the one place where a commit is sent and read."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Literal, TypedDict, TypeVar, Unpack
from uuid import uuid4

from pydantic.alias_generators import to_camel

from erstwhile.client import documents
from erstwhile.client.documents import Field, document
from erstwhile.client.endpoint import Endpoint
from erstwhile.client.errors import Refused
from erstwhile.client.models import UserError, WriteResult
from erstwhile.client.reads import Moment, Time
from erstwhile.client.steps import Steps
from erstwhile.domain.edits import KEEP, Keep

R = TypeVar("R")

Edit = Mapping[str, Any]


class WriteOptions(TypedDict, total=False):
    """What may be said of a commit as a whole."""

    reason: str | None
    dry_run: bool
    create_missing: bool
    skip_invalid: bool
    idempotency_key: str | None
    recorded_at: Moment | None
    propose: bool
    if_digest: str | None


def commit(endpoint: Endpoint, edits: Sequence[Edit], options: WriteOptions) -> Steps[WriteResult]:
    check_options(options)
    arguments = {
        "edits": list(edits),
        "reason": options.get("reason"),
        "dryRun": options.get("dry_run"),
        "createMissing": options.get("create_missing"),
        "onInvalid": "SKIP" if options.get("skip_invalid") else None,
        "recordedAt": options.get("recorded_at"),
        "propose": options.get("propose") or None,
        "ifDigest": options.get("if_digest"),
        # Every attempt carries the same key, so a retry after a lost answer does not write twice.
        "idempotencyKey": options.get("idempotency_key") or str(uuid4()),
    }
    request = document("mutation", (Field("commit", arguments),), documents.COMMIT_PAYLOAD)
    return result_of((yield from endpoint.exchange(*request)).checked()["commit"], options)


def create_workspace(endpoint: Endpoint, name: str) -> Steps[None]:
    request = document("mutation", (Field("workspaceCreate", {"name": name}),), documents.USER_ERRORS)
    if errors := (yield from endpoint.exchange(*request)).checked()["workspaceCreate"]["userErrors"]:
        raise Refused([UserError.model_validate(error) for error in errors])


def check_options(options: WriteOptions) -> None:
    # Python does not check a TypedDict, and a misspelt dry_run must not become a real write.
    if unknown := sorted(options.keys() - WriteOptions.__optional_keys__):
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")


def result_of(payload: dict[str, Any], options: WriteOptions) -> WriteResult:
    if made := payload["commit"]:
        made |= {"changes": made["changes"]["nodes"], "changeCount": made["changes"]["totalCount"]}
    result = WriteResult.model_validate(payload | {"dryRun": bool(options.get("dry_run"))})
    # With skip_invalid, only a refusal of one edit is a skip. Any other stopped the whole commit.
    stopped = [error for error in result.user_errors if not (options.get("skip_invalid") and _of_one_edit(error))]
    if stopped:
        raise Refused(stopped)
    return result


def _of_one_edit(error: UserError) -> bool:
    return error.field is not None and len(error.field) > 1 and error.field[0] == "edits"


def _given(**fields: Any) -> dict[str, Any]:
    return {to_camel(name): value for name, value in fields.items() if value is not None}


def _changed(**fields: Any) -> dict[str, Any]:
    return {to_camel(name): value for name, value in fields.items() if value is not KEEP}


class Writes(ABC, Generic[R]):
    """One edit each. Where a parameter defaults to KEEP, leaving it out keeps what is there, and None clears it."""

    @abstractmethod
    def _write(self, edit: Edit, options: WriteOptions) -> R: ...

    def assert_fact(
        self,
        subject: str,
        predicate: str,
        object: str | None = None,
        *,
        value: Any = None,
        qualifiers: Mapping[str, Any] | None = None,
        confidence: float | None = None,
        valid_from: Time | None = None,
        valid_until: Time | None = None,
        end_unknown: bool = False,
        source: str | None = None,
        quote: str | None = None,
        occurred_at: Moment | None = None,
        **options: Unpack[WriteOptions],
    ) -> R:
        """Say that something is or was so. A fact has an `object` (an entity's key) or a `value`."""
        fields = _given(subject=subject, predicate=predicate, object=object, value=value, qualifiers=qualifiers)
        fields |= _given(valid_from=valid_from, valid_until=valid_until, end_unknown=end_unknown or None)
        fields |= _given(confidence=confidence, source=source, quote=quote, occurred_at=occurred_at)
        return self._write({"factAssert": fields}, options)

    def end_fact(
        self,
        key: str | None = None,
        *,
        subject: str | None = None,
        predicate: str | None = None,
        object: str | None = None,
        valid_until: Time | None = None,
        end_unknown: bool = False,
        source: str | None = None,
        quote: str | None = None,
        occurred_at: Moment | None = None,
        if_recorded_at: Moment | None = None,
        **options: Unpack[WriteOptions],
    ) -> R:
        """The world changed. Name the fact by its key, or by a subject and predicate that match one open fact."""
        fields = _given(key=key, subject=subject, predicate=predicate, object=object)
        fields |= _given(valid_until=valid_until, end_unknown=end_unknown or None)
        fields |= _given(source=source, quote=quote, occurred_at=occurred_at, if_recorded_at=if_recorded_at)
        return self._write({"factEnd": fields}, options)

    def correct_fact(
        self,
        key: str,
        *,
        object: str | Keep | None = KEEP,
        value: Any = KEEP,
        qualifiers: Mapping[str, Any] | Keep | None = KEEP,
        confidence: float | Keep | None = KEEP,
        valid_from: Time | Keep | None = KEEP,
        valid_until: Time | Keep | None = KEEP,
        source: str | None = None,
        quote: str | None = None,
        occurred_at: Moment | None = None,
        if_recorded_at: Moment | None = None,
        **options: Unpack[WriteOptions],
    ) -> R:
        """We were wrong about a part of it. The fact keeps its key, and gains a version."""
        fields = _changed(key=key, object=object, value=value, qualifiers=qualifiers, confidence=confidence)
        fields |= _changed(valid_from=valid_from, valid_until=valid_until)
        fields |= _given(source=source, quote=quote, occurred_at=occurred_at, if_recorded_at=if_recorded_at)
        return self._write({"factCorrect": fields}, options)

    def retract_fact(self, key: str, *, if_recorded_at: Moment | None = None, **options: Unpack[WriteOptions]) -> R:
        """It was never so. An earlier `as_of` still shows it."""
        return self._write({"factRetract": _given(key=key, if_recorded_at=if_recorded_at)}, options)

    def upsert_entity(
        self,
        key: str,
        *,
        name: str | Keep | None = KEEP,
        name_from: Time | None = None,
        name_at: Time | None = None,
        type: str | Keep | None = KEEP,
        aliases: Sequence[str] | Keep | None = KEEP,
        **options: Unpack[WriteOptions],
    ) -> R:
        """Create or change an entity. With `name_from` it was renamed then.

        Without, a name is corrected: the one that held at `name_at`, or else the latest.
        """
        fields = _changed(key=key, name=name, type=type, aliases=aliases) | _given(name_from=name_from, name_at=name_at)
        return self._write({"entityUpsert": fields}, options)

    def merge_entity(self, key: str, *, into: str, **options: Unpack[WriteOptions]) -> R:
        """Two entities are one: read the facts of `key` as those of `into` from now on."""
        return self._write({"entityMerge": {"key": key, "into": into}}, options)

    def unmerge_entity(self, key: str, **options: Unpack[WriteOptions]) -> R:
        return self._write({"entityUnmerge": {"key": key}}, options)

    def declare_predicate(
        self,
        key: str,
        *,
        functional: bool | Keep | None = KEEP,
        inverse_functional: bool | Keep | None = KEEP,
        one_per_pair: bool | Keep | None = KEEP,
        timeless: bool | Keep | None = KEEP,
        value_type: Literal["ENTITY", "STRING", "NUMBER", "BOOLEAN", "DATE", "JSON"] | Keep | None = KEEP,
        restricted_to: str | Keep | None = KEEP,
        **options: Unpack[WriteOptions],
    ) -> R:
        """Say how a predicate behaves: `functional` is one object or value for a subject at a time."""
        fields = _changed(key=key, functional=functional, inverse_functional=inverse_functional)
        fields |= _changed(one_per_pair=one_per_pair, timeless=timeless, value_type=value_type)
        fields |= _changed(restricted_to=restricted_to)
        return self._write({"predicateDeclare": fields}, options)

    def apply_model(self, sdl: str, **options: Unpack[WriteOptions]) -> R:
        """Give the workspace a model, and declare its predicates. A dry run lists the facts that this would end."""
        return self._write({"modelApply": {"sdl": sdl}}, options)

    def upsert_source(
        self,
        key: str,
        *,
        title: str | Keep | None = KEEP,
        uri: str | Keep | None = KEEP,
        text: str | Keep | None = KEEP,
        occurred_at: Moment | Keep | None = KEEP,
        thread: str | Keep | None = KEEP,
        **options: Unpack[WriteOptions],
    ) -> R:
        fields = _changed(key=key, title=title, uri=uri, text=text, occurred_at=occurred_at, thread=thread)
        return self._write({"sourceUpsert": fields}, options)

    def replace_source(
        self,
        key: str,
        facts: Sequence[Mapping[str, Any]],
        *,
        missing: Literal["RETRACT", "END"] = "RETRACT",
        occurred_at: Moment | None = None,
        **options: Unpack[WriteOptions],
    ) -> R:
        """These facts, each a dict of `assert_fact`'s arguments, are all that the source says now."""
        fields = _given(key=key, facts=[_given(**fact) for fact in facts], missing=missing, occurred_at=occurred_at)
        return self._write({"sourceReplace": fields}, options)

    def retract_source(self, key: str, **options: Unpack[WriteOptions]) -> R:
        """Withdraw all that a source said."""
        return self._write({"sourceRetract": {"key": key}}, options)
