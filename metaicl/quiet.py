"""Keeping what transformers and the Hub's client say off standard error."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from transformers.utils.logging import set_tqdm_hook


@contextmanager
def quietly() -> Iterator[None]:
    """Hide the bars that transformers draws, even off a terminal, while it reads or writes."""
    previous = set_tqdm_hook(lambda bar, args, opts: bar(*args, **opts | {"disable": True}))
    try:
        yield
    finally:
        set_tqdm_hook(previous)


@contextmanager
def without_warnings() -> Iterator[None]:
    """For a caller that checks what was loaded, and says so itself if that matters."""
    loggers = [logging.getLogger(name) for name in ("transformers", "huggingface_hub")]
    levels = [logger.level for logger in loggers]
    for logger in loggers:
        logger.setLevel(logging.ERROR)
    try:
        yield
    finally:
        for logger, level in zip(loggers, levels, strict=True):
            logger.setLevel(level)


def unloaded_weights(report: Mapping[str, Any]) -> set[str]:
    """From `output_loading_info`, in place of the table that is hidden."""
    return {*report["missing_keys"], *(key for key, *_ in report["mismatched_keys"])}
