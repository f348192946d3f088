"""Meta-train what the combined method ships with: first the adapter, and then the head's prior."""

import json
import pickle
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import cyclopts
import numpy as np
import torch
from jobs.draws import interval
from meta_trained.development import development_episodes
from meta_trained.episodes import Episode, Episodes
from meta_trained.learners import (
    AdapterLearner,
    PriorLearner,
    Read,
    RememberingEncoder,
    head_logs,
    read_by_encoders,
    read_in_context,
)
from meta_trained.tasks import Task, merged, public_tasks, written_tasks
from peft import LoraConfig
from speed.common import print_header, print_row

from metaicl.classifier.prior import SHIPPED, Prior
from metaicl.digests import digest_of, file_hash
from metaicl.hardware import CPU, best_device, has_native_bf16
from metaicl.progress import note, progress
from metaicl.results.metrics import score
from metaicl.text import combination
from metaicl.text.engine.decoder import Decoder
from metaicl.text.models import load_language_model
from metaicl.text.readers.language_model import LanguageModel
from metaicl.text.runs import ModelSource
from metaicl.text.settings import META_TRAINED, WRITER, Format
from metaicl.training.launch import accelerating
from metaicl.training.loop import Learner, fit
from metaicl.training.schedule import Schedule

CACHE = Path("results/meta_trained")

_ADAPTED_LAYERS = range(6, 30)
_HELD_OUT = 0.2
_EPISODES_AT_ONCE = 16

Reads = list[dict[str, Read]]

app = cyclopts.App(help=__doc__)


@app.command
def adapter(
    *,
    data: Path,
    steps: int = 600,
    minutes: float | None = None,
    learning_rate: float = 8e-4,
    own_loss: float = 0.5,
    public_share: float = 0.3,
    output: Path = Path(META_TRAINED),
) -> None:
    """Train the adapter on the English tasks that are not held out for the prior.

    Args:
        minutes: Train for this long, in place of --steps.
        own_loss: The weight of the language model's own loss, beside the head's.
        public_share: Of the episodes. The others come from the written tasks.
    """
    tasks = [t for t in _tasks(data) if _is_english(t) and not _is_held_out(t)]
    episodes = Episodes(tasks, [0, 0, 4, 8, 8, 12, 16, 16], 16, 10, 0, public_share)
    network, tokenizer = ModelSource.find(WRITER).load(device := best_device())
    _halve_linear_layers(network, device)
    torch.manual_seed(0)
    projections = ["q", "k", "v", "o", "gate", "up", "down"]
    lora = LoraConfig(
        task_type="CAUSAL_LM",
        r=16,
        lora_alpha=16,
        target_modules=[f"{name}_proj" for name in projections],
        layers_to_transform=list(_ADAPTED_LAYERS),
    )
    network.add_adapter(lora)
    trained = [weight for weight in network.parameters() if weight.requires_grad]
    for weight in trained:
        weight.data = weight.data.float()
    model = LanguageModel(Decoder(network), tokenizer, Format())
    length = {"minutes": minutes} if minutes else {"steps": steps}
    learner = AdapterLearner(model, episodes, _encoders(), own_loss)
    _fit(learner, device, batch_size=8, learning_rate=learning_rate, **length)
    for weight in trained:  # which halves the file
        weight.data = weight.data.half()
    network.save_pretrained(output)


@app.command
def prior(
    *, data: Path, steps: int = 600, adapter: str = META_TRAINED, output: Path = SHIPPED
) -> None:
    """Learn the prior. The language models read only tasks that the adapter has not seen."""
    few, others = prior_episodes(data)
    reads = _with_models(few, adapter) + kept(by_encoders, others)
    pairs = list(zip(few + others, reads, strict=True))
    learner = PriorLearner(pairs + pairs[: len(few)])
    _fit(learner, CPU, steps=steps, batch_size=12, learning_rate=0.03)
    learner.prior.save(output)


@app.command
def develop(*, data: Path, jobs: Path, adapter: str = META_TRAINED, prior: Path = SHIPPED) -> None:
    """Score an adapter and a prior where choices are made, which is on no job's test rows.

    Args:
        jobs: A collection of labelling jobs, whose training rows join the `development` split.
    """
    names, episodes = zip(*development_episodes(data, jobs), strict=True)
    loaded, scores = Prior.load(prior), defaultdict(list)
    models = {combination.ANY_MODEL, combination.OUR_MODEL}
    for name, episode, reads in zip(names, episodes, _with_models(episodes, adapter), strict=True):
        for model in ("", combination.ANY_MODEL, combination.OUR_MODEL):
            chosen = {reader: reads[reader] for reader in reads if reader not in models - {model}}
            guesses = head_logs(episode, chosen, loaded).argmax(1).tolist()
            pair = (list(map(str, each)) for each in (episode.answers, guesses))
            scores[name].append(score("macro_f1", *pair))
    table = np.array([np.reshape(each, (-1, 3)).mean(0) for each in scores.values()])
    print_header("Macro-F1", "No language model", "Plain", "Meta-trained")
    for name, row in zip([*scores, "Mean"], [*table, table.mean(0)], strict=True):
        print_row(name, *(f"{figure:.1f}" for figure in row))
    print(f"\nMeta-training's step: {interval(table[:, 2] - table[:, 1])}")


def prior_episodes(data: Path) -> tuple[list[Episode], list[Episode]]:
    """Those that the language models read too, and the others."""
    tasks = _tasks(data)
    unseen = [task for task in tasks if _is_english(task) and _is_held_out(task)]
    foreign = [task for task in tasks if not _is_english(task)]
    tasks += merged([task for task in tasks if not task.is_public]) + merged(foreign)
    few = Episodes(unseen, [0, 0, 4, 16, 16, 16, 16, 48], queries=16, labels=24, seed=2)
    sizes = [0, 4, 16, 16, 16, 32, 64, 128]
    anywhere, abroad = (Episodes(some, sizes, 32, 64, seed=1) for some in (tasks, foreign))
    others = [anywhere[n] for n in range(500)] + [abroad[n] for n in range(200)]
    return [few[number] for number in range(400)], others


def kept[T](read: Callable[..., T], episodes: Sequence[Episode], *model: str) -> T:
    """Reading takes most of the time. Empty the cache after a change to a reader."""
    files = [[file_hash(path) for path in sorted(Path(m).glob("adapter_*"))] or m for m in model]
    path = CACHE / f"{digest_of([read.__name__, list(episodes), files], 16)}.pickle"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(read(episodes, *model)))
    found: T = pickle.loads(path.read_bytes())
    return found


def by_encoders(episodes: Sequence[Episode]) -> Reads:
    encoders = _encoders()
    reads = (each for some in _in_turns(episodes) for each in read_by_encoders(some, encoders))
    return [{name: read.compact() for name, read in each.items()} for each in reads]


@torch.no_grad()
def in_context(episodes: Sequence[Episode], name: str) -> list[Read]:
    model = load_language_model(name, best_device(), precision="fp32")
    return [read.compact() for some in _in_turns(episodes) for read in read_in_context(some, model)]


def _with_models(episodes: Sequence[Episode], adapter: str) -> Reads:
    reads = kept(by_encoders, episodes)
    for reader, name in {combination.OUR_MODEL: adapter, combination.ANY_MODEL: WRITER}.items():
        for others, own in zip(reads, kept(in_context, episodes, name), strict=True):
            others[reader] = own
    return reads


def _in_turns(episodes: Sequence[Episode]) -> Iterator[Sequence[Episode]]:
    for start in progress(range(0, len(episodes), _EPISODES_AT_ONCE)):
        yield episodes[start : start + _EPISODES_AT_ONCE]


def _tasks(data: Path) -> list[Task]:
    return written_tasks() + public_tasks(data)


def _is_english(task: Task) -> bool:
    return combination.english().is_language_of([row.input for row in task.rows])


def _is_held_out(task: Task) -> bool:
    return zlib.crc32(task.name.encode()) < _HELD_OUT * 2**32


def _halve_linear_layers(network: torch.nn.Module, device: torch.device) -> None:
    """The base was published in bf16, so nothing is lost, and no pass has to convert it."""
    for name, module in network.named_modules():
        if name.endswith("_proj") and has_native_bf16(device):
            module.bfloat16()


def _encoders() -> list[RememberingEncoder]:
    names = combination.MULTILINGUAL, combination.ENGLISH
    return [RememberingEncoder.load(name, best_device()) for name in names]


def _fit(learner: Learner, device: torch.device, **settings: object) -> None:
    schedule = Schedule.parse(settings | {"precision": "fp32"})
    with accelerating(schedule, device) as accelerator:
        state = fit(learner, schedule, accelerator)
    tenths = torch.tensor([row["loss"] for row in state.history]).tensor_split(10)
    losses = json.dumps([round(each.mean().item(), 3) for each in tenths])
    length = f"{len(state.history)} steps in {state.seconds / 60:.1f} minutes"
    note(f"{length}. The loss in each tenth of the run: {losses}")


if __name__ == "__main__":
    app()
