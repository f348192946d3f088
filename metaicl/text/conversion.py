"""Making a whole run from weights in another form: an adapter, or the original's `model.pt`."""

import os
import pickle
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers import AutoModelForCausalLM, PreTrainedModel, PreTrainedTokenizerBase

from metaicl.errors import InputError
from metaicl.hardware import choose_device
from metaicl.pretrained import build_network, require_finite
from metaicl.settings import Protocol
from metaicl.storage import is_clutter, require_writable, staged, write_record
from metaicl.text.runs import RECORD, ModelSource, write_model
from metaicl.text.settings import Format, ModelMethod, Separators
from metaicl.training.run_folder import FORMAT_VERSION

StrPath = str | os.PathLike[str]

# Older versions of transformers saved GPT-2's and GPT-J's causal masks among the weights.
_MASK = re.compile(r"\.attn\.(masked_)?bias$")


def merge(
    run: StrPath, *, output: StrPath, device: str = "cpu", trust_remote_code: bool = False
) -> Path:
    """Fold a LoRA run into its base model. Returns the folder of a run that stands alone."""
    adapter, output = ModelSource.find(run, trust_remote_code), Path(output).expanduser()
    if not adapter.base:
        raise InputError(f"{adapter.name} is a whole model already, and has no adapter to merge")
    _require_unused(output)
    facts = {**adapter.record, **adapter.format.given(), "merged_from": adapter.name}
    facts["base_model"] = adapter.base
    return _save(*adapter.load(choose_device(device)), facts, output)


def convert(
    file: StrPath,
    *,
    base_model: StrPath,
    method: ModelMethod,
    output: StrPath,
    separators: Separators = "newline",
    protocol: Protocol = "paper",
    device: str = "cpu",
    trust_remote_code: bool = False,
) -> Path:
    """Turn a state dict into a run. `base_model` gives only the architecture and the tokeniser."""
    format = Format.parse({"method": method, "separators": separators, "protocol": protocol})
    base = ModelSource.find(base_model, trust_remote_code)
    path, output = Path(file).expanduser(), Path(output).expanduser()
    _require_unused(output)
    place, weights = choose_device(device), _read_tensors(path)
    network, unfit, spare = build_network(
        base.name, AutoModelForCausalLM, weights, trust_remote_code
    )
    if names := unfit | spare:
        raise InputError(
            f"{path} does not fit the base model {base.name}: {min(names)} is missing, extra or "
            "of another shape"
        )
    require_finite(network.to(place), str(path))
    facts = {**format.model_dump(), "converted_from": path.name, "base_model": base.name}
    return _save(network, base.tokenizer(), facts, output)


def _require_unused(folder: Path) -> None:
    if folder.is_file() or not all(map(is_clutter, folder.glob("*"))):
        raise InputError(f"{folder} already exists; choose another --output, or remove it")
    require_writable(folder)


def _read_tensors(path: Path) -> dict[str, Tensor]:
    try:
        weights = torch.load(path, map_location="cpu", weights_only=True)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except (pickle.UnpicklingError, RuntimeError, EOFError, LookupError, ValueError):
        weights = None
    if not isinstance(weights, dict) or not all(
        isinstance(name, str) and isinstance(weight, Tensor) for name, weight in weights.items()
    ):
        raise InputError(f"{path} is damaged, or holds something other than a dict of tensors")
    # DistributedDataParallel puts "module." before every name.
    return {n.removeprefix("module."): w for n, w in weights.items() if not _MASK.search(n)}


def _save(
    network: PreTrainedModel,
    tokenizer: PreTrainedTokenizerBase,
    facts: Mapping[str, Any],
    output: Path,
) -> Path:
    with staged(output) as draft:
        write_model(network, tokenizer, draft, None, facts)
        files = sorted(entry.name for entry in draft.iterdir())
        write_record(draft / RECORD, FORMAT_VERSION, {**facts, "finished": True, "files": files})
        for clutter in filter(is_clutter, output.glob("*")):
            clutter.unlink()
    return output
