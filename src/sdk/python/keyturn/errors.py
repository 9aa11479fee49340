"""The exceptions of this package."""

from .outcome import JsonObject, Outcome


class KeyturnError(Exception):
    """The base of all that this package raises."""


class Unreachable(KeyturnError):
    """The server gave no answer, or its certificate is not trusted. The same call may be made again."""


class Refused(KeyturnError):
    """The server refused. The message names each field that is at fault."""

    def __init__(self, problem: JsonObject) -> None:
        self.code: str = problem["code"]
        self.errors: list[dict[str, str]] = problem.get("errors", [])
        fields = [f"{error['pointer']}: {error['detail']}" for error in self.errors]
        super().__init__("\n".join([problem["detail"], *fields]))


class _NotCalled(KeyturnError):
    _advice = ""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome
        super().__init__(outcome.summary + self._advice)


class NotRun(_NotCalled):
    """It was rejected, recalled or withdrawn, expired, failed, or needs more evidence."""

    _advice = " The same call gets this answer again, unless it has the wanted evidence or a new call_id."


class StillOpen(_NotCalled):
    """The timeout has passed. The same call goes on waiting for the same request."""


class AlreadyRan(_NotCalled):
    """The function was not called, because the action has run: in an earlier call, or through a connector."""

    _advice = " The function was not called now. To do the same again, give the call a new call_id."


class OutcomeUnknown(_NotCalled):
    """An earlier call may have run. A reviewer has to look it up."""


class NothingHappened(Exception):
    """Raise this in a gated function that has surely changed nothing. The request is then failed, not unknown."""


def error_for(outcome: Outcome) -> KeyturnError:
    """The exception for a call whose function does not run."""
    if outcome.state in ("pending", "approved", "executing", "verifying"):
        return StillOpen(outcome)
    if outcome.ran is None:
        return OutcomeUnknown(outcome)
    return AlreadyRan(outcome) if outcome.ran else NotRun(outcome)
