"""The steps of one call: file it, wait, claim the approval, and report."""

import logging
import math
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Generic, TypeVar

from .errors import KeyturnError, NothingHappened, Refused, Unreachable, error_for
from .outcome import JsonObject, Outcome
from .proposal import Action, Explanation, digest_of, evidence_items, proposal_for
from .transport import Transport

T = TypeVar("T")

#: A wrong address should be noticed soon. After filing, a restart of the server must not end the call.
_FILING_SECONDS = 10
_OUTAGE_SECONDS = 180
_LONGEST_STEP_SECONDS = 10
_UNDER_WAY = ("pending", "approved", "executing", "verifying")

_log = logging.getLogger("keyturn")


@dataclass(frozen=True)
class Access:
    transport: Transport
    token: str
    executor_token: str


class FiledCall:
    """Making one files the call, or finds the request that it has made before."""

    def __init__(self, access: Access, action: Action, explanation: Explanation, timeout: float | None) -> None:
        tool = action.tool
        self._action = action
        self._access = access
        self._explanation = explanation
        self._deadline = math.inf if timeout is None else time.monotonic() + timeout
        explanation.outcome = None
        listed = [item for item in self._ask("/v1/tools")["items"] if item["name"] == tool]
        if not listed:
            raise Refused({"code": "refused", "detail": f"Policy does not let this agent use the tool {tool}."})
        self._tool: JsonObject = listed[-1]
        items = evidence_items(explanation.evidence)
        key = explanation.call_id and digest_of(explanation.task, action.system, tool, explanation.call_id)
        try:
            self._request = self._ask("/v1/requests", proposal_for(self._tool, action, explanation, items), key)
        except Refused as refusal:
            if refusal.code != "key_reused":
                raise
            detail = f"The call_id {explanation.call_id} belongs to another call of {tool}. Give each call its own."
            raise Refused({"code": refusal.code, "detail": detail}) from None
        self._path = "/v1/requests/" + self._request["id"]
        if self._request["state"] == "needs_evidence":
            self._add_new_evidence(items)
        _log.info("%s: %s", self._request["id"], self.outcome().summary)

    def outcome(self) -> Outcome:
        self._explanation.outcome = Outcome.of(self._request)
        return self._explanation.outcome

    def is_worth_waiting(self) -> bool:
        return self._request["state"] in _UNDER_WAY and time.monotonic() < self._deadline

    def wait(self, seconds: float = _LONGEST_STEP_SECONDS) -> None:
        """Returns when the state changes, or after these seconds."""
        seconds = max(0, min(seconds, _LONGEST_STEP_SECONDS, self._deadline - time.monotonic()))
        path = f"{self._path}?state={self._request['state']}&wait={seconds:.3f}"
        try:
            self._request = self._access.transport.call(self._access.token, path, retry_seconds=seconds)
        except Unreachable as error:
            _log.warning("Still waiting for %s. %s", self._request["id"], error)
            time.sleep(min(seconds, 1))

    def _ask(self, path: str, body: JsonObject | None = None, key: str | None = None) -> JsonObject:
        return self._access.transport.call(self._access.token, path, body, key=key, retry_seconds=_FILING_SECONDS)

    def _add_new_evidence(self, items: list[JsonObject]) -> None:
        shown = [item for item in self._request["card"]["evidence"]["items"] if item["source_type"] != "none"]
        known = {(item["source_type"], item.get("id")) for item in shown}
        added = [item for item in items if (item["source_type"], item["id"]) not in known]
        if added:
            # The request's own parameters, so that a reviewer's edit stays.
            action = replace(self._action, params=self._request["binding"]["params"])
            proposal = proposal_for(self._tool, action, self._explanation, shown + added)
            body = {"base_version": self._request["version"], "proposal": proposal}
            self._request = self._ask(self._path + "/versions", body)


@dataclass(frozen=True)
class Claimed(Generic[T]):
    arguments: T


class GatedCall(FiledCall):
    """A call that this program runs itself."""

    _claim_pause = 0.5

    def step(self, to_arguments: Callable[[JsonObject], T]) -> Claimed[T] | None:
        """Waits for a few seconds at most, or claims. Raises once it is clear that the function will not run."""
        is_ours = self._request["state"] == "approved" and not self._request["run_by_keyturn"]
        seconds = self._seconds_until_due() if is_ours else _LONGEST_STEP_SECONDS
        if seconds <= 0:
            # Before the claim, so that parameters which the function cannot take use nothing up.
            arguments = to_arguments(self._request["binding"]["params"])
            if self._claim():
                return Claimed(arguments)
            seconds = self._claim_pause = 2 * self._claim_pause
            if not self.is_worth_waiting():
                self.wait(0)
        if not self.is_worth_waiting():
            raise error_for(self.outcome())
        self.wait(seconds)
        return None

    def report(self, error: BaseException | None) -> None:
        body: JsonObject = {"status": "succeeded"}
        if error is not None:
            # A function that raises may have done half of its work.
            is_sure = isinstance(error, NothingHappened) or (
                self._tool["errors_mean_not_run"] and isinstance(error, Exception)
            )
            detail = f"{type(error).__name__}: {error}"[:500].encode(errors="replace").decode()
            body = {"status": "failed" if is_sure else "unknown", "detail": detail}
        try:
            self._request = self._as_executor("/outcome", body)
        except KeyturnError as failure:
            # The caller must still get the function's result. The server makes the request unknown.
            _log.error("The outcome of %s (%s) was not recorded. %s", self._request["id"], body["status"], failure)
        else:
            _log.info("%s: %s", self._request["id"], self.outcome().summary)

    def _seconds_until_due(self) -> float:
        return (datetime.fromisoformat(self._request["not_before"]) - datetime.now(UTC)).total_seconds()

    def _claim(self) -> bool:
        binding = self._request["binding"]
        try:
            # The key gets a lost answer again, and never another executor's grant.
            self._as_executor("/claim", {"tool": binding["tool"], "params": binding["params"]}, uuid.uuid4().hex)
        except Refused as refusal:
            # It is frozen, not yet due by the server's clock, changed or taken. The request says which.
            if refusal.code in ("wrong_state", "changed", "consumed"):
                return False
            raise
        return True

    def _as_executor(self, route: str, body: JsonObject, key: str | None = None) -> JsonObject:
        access = self._access
        return access.transport.call(
            access.executor_token, self._path + route, body, key=key, retry_seconds=_OUTAGE_SECONDS
        )
