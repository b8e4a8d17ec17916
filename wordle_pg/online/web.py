"""One HTTP request, bounded in time and size, never retried or redirected; and its settings."""

import json
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass
from io import BytesIO, StringIO
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

import requests
from dotenv import dotenv_values
from requests.exceptions import InvalidSchema, InvalidURL, ProxyError
from urllib3.exceptions import MaxRetryError, SSLError

from wordle_pg import __version__
from wordle_pg.errors import BadInput, WordleError

SECONDS = 10.0
LARGEST_REPLY = 1_000_000
LOOPBACK = ("localhost", "127.0.0.1", "::1")
# The service's own address has been checked, so an invalid one is the proxy's.
PROXY_TROUBLE = (ProxyError, InvalidSchema, InvalidURL)


class NoReply(WordleError):
    """No whole reply came back. Only the request's `Parcel` knows whether it had left."""


class Parcel(BytesIO):
    """A request's body. It is read once a connection stands, and no service acts without it."""

    def __init__(self, content: bytes) -> None:
        super().__init__(content)
        self.departure: Future[None] = Future()

    def read(self, size: int | None = -1) -> bytes:
        if not (self.departure.running() or self.departure.set_running_or_notify_cancel()):
            raise ConnectionAbortedError
        return super().read(size)

    def hold_back(self) -> bool:
        """True if it has not left. Then it never will, though its thread is still connecting."""
        return self.departure.cancel()


@dataclass(frozen=True)
class HttpReply:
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


def send(service: str, method: str, url: str, **options: Any) -> HttpReply:
    """The library's own error texts are never shown, since they may quote what a server sent."""
    try:
        return within_deadline(method, url, options)
    except (OSError, ValueError) as error:
        raise NoReply(explained(service, error)) from None


def within_deadline(method: str, url: str, options: Mapping[str, Any]) -> HttpReply:
    """A socket's timeout starts again with every byte, so it alone would let a reply drip on."""
    reply: Future[HttpReply] = Future()

    def fetch() -> None:
        try:
            reply.set_result(exchange(method, url, options))
        except Exception as error:
            reply.set_exception(error)

    Thread(target=fetch, daemon=True).start()
    if not wait([reply], SECONDS).done:
        raise TimeoutError
    return reply.result()


def exchange(method: str, url: str, options: Mapping[str, Any]) -> HttpReply:
    with requests.Session() as session:
        # A request for this computer must not leave it through a proxy.
        session.trust_env = not is_loopback(url)
        session.headers["User-Agent"] = f"wordle-pg/{__version__}"
        # An address that is silent leaves time to try the host's next one.
        timeout = (SECONDS / 2, SECONDS * 2)
        with session.request(
            method, url, timeout=timeout, allow_redirects=False, stream=True, **options
        ) as response:
            headers = {name.lower(): value for name, value in response.headers.items()}
            return HttpReply(response.status_code, headers, json_object(body_of(response)))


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


def explained(service: str, error: Exception) -> str:
    cause = error.args[0] if error.args else None
    if isinstance(error, TimeoutError | requests.Timeout):
        return f"Timed out: {service} did not answer."
    if isinstance(error, PROXY_TROUBLE):
        return f"Cannot reach {service} through your proxy. A SOCKS proxy needs PySocks installed."
    if type(error) is OSError and "CA certificate bundle" in str(error):
        return "Cannot find the certificates. Check REQUESTS_CA_BUNDLE and CURL_CA_BUNDLE."
    if not isinstance(cause, MaxRetryError):
        return f"The connection to {service} was cut off or garbled."
    if not isinstance(cause.reason, SSLError):
        return f"Cannot reach {service}. Check your internet connection."
    if "CERTIFICATE_VERIFY_FAILED" in str(cause.reason):
        return f"The certificate of {service} is not trusted. Check your clock and proxy."
    return f"The secure connection to {service} failed."


def merged(environment: Mapping[str, str], env_texts: Sequence[str]) -> dict[str, str]:
    """Each name takes its first value that is not blank. A `$` in a key is only a character."""
    files = [dotenv_values(stream=StringIO(text), interpolate=False) for text in env_texts]
    sources: list[Mapping[str, str | None]] = [*reversed(files), environment]
    pairs = ((name, (value or "").strip()) for source in sources for name, value in source.items())
    return {name: value for name, value in pairs if value}
