"""A function's arguments as a request's parameters, and the approved parameters as arguments again."""

import copy
import dataclasses
import inspect
from collections.abc import Callable, Collection, Mapping
from datetime import date, datetime
from decimal import Decimal
from enum import Enum
from pathlib import PurePath
from typing import Any
from uuid import UUID

from .outcome import JsonObject


def to_json(value: object) -> Any:
    if isinstance(value, Enum):
        return to_json(value.value)
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, Decimal):
        return format(value, "f")
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, UUID | PurePath):
        return str(value)
    if isinstance(value, list | tuple):
        return [to_json(entry) for entry in value]
    if isinstance(value, Mapping):
        if not all(isinstance(name, str) for name in value):
            raise TypeError("The keys of a dict on a card must be text.")
        return {name: to_json(member) for name, member in value.items()}
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return to_json(_members(value))
    raise TypeError(f"A {type(value).__name__} cannot be shown on a card. Pass plain data, or list it in `local`.")


def _members(record: Any) -> dict[str, object]:
    return {field.name: getattr(record, field.name) for field in dataclasses.fields(record) if field.init}


def from_json(approved: Any, given: object) -> Any:
    """The approved value, in the type that the caller gave."""
    if approved is None or isinstance(approved, bool):
        return approved
    if isinstance(given, Enum):
        return type(given)(approved)
    if isinstance(approved, list) and isinstance(given, list | tuple):
        entries = [from_json(entry, _entry_like(given, index)) for index, entry in enumerate(approved)]
        return tuple(entries) if isinstance(given, tuple) else entries
    if isinstance(approved, dict) and isinstance(given, Mapping):
        return _restored_members(approved, given)
    if isinstance(approved, dict) and dataclasses.is_dataclass(given):
        return type(given)(**_restored_members(approved, _members(given)))
    if isinstance(approved, str | int | float):
        return _restored_scalar(approved, given)
    return approved


def _entry_like(given: list[object] | tuple[object, ...], index: int) -> object:
    return given[min(index, len(given) - 1)] if given else None


def _restored_members(approved: JsonObject, given: Mapping[str, object]) -> dict[str, Any]:
    # The server leaves out an optional member that is null.
    nulls = {name: None for name, member in given.items() if member is None}
    return nulls | {name: from_json(member, given.get(name)) for name, member in approved.items()}


def _restored_scalar(approved: str | float, given: object) -> object:
    text = str(approved)
    if isinstance(given, Decimal | float):
        return type(given)(text)
    if isinstance(given, int):
        # The server stores a decimal as text, with all its places.
        number = Decimal(text)
        return int(number) if number == int(number) else number
    if isinstance(given, datetime | date):
        return type(given).fromisoformat(text)
    if isinstance(given, UUID | PurePath):
        return type(given)(text)
    return approved


class Arguments:
    """One call's arguments, defaults included, so that the card shows all that the function gets."""

    def __init__(self, call: inspect.BoundArguments, local: Collection[str]) -> None:
        call.apply_defaults()
        self._signature = call.signature
        named: dict[str, object] = {}
        for name, value in call.arguments.items():
            is_rest = self._signature.parameters[name].kind is inspect.Parameter.VAR_KEYWORD
            named |= value if is_rest else {name: value}
        self.local = {name: value for name, value in named.items() if name in local}
        given = {name: value for name, value in named.items() if name not in local}
        self.params: JsonObject = to_json(given)
        self._given = copy.deepcopy(given)

    def approved(self, params: JsonObject) -> inspect.BoundArguments:
        """Raises a TypeError if the function cannot take these parameters."""
        if hidden := self.local.keys() & params.keys():
            raise TypeError(f"The approved parameter {min(hidden)} is listed in `local`.")
        named = _restored_members(params, self._given) | self.local
        positional = [
            named.pop(name)
            for name, parameter in self._signature.parameters.items()
            if parameter.kind is inspect.Parameter.POSITIONAL_ONLY and name in named
        ]
        try:
            return self._signature.bind(*positional, **named)
        except TypeError as error:
            raise TypeError(f"The function was not called, since it cannot take a reviewer's edit: {error}") from None


def gateable_signature(function: Callable[..., object]) -> inspect.Signature:
    signature = inspect.signature(function)
    if any(parameter.kind is inspect.Parameter.VAR_POSITIONAL for parameter in signature.parameters.values()):
        raise TypeError("A gated function cannot take *args, because a card shows each parameter by its name.")
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise TypeError("A generator cannot be gated, because it does its work after it has returned.")
    return signature
