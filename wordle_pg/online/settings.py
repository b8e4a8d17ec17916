"""Keys and addresses: from the environment, else from `.env` files."""

from collections.abc import Mapping, Sequence
from io import StringIO

from dotenv import dotenv_values


def merged(environment: Mapping[str, str], env_texts: Sequence[str]) -> dict[str, str]:
    """Each name takes its first value that is not blank. A `$` in a key is only a character."""
    files = [dotenv_values(stream=StringIO(text), interpolate=False) for text in env_texts]
    sources: list[Mapping[str, str | None]] = [*reversed(files), environment]
    pairs = ((name, (value or "").strip()) for source in sources for name, value in source.items())
    return {name: value for name, value in pairs if value}
