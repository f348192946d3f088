"""Hashes of values and of files, to name them or to tell that they have changed."""

import hashlib
from pathlib import Path


def digest_of(value: object, length: int | None = None) -> str:
    """Of anything whose repr is the same in every process."""
    return hashlib.sha256(repr(value).encode()).hexdigest()[:length]


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
