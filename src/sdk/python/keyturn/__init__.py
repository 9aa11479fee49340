"""Puts a function behind Keyturn: a call is filed, waits for people, and runs once as it was approved."""

from .client import Keyturn
from .errors import (
    AlreadyRan,
    KeyturnError,
    NothingHappened,
    NotRun,
    OutcomeUnknown,
    Refused,
    StillOpen,
    Unreachable,
)
from .outcome import Outcome
from .proposal import Evidence, Explanation, because

__all__ = [
    "AlreadyRan",
    "Evidence",
    "Explanation",
    "Keyturn",
    "KeyturnError",
    "NotRun",
    "NothingHappened",
    "Outcome",
    "OutcomeUnknown",
    "Refused",
    "StillOpen",
    "Unreachable",
    "because",
]
