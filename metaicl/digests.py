"""Hashes of values, files and weights, to name them or to tell that they have changed."""

import hashlib
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

import xxhash

if TYPE_CHECKING:
    from torch import Tensor


def digest_of(value: object, length: int | None = None) -> str:
    """Of anything whose repr is the same in every process."""
    return hashlib.sha256(repr(value).encode()).hexdigest()[:length]


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def code_fingerprint(package: Path = Path(__file__).parent) -> str:
    """Of every file of the package that an answer may use, and of the libraries that compute."""
    unused = {"cli", "demo", "results", "__pycache__"}
    names = sorted(path.relative_to(package) for path in package.rglob("[!.]*") if path.is_file())
    files = [(n.parts, file_hash(package / n)) for n in names if unused.isdisjoint(n.parts)]
    return digest_of([files, *map(version, ("numpy", "tokenizers", "torch", "transformers"))])


def fingerprint(text: str, tensors: Mapping[str, "Tensor"], *, in_fp32: bool = False) -> str:
    import torch  # the command line imports this module, and must not wait for torch

    digest = xxhash.xxh3_128(text.encode())
    for name, given in sorted(tensors.items()):
        tensor = given.float() if in_fp32 else given
        digest.update(f"{name}{tensor.dtype}{tuple(tensor.shape)}".encode())
        digest.update(tensor.detach().cpu().reshape(-1).view(torch.uint8).numpy().data)
    return digest.hexdigest()
