"""HTTPS calls to the server. Each call of this package is safe to repeat."""

import json
import ssl
import time
import urllib.request
from http.client import HTTPException, HTTPResponse

from .errors import KeyturnError, Refused, Unreachable
from .outcome import JsonObject

_ANSWER_SECONDS = 60


class _NoAnswer(Exception):
    """Nothing is wrong with the call, so it can be sent again."""


class Transport:
    def __init__(self, url: str, ca: str | None) -> None:
        if not url.lower().startswith("https://"):
            raise KeyturnError("Set KEYTURN_URL to the server's address, such as https://keyturn.example.com.")
        self._url = url.rstrip("/")
        # The usual opener follows a redirect, and sends the token along.
        self._opener = urllib.request.OpenerDirector()
        self._opener.add_handler(urllib.request.ProxyHandler())
        self._opener.add_handler(urllib.request.HTTPSHandler(context=ssl.create_default_context(cafile=ca)))

    def call(
        self, token: str, path: str, body: JsonObject | None = None, *, key: str | None = None, retry_seconds: float
    ) -> JsonObject:
        """A POST if there is a body, else a GET."""
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        if key:
            headers["Idempotency-Key"] = key
        data = None if body is None else json.dumps(body, allow_nan=False).encode()
        give_up_at = time.monotonic() + retry_seconds
        pause = 0.1
        while True:
            try:
                return self._send(urllib.request.Request(self._url + path, data, headers))
            except _NoAnswer as error:
                if time.monotonic() + pause > give_up_at:
                    raise Unreachable(f"{self._url} does not answer: {error}") from error
            time.sleep(pause)
            pause = min(2 * pause, 5)

    def _send(self, request: urllib.request.Request) -> JsonObject:
        try:
            response: HTTPResponse
            with self._opener.open(request, timeout=_ANSWER_SECONDS) as response:
                status, text = response.status, response.read()
        except (OSError, HTTPException) as error:
            cause = getattr(error, "reason", error)
            if isinstance(cause, ssl.SSLCertVerificationError):
                raise Unreachable(f"{self._url} is not trusted: {cause.verify_message}. See KEYTURN_CA.") from error
            raise _NoAnswer(cause) from error
        try:
            answer = json.loads(text)
        except ValueError:
            answer = None
        if not isinstance(answer, dict) or (status >= 300 and not {"code", "detail"} <= answer.keys()):
            raise _NoAnswer(f"status {status}, and not from Keyturn")
        if status < 300:
            return answer
        if status >= 500 or answer["code"] == "rate_limited":
            raise _NoAnswer(answer["detail"])
        raise Refused(answer)
