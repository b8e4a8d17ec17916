"""One HTTP request: bounded in time and size, never retried and never redirected."""

import json
from collections.abc import Mapping
from concurrent.futures import Future, wait
from dataclasses import dataclass
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

import requests
from urllib3.exceptions import MaxRetryError, SSLError

from wordle_pg import __version__
from wordle_pg.errors import BadInput, WordleError

SECONDS = 10.0
LARGEST_REPLY = 1_000_000
LOOPBACK = ("localhost", "127.0.0.1", "::1")


class NotSent(WordleError):
    """No connection was made, so the service cannot have acted."""


class NoReply(WordleError):
    """The request may have arrived, but no whole reply came back."""


@dataclass(frozen=True)
class Reply:
    """Header names are lower case. `fields` is None unless the body is a JSON object."""

    status: int
    headers: Mapping[str, str]
    fields: Mapping[str, Any] | None


def origin(settings: Mapping[str, str], name: str, default: str) -> str:
    """A service's scheme and host, which the setting `name` may replace."""
    url = settings.get(name, default).rstrip("/")
    if not is_safe_origin(url):
        raise BadInput(f"{name} must be https://HOST, or http:// on loopback, with no path.")
    return url


def is_safe_origin(url: str) -> bool:
    try:
        parts = urlsplit(url)
        requests.Request("GET", url).prepare()
        (parts.hostname or "").encode("idna")
    except ValueError:
        return False
    bare = url.lower() == f"{parts.scheme}://{parts.netloc.lower()}" and "@" not in url
    return bare and (parts.scheme == "https" or (parts.scheme == "http" and is_loopback(url)))


def is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in LOOPBACK


def send(service: str, method: str, url: str, **options: Any) -> Reply:
    """The library's own error texts are never shown, since they may quote what a server sent."""
    try:
        return within_deadline(method, url, options)
    except (OSError, ValueError) as error:
        raise explained(service, error) from None


def within_deadline(method: str, url: str, options: Mapping[str, Any]) -> Reply:
    """A socket's timeout starts again with every byte, so it alone would let a reply drip on."""
    reply: Future[Reply] = Future()

    def fetch() -> None:
        try:
            reply.set_result(exchange(method, url, options))
        except Exception as error:
            reply.set_exception(error)

    Thread(target=fetch, daemon=True).start()
    if not wait([reply], SECONDS).done:
        raise TimeoutError
    return reply.result()


def exchange(method: str, url: str, options: Mapping[str, Any]) -> Reply:
    with requests.Session() as session:
        # A request for this computer must not leave it through a proxy.
        session.trust_env = not is_loopback(url)
        session.headers["User-Agent"] = f"wordle-pg/{__version__}"
        # Connecting gives up before the deadline does, which shows that nothing was sent.
        timeout = (SECONDS / 2, SECONDS * 2)
        with session.request(
            method, url, timeout=timeout, allow_redirects=False, stream=True, **options
        ) as response:
            headers = {name.lower(): value for name, value in response.headers.items()}
            return Reply(response.status_code, headers, json_object(body_of(response)))


def body_of(response: requests.Response) -> bytes:
    body = b""
    for chunk in response.iter_content(65536):
        body += chunk
        if len(body) > LARGEST_REPLY:
            break
    return body


def json_object(body: bytes) -> Mapping[str, Any] | None:
    try:
        value = json.loads(body)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def explained(service: str, error: Exception) -> WordleError:
    cause = error.args[0] if error.args else None
    if isinstance(error, TimeoutError):
        return NoReply(f"Timed out: {service} did not answer within {SECONDS:g} seconds.")
    if not isinstance(cause, MaxRetryError):
        return NoReply(f"The reply from {service} was cut off or garbled.")
    if not isinstance(cause.reason, SSLError):
        return NotSent(f"Cannot reach {service}. Check your internet connection.")
    # Other TLS errors can come after the request has gone.
    if "CERTIFICATE_VERIFY_FAILED" in str(cause.reason):
        return NotSent(f"The certificate of {service} is not trusted. Check your clock and proxy.")
    return NoReply(f"The secure connection to {service} failed.")
