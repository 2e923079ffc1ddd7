"""How a call to a model fails."""

from erstwhile.domain.errors import ErstwhileError


class ModelError(ErstwhileError):
    """The endpoint is of no use as it was given: a wrong address, key, model or parameter."""


class ModelUnavailable(ModelError):
    """The endpoint could not be reached, or stayed too busy, through every retry."""


class FailedRequest(ModelError):
    """One request failed, as when it outgrows the model's context. The next may not."""


class CutShort(FailedRequest):
    """The reply reached the limit on tokens before it was whole."""
