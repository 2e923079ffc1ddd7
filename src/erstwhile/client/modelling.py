"""The calls about a workspace's model, and the way to its typed schema."""

from collections.abc import Mapping
from typing import Any

from erstwhile.client.endpoint import Endpoint
from erstwhile.client.models import Instant, Model, selection
from erstwhile.client.reads import Moment, Time
from erstwhile.client.steps import Steps, call


class AppliedModel(Model):
    sdl: str
    recorded_at: Instant
    """Its version."""


class ModelSuggestion(Model):
    sdl: str | None = None
    """None if there is nothing to make a type of."""
    notes: list[str]
    draft: Instant | None = None
    """Pass it to `typed`, to query the suggestion without applying it."""


class Modelling:
    _endpoint: Endpoint

    @call
    def model(self, *, as_of: Time | None = None) -> Steps[AppliedModel | None]:
        """The model that had been applied by then, if any."""
        query = f"query ($asOf: RecordTime) {{ model(asOf: $asOf) {{ {selection(AppliedModel)} }} }}"
        found = (yield from self._endpoint.exchange(query, {"asOf": as_of})).checked()["model"]
        return AppliedModel.model_validate(found) if found else None

    @call
    def suggest_model(self, vocabulary: str | None = None) -> Steps[ModelSuggestion]:
        """Draft a model from the facts, or from the text of a Turtle vocabulary. Nothing is applied."""
        query = f"query ($text: String) {{ modelSuggestion(vocabulary: $text) {{ {selection(ModelSuggestion)} }} }}"
        response = yield from self._endpoint.exchange(query, {"text": vocabulary})
        return ModelSuggestion.model_validate(response.checked()["modelSuggestion"])

    @call
    def typed(
        self,
        query: str,
        variables: Mapping[str, Any] | None = None,
        *,
        operation_name: str | None = None,
        model: Moment | None = None,
        draft: Moment | None = None,
    ) -> Steps[dict[str, Any]]:
        """Like `execute`, on the schema of the current model, of the one recorded at `model`, or of a `draft`."""
        exchange = self._endpoint.exchange(query, variables, operation_name, typed=model or True, draft=draft)
        return (yield from exchange).checked()
