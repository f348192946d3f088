"""Meta-training: a split and a recipe in, a run out. Fine-tuning is a small case of it."""

import copy
from collections.abc import Sequence
from functools import partial
from os import PathLike, fspath
from pathlib import Path
from typing import Any

import torch
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from metaicl.data.collection import Collection, TextTask
from metaicl.data.examples import Example
from metaicl.data_prep.loading import DataFlags
from metaicl.digests import digest_of
from metaicl.errors import InputError
from metaicl.hardware import seeded
from metaicl.pretrained import is_quantised
from metaicl.progress import note
from metaicl.text.engine.decoder import Decoder
from metaicl.text.engine.layers import freeze_first_layers
from metaicl.text.readers.language_model import LanguageModel
from metaicl.text.runs import (
    BASE_WEIGHTS,
    RECORD,
    ModelSource,
    add_adapter,
    setup_fingerprint,
    weights_fingerprint,
    write_model,
)
from metaicl.text.settings import Format, Recipe, Trial
from metaicl.text.train.episodes import PromptedEpisodes, hold_out
from metaicl.text.train.objective import InContextLearner, Objective
from metaicl.training.functions import definition, function_name
from metaicl.training.launch import accelerating, hardware_line, is_sharded, on_main_process
from metaicl.training.loop import fit, note_saved
from metaicl.training.run_folder import LOGS, RunFolder
from metaicl.training.state import TrainingState


def train(
    *,
    split: str | PathLike[str],
    data: str | PathLike[str] | None = None,
    mirror: str | PathLike[str] | None = None,
    skip_missing: bool = False,
    output: str | PathLike[str] | None = None,
    recipe: str | PathLike[str] = "default",
    overwrite: bool = False,
    device: str | torch.device | None = None,
    trust_remote_code: bool = False,
    objective: Objective | None = None,
    **settings: Any,
) -> Path:
    """Meta-train a model on a split's training tasks, and return the folder of the run.

    The keywords are the flags of `metaicl train`, with underscores.

    Args:
        objective: Your own loss, from an episode's logits. See docs/training.md.
        settings: Any of the recipe's, such as `model`, `steps` or `learning_rate`.
    """
    if objective is not None and not callable(objective):
        raise InputError(f"objective must be a function, not {type(objective).__name__}")
    given = {name: fspath(v) if isinstance(v, PathLike) else v for name, v in settings.items()}
    chosen = Recipe.named(fspath(recipe)).overridden_by(Recipe.parse(given))
    data, mirror = (Path(place).expanduser() if place else None for place in (data, mirror))
    source = DataFlags(split=fspath(split), data=data, mirror=mirror, skip_missing=skip_missing)
    path = Path(output or Path("runs", Path(split).stem)).expanduser()
    folder = RunFolder(path, RECORD, overwrite)
    folder.require_trainable()
    model = ModelSource.find(chosen.model, trust_remote_code)
    if path.resolve() in (Path(name).resolve() for name in (model.name, model.base) if name):
        raise InputError(f"{path} holds the model to start from; choose another --output")
    chosen = chosen.continuing(model.format)
    # Before the processes join up: they would time out while one of them prepares the tasks.
    _meta_train(source.load("train", chosen.protocol), model, chosen, folder, device, objective)
    return path


def _meta_train(
    collection: Collection,
    model: ModelSource,
    recipe: Recipe,
    folder: RunFolder,
    device: str | torch.device | None,
    objective: Objective | None,
) -> None:
    if recipe.lora and model.base:
        raise InputError(f"{model.name} is itself an adapter; `metaicl merge` it first")
    if is_quantised(model.config):
        raise InputError(f"{model.name} is quantised, so it can score but cannot be trained")
    with accelerating(recipe, device, folder.path / LOGS) as accelerator:
        # Under FSDP the main process reads the weights, and hands each of the others its shards.
        waits = is_sharded(accelerator) and not accelerator.is_main_process
        network, tokenizer = model.blank() if waits else model.load()
        data = on_main_process(
            accelerator, partial(fingerprints, collection, recipe, network, tokenizer)
        )
        if objective is not None:
            data["the objective"] = digest_of([function_name(objective), definition(objective)])
        with seeded(recipe.seed):
            learner = _learner(network, tokenizer, collection, recipe, objective)
        if is_sharded(accelerator) and not learner.decoder.honours_tree:
            raise InputError(
                "FSDP needs equally many passes on every process, and a "
                f"{network.config.model_type} model takes one a sequence; use DDP"
            )
        with folder.open(recipe, data, accelerator) as run:
            reports = learner.episodes.task_reports.values()
            rows = f"{sum(report['rows'] for report in reports):,} rows of {len(reports)} tasks"
            note(f"Training on {rows} ({hardware_line(accelerator)})")
            state = fit(learner, recipe, accelerator, run)
            facts = {**_facts(learner, state), "skipped": list(collection.skipped)}
            run.finish(state, "decoder.network.", facts, partial(write_model, network, tokenizer))
    note_saved(folder.path, state)


def _learner(
    network: PreTrainedModel,
    tokenizer: PreTrainedTokenizerBase,
    collection: Collection,
    recipe: Recipe,
    objective: Objective | None,
) -> InContextLearner:
    """With only those weights trainable that the recipe trains."""
    if recipe.lora:
        add_adapter(network, recipe.lora_rank)
    if recipe.frozen:
        freeze_first_layers(network, recipe.frozen)
    decoder = Decoder(network)
    tasks, held_out = hold_out(collection, recipe)
    episodes = PromptedEpisodes(tasks, recipe, tokenizer, decoder.context)
    scoring = recipe.model_copy(update={"loss": "options", "mix": "even", "queries": 12})
    unseen = PromptedEpisodes(held_out, scoring, tokenizer, decoder.context) if held_out else None
    return InContextLearner(decoder, episodes, recipe, unseen, objective)


def _facts(learner: InContextLearner, state: TrainingState) -> dict[str, Any]:
    """What the run's record says besides its settings."""
    counted = learner.counts([])
    facts = {
        **learner.recipe.model_dump(include=set(Format.model_fields)),
        "objective": function_name(learner.objective),
        "trained_on": {name: sum(step[name] for step in state.history) for name in counted},
        "tasks": learner.episodes.task_reports,
    }
    if learner.held_out:
        facts["validation"] = {"tasks": list(learner.held_out.task_reports)}
    return facts


def fingerprints(
    collection: Collection,
    recipe: Recipe,
    network: PreTrainedModel,
    tokenizer: PreTrainedTokenizerBase,
) -> dict[str, str]:
    """Of all that a run reads, by the names that a refusal to resume gives them."""
    data = {f"task {task.name}": task.fingerprint() for task in collection.tasks}
    data[BASE_WEIGHTS] = weights_fingerprint(network)
    data["the model's config or tokeniser"] = setup_fingerprint(network, tokenizer)
    if recipe.instructions:
        data["the instructions"] = digest_of(collection.instructions())
    if held_out := hold_out(collection, recipe)[1]:
        data["the tasks held out"] = ", ".join(task.name for task in held_out)
    return data


def finetuned(
    model: LanguageModel, examples: Sequence[Example], instruction: str, trial: Trial
) -> LanguageModel:
    """A trained copy: the baseline that learns a target task by gradient steps on its examples.

    This is meta-training on one task, with no demonstrations.
    """
    recipe = Recipe(
        **model.format.model_dump(),
        k=0,
        instructions=True,
        queries=len(examples),
        batch_size=1,
        steps=trial.finetune_steps,
        learning_rate=trial.finetune_rate,
    )
    decoder = Decoder(copy.deepcopy(model.decoder.network))
    device = decoder.network.device
    task = TextTask("the examples", examples, [], is_classification=False, instruction=instruction)
    episodes = PromptedEpisodes([task], recipe, model.tokenizer, decoder.context)
    learner = InContextLearner(decoder, episodes, recipe)
    learner.rate_flag, learner.memory_advice = "--finetune-rate", "lower --k"
    with accelerating(recipe, device) as accelerator:
        fit(learner, recipe, accelerator)
        accelerator.free_memory()
    return LanguageModel(decoder.only_score(device), model.tokenizer, model.format)
