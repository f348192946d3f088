"""Runs: a folder that transformers opens, with a record of how it was trained and a model card."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, get_args

import numpy as np
import torch
from torch import Tensor
from transformers import (
    MODEL_FOR_MASKED_LM_MAPPING,
    AutoModelForCausalLM,
    PreTrainedConfig,
    PreTrainedModel,
    PreTrainedTokenizerBase,
)
from transformers.pytorch_utils import Conv1D

from metaicl.data.tables import read_rows
from metaicl.digests import fingerprint
from metaicl.errors import InputError, located
from metaicl.hardware import CPU, has_native_bf16
from metaicl.pretrained import (
    blank_network,
    context_length,
    load_config,
    load_network,
    load_tokenizer,
    model_file,
    model_name,
    opening,
    quietly,
    require_finite,
)
from metaicl.results.records import Training
from metaicl.settings import Precision
from metaicl.text.cards import model_card
from metaicl.text.settings import META_TRAINED, Format
from metaicl.training.run_folder import METRICS, RunFolder

RECORD, CARD = "metaicl.json", "README.md"
_ADAPTER = "adapter_model.safetensors"
_DTYPES = {"fp32": torch.float32, "bf16": torch.bfloat16, "fp16": torch.float16}
BASE_WEIGHTS = "the model's weights"
"""The key, in a record's `data`, of the fingerprint of what training started from."""


@dataclass(frozen=True)
class ModelSource:
    """A run or any other decoder, checked and described, with its weights not yet read."""

    name: str
    record: Mapping[str, Any]
    """Empty for a plain model."""
    format: Format
    """What a run was trained in, with nothing given for a plain model."""
    context: int
    base: str | None
    """For an adapter, the model that it changes."""
    trust_remote_code: bool
    config: PreTrainedConfig
    """For an adapter, its base's."""

    @classmethod
    def find(cls, model: object, trust_remote_code: bool = False) -> Self:
        name = model_name(model)
        path = model_file(name, RECORD)
        record = RunFolder(path.parent, RECORD).finished_record() if path else {}
        with located(path):
            format = Format.among(record)
        base = _adapter_base(name)
        config = load_config(base or name, trust_remote_code)
        # transformers would open BERT as a decoder too, with every token seeing the future.
        if config.is_encoder_decoder or type(config) in MODEL_FOR_MASKED_LM_MAPPING:
            raise InputError(f"{name!r} is a {config.model_type} model, and we need a decoder")
        return cls(name, record, format, context_length(config), base, trust_remote_code, config)

    @property
    def is_ours(self) -> bool:
        return self.name == META_TRAINED

    def training(self) -> Training | None:
        """What a report says about how a run came to be."""
        if not self.record:
            return None
        settings, path = self.record.get("settings", {}), model_file(self.name, METRICS)
        rows = read_rows(path, ["loss"]) if path else ()
        points = np.array([(row["step"], float(str(row["loss"]))) for _, row in rows])
        stretches = np.array_split(points, min(len(points) // 4 + 1, 200)) if len(points) else []
        return Training(
            base_model=settings.get("model") or self.record["base_model"],
            tasks=list(self.record.get("tasks", ())),
            settings=settings,
            losses=[stretch.mean(0).tolist() for stretch in stretches],
        )

    def tokenizer(self) -> PreTrainedTokenizerBase:
        is_bare = self.base and not model_file(self.name, "tokenizer_config.json")
        return load_tokenizer(str(self.base) if is_bare else self.name, self.trust_remote_code)

    def precision(self, precision: Precision, device: torch.device) -> Precision:
        """What it scores in. Unless it was published in bf16, that can move a score by a nat."""
        if precision not in get_args(Precision):
            raise InputError(f"precision is {precision!r}; give {', '.join(get_args(Precision))}")
        suits_bf16 = (
            self.config.dtype == torch.bfloat16 and device != CPU and has_native_bf16(device)
        )
        # Ours is small, and in fp32 no row's probabilities depend on the other rows.
        is_exact = self.is_ours or self.format.protocol == "paper"
        usual: Precision = "bf16" if suits_bf16 and not is_exact else "fp32"
        return usual if precision == "auto" else precision

    def blank(self) -> tuple[PreTrainedModel, PreTrainedTokenizerBase]:
        """What `load` gives, but with weights that are still to be filled in."""
        name = self.base or self.name
        return blank_network(name, AutoModelForCausalLM, self.trust_remote_code), self.tokenizer()

    def load(
        self, device: torch.device = CPU, precision: Precision = "fp32"
    ) -> tuple[PreTrainedModel, PreTrainedTokenizerBase]:
        """An adapter comes merged into its base."""
        dtype = _DTYPES[self.precision(precision, device)]
        # A base is checked against the weights that the adapter was trained on, so none is rounded.
        read_as = torch.float32 if self.base and dtype != self.config.dtype else dtype
        name, trust = self.base or self.name, self.trust_remote_code
        network = load_network(name, AutoModelForCausalLM, trust, device, read_as)
        if self.base:
            trained_on = self.record.get("data", {}).get(BASE_WEIGHTS)
            if trained_on and trained_on != weights_fingerprint(network):
                raise InputError(f"{self.base} has changed since {self.name} was trained on it")
            network = _merge_adapter(network, self.name)
            for weight in network.parameters():  # not the buffers: rotations need fp32
                weight.data = weight.data.to(dtype)
        tokenizer = self.tokenizer()
        if tokenizer.vocab_size > len(network.get_input_embeddings().get_parameter("weight")):
            raise InputError(
                f"the tokeniser of {self.name!r} has more tokens than the model has embeddings"
            )
        return network.eval(), tokenizer


def add_adapter(network: PreTrainedModel, rank: int) -> None:
    """Freeze the network, and give each linear layer a trainable update of low rank."""
    from peft import LoraConfig  # slow to import

    base = Path(str(network.name_or_path))
    if base.is_dir():  # the adapter must find its base from any folder
        network.name_or_path = str(base.resolve())
    config = LoraConfig(
        task_type="CAUSAL_LM",
        r=rank,
        lora_alpha=2 * rank,
        target_modules="all-linear",
        fan_in_fan_out=any(isinstance(module, Conv1D) for module in network.modules()),
    )
    try:
        network.add_adapter(config)
    except ValueError as error:
        raise InputError(f"--lora cannot adapt this model: {error}") from None


def _adapter_base(name: str) -> str | None:
    """The model that `name` is an adapter for, or None if it is a whole model."""
    path = model_file(name, "adapter_config.json")
    if path is None:
        return None
    with opening(name):
        config = json.loads(path.read_bytes())
        if config["peft_type"] != "LORA" or not model_file(name, _ADAPTER):
            raise InputError(f"the adapter {name!r} is not LoRA in safetensors")
        return str(config["base_model_name_or_path"])


def _merge_adapter(network: PreTrainedModel, name: str) -> PreTrainedModel:
    from peft import PeftModel

    folder = Path(str(model_file(name, _ADAPTER))).parent  # PEFT prefers this file to a pickle
    with opening(name):
        merged: PreTrainedModel = PeftModel.from_pretrained(
            network, folder, torch_device=str(network.device)
        ).merge_and_unload()
    require_finite(merged, name)
    return merged.requires_grad_()


def weights_fingerprint(network: PreTrainedModel) -> str:
    return fingerprint("", dict(network.named_parameters()), in_fp32=True)


def model_fingerprint(network: PreTrainedModel, tokenizer: PreTrainedTokenizerBase) -> str:
    """Of all that decides a model's scores, wherever its files lie."""
    return fingerprint(setup_fingerprint(network, tokenizer), network.state_dict())


def setup_fingerprint(network: PreTrainedModel, tokenizer: PreTrainedTokenizerBase) -> str:
    config = network.config.to_diff_dict() | {"transformers_version": None}
    backend = getattr(tokenizer, "backend_tokenizer", None)
    words = backend.to_str() if backend else json.dumps(sorted(tokenizer.get_vocab().items()))
    return fingerprint(f"{json.dumps(config, sort_keys=True)}{words}{tokenizer.bos_token_id}", {})


def write_model(
    network: PreTrainedModel,
    tokenizer: PreTrainedTokenizerBase,
    folder: Path,
    weights: dict[str, Tensor] | None,
    record: Mapping[str, Any],
) -> None:
    """All of a run but its record. `weights` stand in for the network's, which FSDP shards."""
    with quietly(), _without_base(network, folder):
        network.save_pretrained(folder, state_dict=weights)
        tokenizer.save_pretrained(folder)
    model_card(record).save(folder / CARD)


@contextmanager
def _without_base(network: PreTrainedModel, folder: Path) -> Iterator[None]:
    """PEFT asks the Hub about an adapter's base as it saves, which stalls without a network."""
    adapters = getattr(network, "peft_config", {}).values()
    bases = [(adapter, adapter.base_model_name_or_path) for adapter in adapters]
    for adapter in adapters:
        adapter.base_model_name_or_path = None
    yield
    for adapter, base in bases:
        adapter.base_model_name_or_path = base
        adapter.save_pretrained(folder)
