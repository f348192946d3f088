"""The models that a predictor holds. A default is loaded when a method first needs it."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any

import torch

from metaicl.errors import InputError
from metaicl.settings import Precision
from metaicl.text import settings
from metaicl.text.engine.decoder import Decoder
from metaicl.text.readers.language_model import LanguageModel
from metaicl.text.readers.sentences import SentenceEncoder
from metaicl.text.runs import ModelSource
from metaicl.text.settings import Format


class Models:
    def __init__(
        self,
        chosen: LanguageModel | bool,
        device: torch.device,
        trust_remote_code: bool = False,
        precision: Precision = "auto",
    ) -> None:
        """`chosen` is the user's language model, or whether to use each method's default."""
        self.chosen, self._device, self._trust_remote_code = chosen, device, trust_remote_code
        self._precision = precision
        self.format = chosen.format if isinstance(chosen, LanguageModel) else Format()
        self._loaded: dict[tuple[str, str], Any] = {}
        self._loading = threading.Lock()

    def language_model(self, format: Format) -> LanguageModel:
        if isinstance(self.chosen, LanguageModel):
            return self.chosen
        if not self.chosen:
            raise InputError(
                "the language model is turned off, but it is needed for direct, channel and "
                "calibrated, and for inputs whose options are not the labels"
            )
        return self._default(format.default_model)

    def writer(self) -> LanguageModel:
        """For free-form answers, for which our meta-trained model was not made."""
        if isinstance(self.chosen, LanguageModel) and not self.chosen.is_ours:
            return self.chosen
        if not self.chosen:
            raise InputError("the language model is turned off, but it is needed to write answers")
        return self._default(settings.WRITER)

    def encoder(self, name: str) -> SentenceEncoder:
        arguments = name, self._device, self._trust_remote_code
        return self._once("encoder", name, lambda: SentenceEncoder.load(*arguments))

    def _default(self, name: str) -> LanguageModel:
        load = partial(load_language_model, name, self._device, precision=self._precision)
        return self._once("model", name, load)

    def _once[Loaded](self, kind: str, name: str, load: Callable[[], Loaded]) -> Loaded:
        # A model that is first needed in the middle of scoring must still have ordinary tensors.
        with self._loading, torch.inference_mode(False):
            if (kind, name) not in self._loaded:
                self._loaded[kind, name] = load()
            loaded: Loaded = self._loaded[kind, name]
        return loaded


def load_language_model(
    name: object,
    device: torch.device,
    trust_remote_code: bool = False,
    precision: Precision = "auto",
) -> LanguageModel:
    source = ModelSource.find(name, trust_remote_code)
    network, tokenizer = source.load(device, precision)
    decoder = Decoder(network).only_score(device)
    return LanguageModel(decoder, tokenizer, source.format, source.is_ours)
