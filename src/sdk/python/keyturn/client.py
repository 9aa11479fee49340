"""The client, and its decorator."""

import asyncio
import functools
import inspect
import os
from collections.abc import Awaitable, Callable, Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar, cast

from .errors import KeyturnError
from .gated_call import Access, FiledCall, GatedCall
from .outcome import Outcome
from .proposal import Action, Explanation, current_explanation
from .transport import Transport
from .values import Arguments, gateable_signature, to_json

P = ParamSpec("P")
T = TypeVar("T")


def _setting(given: str | None, variable: str) -> str:
    return (given or os.environ.get(variable) or "").strip()


def _explanation() -> Explanation:
    return current_explanation.get() or Explanation()


class Keyturn:
    """What is not given is read from KEYTURN_URL, KEYTURN_CA, KEYTURN_TOKEN and KEYTURN_EXECUTOR_TOKEN."""

    def __init__(
        self,
        url: str | None = None,
        *,
        ca: str | None = None,
        token: str | None = None,
        executor_token: str | None = None,
    ) -> None:
        self._access = Access(
            Transport(_setting(url, "KEYTURN_URL"), _setting(ca, "KEYTURN_CA") or None),
            _setting(token, "KEYTURN_TOKEN"),
            _setting(executor_token, "KEYTURN_EXECUTOR_TOKEN"),
        )
        if not self._access.token:
            raise KeyturnError("Set KEYTURN_TOKEN to the agent's token.")

    def request(self, tool: str, params: Mapping[str, object], *, timeout: float | None = None) -> Outcome:
        """Files a call that a connector or another executor runs, and waits for what becomes of it."""
        call = FiledCall(self._access, Action(tool, to_json(params)), _explanation(), timeout)
        while call.is_worth_waiting():
            call.wait()
        return call.outcome()

    def gate(
        self,
        tool: str,
        *,
        system: str | Callable[..., str] = "",
        local: Collection[str] = (),
        timeout: float | None = None,
    ) -> Callable[[Callable[P, T]], Callable[P, T]]:
        """Decorates a function or a coroutine function, so that each call needs an approval.

        `local` names the arguments that are no parameters of the tool, such as a connection. Since the card cannot
        show those or `self`, `system` must then say what they act on. It may be a function that gets them.
        """
        if not self._access.executor_token:
            raise KeyturnError("Set KEYTURN_EXECUTOR_TOKEN, with which an approval is claimed.")
        not_shown = {"self", "cls", *([local] if isinstance(local, str) else local)}

        def decorate(function: Callable[P, T]) -> Callable[P, T]:
            signature = gateable_signature(function)
            if not system and (hidden := not_shown & signature.parameters.keys()):
                raise TypeError(
                    f"The card cannot show `{min(hidden)}`. Say what it acts on with gate(..., system=...)."
                )

            def start(*args: Any, **kwargs: Any) -> Any:
                arguments = Arguments(signature.bind(*args, **kwargs), not_shown)
                name = system if isinstance(system, str) else system(*arguments.local.values())
                action = Action(tool, arguments.params, name)
                file = functools.partial(GatedCall, self._access, action, _explanation(), timeout)
                if inspect.iscoroutinefunction(function):
                    return _run_async(function, arguments, file)
                return _run(function, arguments, file)

            async def start_async(*args: Any, **kwargs: Any) -> Any:
                return await start(*args, **kwargs)

            wrapper = start_async if inspect.iscoroutinefunction(function) else start
            return cast(Callable[P, T], functools.wraps(function)(wrapper))

        return decorate


def _run(function: Callable[..., T], arguments: Arguments, file: Callable[[], GatedCall]) -> T:
    call = file()
    while not (claimed := call.step(arguments.approved)):
        pass
    try:
        value = function(*claimed.arguments.args, **claimed.arguments.kwargs)
        if inspect.iscoroutine(value):
            value.close()
            raise TypeError("The function returned a coroutine, which has not run. Gate an `async def` instead.")
    except BaseException as error:
        call.report(error)
        raise
    call.report(None)
    return value


async def _run_async(function: Callable[..., Awaitable[T]], arguments: Arguments, file: Callable[[], GatedCall]) -> T:
    # A thread for each call: a few waiting calls would fill the event loop's own pool.
    thread = ThreadPoolExecutor(1, "keyturn")
    loop = asyncio.get_running_loop()
    try:
        call = await loop.run_in_executor(thread, file)
        while not (claimed := await loop.run_in_executor(thread, lambda: call.step(arguments.approved))):
            pass
        try:
            value = await function(*claimed.arguments.args, **claimed.arguments.kwargs)
        except BaseException as error:
            await asyncio.shield(loop.run_in_executor(thread, call.report, error))
            raise
        await asyncio.shield(loop.run_in_executor(thread, call.report, None))
        return value
    finally:
        thread.shutdown(wait=False)
