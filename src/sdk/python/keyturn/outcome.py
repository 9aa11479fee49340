"""What became of a request."""

from dataclasses import dataclass
from typing import Any, Self

JsonObject = dict[str, Any]


@dataclass(frozen=True)
class Outcome:
    request_id: str
    state: str
    #: None while that is not known.
    ran: bool | None
    #: One sentence for a model or a person. It includes a reviewer's edits and note.
    summary: str
    #: The parameters of the latest version, with any edits.
    params: JsonObject
    note: str | None
    #: What a reviewer asks for, in the state `needs_evidence`.
    wanted: list[str]

    @classmethod
    def of(cls, request: JsonObject) -> Self:
        outcome = request["outcome"]
        return cls(
            request_id=request["id"],
            state=request["state"],
            ran=outcome["ran"],
            summary=outcome["summary"],
            params=request["binding"]["params"],
            note=outcome["note"],
            wanted=outcome["wanted"],
        )
