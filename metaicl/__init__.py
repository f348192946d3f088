"""Teach a language model to learn new tasks from a few examples in its prompt."""

from typing import TYPE_CHECKING

from metaicl.errors import InputError

if TYPE_CHECKING:
    from metaicl.text.prediction import Prediction
    from metaicl.text.predictor import Predictor, predict

__all__ = ["InputError", "Prediction", "Predictor", "predict"]


def __getattr__(name: str) -> object:
    # torch takes seconds to import, which `metaicl --help` should not wait for.
    if name in __all__:
        from metaicl.text import predictor

        return getattr(predictor, name)
    raise AttributeError(f"module 'metaicl' has no attribute {name!r}")
