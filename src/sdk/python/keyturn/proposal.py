"""What the agent says about a call, and the proposal that is made of it."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import UTC, datetime

from .outcome import JsonObject, Outcome
from .values import to_json

_LONGEST_REASON = 280
_LONGEST_EXCERPT = 1000


@dataclass(frozen=True)
class Evidence:
    """A source that the agent has read, such as Evidence("ticket", "ZD-1", "You charged me twice.")."""

    source_type: str
    id: str | int
    excerpt: str | None = None
    url: str | None = None
    retrieved_at: datetime = field(default_factory=lambda: datetime.now(UTC))


@dataclass(frozen=True)
class Action:
    tool: str
    params: JsonObject
    #: What it acts on, such as "billing-production". Calls for two systems never share a request.
    system: str = ""


@dataclass
class Explanation:
    reason: str = ""
    evidence: Sequence[Evidence] = ()
    #: What the agent looked for and did not find.
    missing: Sequence[str] = ()
    #: Your own name for this call, such as an order's number. With it, the call runs at most once, ever.
    call_id: str | None = None
    task: str | None = None
    on_behalf_of: str | None = None
    #: A dry run's diff, in one of the API's forms.
    diff: JsonObject | None = None
    #: Set by the latest gated call under this explanation.
    outcome: Outcome | None = None


current_explanation: ContextVar[Explanation | None] = ContextVar("explanation", default=None)


@contextmanager
def because(
    reason: str,
    evidence: Sequence[Evidence] = (),
    *,
    missing: Sequence[str] = (),
    call_id: str | None = None,
    task: str | None = None,
    on_behalf_of: str | None = None,
    diff: JsonObject | None = None,
) -> Iterator[Explanation]:
    """Explains the gated calls in a `with` block."""
    explanation = Explanation(reason, evidence, missing, call_id, task, on_behalf_of, diff)
    token = current_explanation.set(explanation)
    try:
        yield explanation
    finally:
        current_explanation.reset(token)


def digest_of(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()


def _clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def evidence_items(evidence: Sequence[Evidence]) -> list[JsonObject]:
    return [
        {
            "source_type": item.source_type,
            "id": str(item.id),
            "excerpt": item.excerpt and _clipped(item.excerpt, _LONGEST_EXCERPT),
            "url": item.url,
            "retrieved_at": item.retrieved_at.astimezone(UTC).isoformat(),
        }
        for item in evidence
    ]


def proposal_for(tool: JsonObject, action: Action, explanation: Explanation, items: list[JsonObject]) -> JsonObject:
    params = action.params
    no_evidence = [Evidence("none", "no-evidence", "The agent gave no evidence.")]
    now = datetime.now(UTC).isoformat()
    return {
        "schema_version": 1,
        "context": {"task": explanation.task, "on_behalf_of": explanation.on_behalf_of},
        "action": {
            "call_id": explanation.call_id or "call-" + digest_of(action.system, action.tool, params)[:32],
            "tool": tool["name"],
            "params_schema_ref": tool["params_schema_ref"],
            "params": [{"name": name, "value": params[name]} for name in sorted(params)],
        },
        "reason": {"summary": _clipped(explanation.reason.strip(), _LONGEST_REASON) or "The agent gave no reason."},
        "evidence": {"items": items or evidence_items(no_evidence), "missing": list(explanation.missing)},
        "risk": {
            "tier": tool["tier"],
            "records_affected": 1,
            "systems_touched": [action.system or action.tool.split(".")[0]],
            "reversible": tool["reversible"],
        },
        "rollback": {"plan": "The agent gave none.", "tested": tool["rollback_tested"], "owner": "not named"},
        "dry_run": (
            {"status": "passed", "ran_at": now, "diff": to_json(explanation.diff)}
            if explanation.diff
            else {"status": "skipped"}
        ),
    }
