"""Runs: a folder with a network's weights, the record of its training, and its learning curve."""

import os
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load, save_file
from torch import Tensor, nn

from metaicl.errors import InputError, located
from metaicl.hardware import choose_device
from metaicl.training.run_folder import RunFolder
from metaicl.vision.maml.networks import build_network
from metaicl.vision.settings import Recipe

RECORD = "metaicl-vision.json"
WEIGHTS = "model.safetensors"


@dataclass(frozen=True)
class Run:
    network: nn.Sequential
    recipe: Recipe
    classes: tuple[str, ...]
    """Those that it was trained on."""


def write_weights(folder: Path, weights: dict[str, Tensor], record: object) -> None:
    # Copies, since safetensors refuses weights that are tied or not contiguous.
    save_file({name: w.contiguous().clone() for name, w in weights.items()}, folder / WEIGHTS)


def load_run(folder: str | os.PathLike[str], device: str | torch.device | None = None) -> Run:
    folder = Path(folder).expanduser()
    if not (folder / RECORD).is_file():
        raise InputError(f"{folder} is not a run of `metaicl vision train`: it has no {RECORD}")
    record = RunFolder(folder, RECORD).finished_record()
    if "dataset" not in record.get("settings", {"dataset"}):
        raise InputError(f"{folder} is from `meta_train`; load its {WEIGHTS} into your own module")
    try:
        with located(folder / RECORD), torch.device("meta"):  # no random numbers are spent
            recipe = Recipe.among(record["settings"])
            run = Run(build_network(recipe), recipe, tuple(record["classes"]))
        weights = load((folder / WEIGHTS).read_bytes())  # mapped, they would change with the file
        run.network.load_state_dict(weights, assign=True)
    except (KeyError, OSError, RuntimeError, SafetensorError) as error:
        raise InputError(f"the run {folder} is damaged: {error!r}") from None
    if damaged := [name for name, weight in weights.items() if not weight.isfinite().all()]:
        raise InputError(f"the run {folder} is damaged: its weight {min(damaged)} is not finite")
    run.network.to(choose_device(device))
    return run
