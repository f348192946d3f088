"""Libraries that one feature needs, and that a plain install leaves out."""

from importlib.util import find_spec

from metaicl.errors import InputError

LIBRARIES = {"lora": "peft", "metrics": "evaluate", "plots": "matplotlib"}
"""By the name of their extra in pyproject.toml."""


def has_extra(extra: str) -> bool:
    return find_spec(LIBRARIES[extra]) is not None


def require_extra(extra: str, feature: str) -> None:
    if not has_extra(extra):
        raise InputError(f"{feature} needs the `{extra}` extra: pip install {LIBRARIES[extra]}")
