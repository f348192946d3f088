"""A saved classifier's folder, for text or photos: a record, its vectors and a card. No pickle."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import xxhash

from metaicl.errors import InputError
from metaicl.storage import read_record, replacing, require_replaceable, staged, write_record

RECORD, CARD = "classifier.json", "README.md"
_VERSION = 1

Kind = Literal["text", "photos"]


def write_folder(
    folder: Path,
    fields: Mapping[str, Any],
    vectors: bytes,
    card: str,
    job: object,
    *,
    overwrite: bool,
) -> None:
    """The record comes last, and names its vectors, so a kill leaves the old or the new."""
    require_saveable(folder, job, overwrite=overwrite)
    name = name_of(vectors)
    with staged(folder / name) as draft:
        draft.write_bytes(vectors)
    with replacing(folder / CARD, job, overwrite=overwrite) as draft:
        draft.write_text(card, encoding="utf-8")
    with replacing(folder / RECORD, job, overwrite=overwrite) as draft:
        write_record(draft, _VERSION, {"vectors": name, **fields})
    for old in set(folder.glob(f"vectors-{'?' * 16}.safetensors")) - {folder / name}:
        old.unlink()


def read_folder(folder: Path, kind: Kind) -> tuple[dict[str, Any], bytes]:
    if not (folder / RECORD).is_file():
        raise InputError(f"{folder} is not a saved classifier: it has no {RECORD}")
    record = read_record(folder / RECORD, _VERSION)
    if (found := record.get("for", "text")) != kind:
        raise InputError(f"{folder} is a classifier for {found}, and not for {kind}")
    with undamaged(folder):
        vectors = (folder / Path(record["vectors"]).name).read_bytes()
        if name_of(vectors) != record["vectors"]:
            raise ValueError(f"{record['vectors']} has changed")
    return record, vectors


def name_of(vectors: bytes) -> str:
    return f"vectors-{xxhash.xxh3_64_hexdigest(vectors)}.safetensors"


def require_saveable(folder: Path, job: object, *, overwrite: bool) -> None:
    for name in (RECORD, CARD):
        require_replaceable(folder / name, job, overwrite=overwrite)


@contextmanager
def undamaged(folder: Path | None) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (OSError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise InputError(f"the classifier in {folder} is damaged: {error}") from None
