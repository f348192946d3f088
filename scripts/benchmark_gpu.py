"""Time every part on a GPU, with random weights, no download and no peer but transformers."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, get_args
from unittest.mock import patch

import cyclopts
import torch
import transformers
from meta_trained.tasks import written_tasks
from speed import generation, scoring, training
from speed.common import (
    SIZES,
    K,
    best_flop_rate,
    forward_flops,
    plain_network,
    print_header,
    print_row,
    require_agreement,
    save_random_model,
    scored_branches,
    timed,
)
from torch import Tensor, nn
from torch.func import functional_call
from torch.nn.functional import cross_entropy
from transformers import AutoConfig, AutoModel, AutoTokenizer, BertTokenizer

import metaicl
from metaicl.data.collection import TextTask
from metaicl.data.examples import Example
from metaicl.hardware import has_native_bf16
from metaicl.pretrained import quietly
from metaicl.text import combination, runs, settings
from metaicl.text.train.episodes import PromptedEpisodes
from metaicl.vision.data.tasks import Task
from metaicl.vision.maml.algorithms import MetaLearner
from metaicl.vision.maml.networks import build_network
from metaicl.vision.settings import Recipe as VisionRecipe

Part = Literal["scoring", "generation", "training", "classifier", "maml"]
Config = dict[str, Any]

_TOY: Config = {
    "hidden_size": 16,
    "num_hidden_layers": 1,
    "num_attention_heads": 1,
    "vocab_size": 999,
}
_SMALL_BERT: Config = {"hidden_size": 384, "intermediate_size": 1536}
_SMOLLM2: Config = {"model_type": "llama", "vocab_size": 49152, "hidden_size": 576}
_SMOLLM2 |= {"intermediate_size": 1536, "num_hidden_layers": 30, "num_attention_heads": 9}
_SMOLLM2 |= {"num_key_value_heads": 3, "tie_word_embeddings": True}


def benchmark(*parts: Part, device: str = "cuda", toy: bool = False) -> None:
    """Print a Markdown table for each part. Contenders must agree before they are compared.

    Args:
        parts: Default: all.
        toy: Use tiny models and few inputs, which only shows that this script runs.
    """
    place = torch.device(device)
    name = torch.cuda.get_device_name() if place.type == "cuda" else "A CPU"
    print(f"{name}; torch {torch.__version__}; transformers {transformers.__version__}")
    with TemporaryDirectory() as scratch:
        bench = _Bench(Path(scratch), place, toy)
        for part in parts or get_args(Part):
            print()
            getattr(bench, part)()


class _Bench:
    def __init__(self, folder: Path, device: torch.device, toy: bool) -> None:
        self._folder, self._device, self._toy = folder, device, toy
        self._task, self._inputs = _made_up_task(), 2 if toy else 1000

    def scoring(self) -> None:
        peer = "transformers with a KV cache"
        print_header("Scoring in fp32, ms an input", "metaicl", peer, "Share of the limit")
        rate = best_flop_rate(self._device, torch.float32)
        shown, asked = self._task.demonstrations(K, seed=100), self._task.test[: self._inputs]
        for name in self._sizes():
            model = self._model(name, SIZES[name])
            predictor = metaicl.Predictor.from_pretrained(model, device=self._device)
            loaded, plain = predictor.models.writer(), plain_network(model, self._device)
            for method in ("direct", "channel"):
                branches = scored_branches(
                    shown, asked, method, loaded.tokenizer, loaded.decoder.context
                )
                ours = _best_of_two(partial(predictor.predict, shown, asked, None, method))
                cached = partial(scoring.with_kv_cache, plain, branches)
                theirs, scores = min(timed(cached, size) for size in (64, 256))
                require_agreement(peer, loaded.decoder.score(branches), scores, by=1e-3)
                share = forward_flops(plain, branches) / rate / ours
                _print_times(f"{name}, {method}", len(asked), ours, theirs, f"{share:.0%}")

    def generation(self) -> None:
        model = self._model("gpt2", SIZES["gpt2"])
        generation.report(model, [self._task], self._inputs, self._device)

    def training(self) -> None:
        precision = "bf16" if has_native_bf16(self._device) else "fp32"
        rate = best_flop_rate(
            self._device, torch.bfloat16 if precision == "bf16" else torch.float32
        )
        heading = f"Training in {precision}, ms a supervised example"
        print_header(heading, "metaicl", "transformers", f"Share of {rate / 1e12:,.0f} TFLOP/s")
        for name in self._sizes():
            found = runs.ModelSource.find(self._model(name, SIZES[name]))
            plain, steps = plain_network(found.name, self._device), 3 if self._toy else 20
            recipe = settings.Recipe.parse({"queries": 1, "precision": precision, "steps": steps})
            episodes = PromptedEpisodes([self._task], recipe, found.tokenizer(), found.context)
            branches = [episodes[n].prompts[0].branches[0] for n in range(steps * training.BATCH)]
            theirs = training.with_transformers(plain, branches, precision)
            for queries in (1, 8):
                own = recipe.model_copy(update={"queries": queries})
                ours, flops = training.with_metaicl(found, self._task, own, plain)
                row = f"{name}, {queries} {'query' if queries == 1 else 'queries'}"
                _print_times(row, 1, ours, theirs, f"{flops / rate / ours:.0%}")

    def classifier(self) -> None:
        """Beside the encoder that SetFit's `predict` runs."""
        small, large = self._encoder("bert", _SMALL_BERT), self._encoder("mpnet", {})
        model, shown = self._model("smollm2", _SMOLLM2), self._task.demonstrations(K, seed=100)
        texts = [row.input for row in self._task.test[: self._inputs]]
        classifier = metaicl.Classifier(device=self._device)
        with (
            patch.multiple(combination, MULTILINGUAL=small, ENGLISH=small + "/"),
            patch.object(runs, "META_TRAINED", model),
            patch.object(settings, "META_TRAINED", model),
        ):
            classifier.fit([row.input for row in shown], [row.output for row in shown])
            ours = _best_of_two(partial(classifier.predict, texts))
        with quietly():
            network = AutoModel.from_pretrained(large).to(self._device)
        tokenizer = AutoTokenizer.from_pretrained(large)

        @torch.inference_mode()
        def embed(size: int) -> None:
            order = sorted(texts, key=len)
            for start in range(0, len(order), size):
                batch = tokenizer(order[start : start + size], padding=True, return_tensors="pt")
                batch = batch.to(self._device)
                network(batch.input_ids, batch.attention_mask)[0].mean(1).cpu()

        theirs = min(_best_of_two(partial(embed, size)) for size in (32, 256))
        print_header("Labelling, ms an input", "metaicl", "An encoder of mpnet's size alone")
        _print_times("The default classifier", len(texts), ours, theirs)

    def maml(self) -> None:
        print_header("Second-order MAML, ms a step", "metaicl", "Plain autograd")
        for name in ["bw-omniglot-5way-1shot", "bw-mini-imagenet-1shot-first"][: 2 - self._toy]:
            small = {"filters": 2, "batch_size": 1} if self._toy else {}
            recipe = VisionRecipe.named(name).overridden_by(
                VisionRecipe.parse({"algorithm": "maml", **small})
            )
            shape = (1, 28, 28) if recipe.dataset.startswith("omniglot") else (3, 84, 84)
            targets = torch.arange(recipe.ways * recipe.queries) % recipe.ways
            images = torch.randn(len(targets), *shape)
            task = Task(torch.randn(recipe.ways, *shape), targets[: recipe.ways], images, targets)
            network = build_network(recipe).to(self._device)
            learner = MetaLearner(network, lambda _, task=task: task, recipe)  # type: ignore[misc]
            ours = _best_of_two(partial(_step, partial(learner, range(recipe.batch_size))))
            theirs = _best_of_two(partial(_step, partial(_plain_maml, network, task, recipe)))
            _print_times(recipe.dataset, 1, ours, theirs)

    def _sizes(self) -> Sequence[str]:
        return list(SIZES)[: 1 if self._toy else None]

    def _model(self, name: str, config: Config) -> str:
        if not (folder := self._folder / name).exists():
            folder.mkdir()
            save_random_model(folder, _TOY if self._toy else config, [self._task])
        return str(folder)

    def _encoder(self, kind: str, config: Config) -> str:
        words = {word.lower() for row in self._task.train for word in row.input.split()}
        names = ["[UNK]", "[PAD]", "[CLS]", "[SEP]", "[MASK]", *sorted(words)]
        sizes = (_TOY if self._toy else config) | {"vocab_size": len(names)}
        with quietly():
            folder = self._folder / kind
            AutoModel.from_config(AutoConfig.for_model(kind, **sizes)).save_pretrained(folder)
            BertTokenizer({name: n for n, name in enumerate(names)}).save_pretrained(folder)
        return str(folder)


def _made_up_task() -> TextTask:
    """Pairs of our written texts, with labels that mean nothing."""
    tasks = (task for task in written_tasks() if task.name.startswith("work_"))
    texts, chance = [row.input for task in tasks for row in task.rows], random.Random(0)
    labels = "entailment", "neutral", "contradiction"
    rows = [
        Example(" ".join(chance.sample(texts, 2)), label, labels)
        for label in islice(cycle(labels), 4000)
    ]
    return TextTask("pairs of sentences", rows[1000:], rows[:1000], is_classification=True)


def _plain_maml(network: nn.Module, task: Task, recipe: VisionRecipe) -> Tensor:
    losses, task = [], task.to(next(network.parameters()).device)
    for _ in range(recipe.batch_size):
        weights: dict[str, Tensor] = dict(network.named_parameters())
        for _ in range(recipe.inner_steps):
            loss = cross_entropy(
                functional_call(network, weights, task.support), task.support_targets
            )
            slopes = torch.autograd.grad(loss, list(weights.values()), create_graph=True)
            pairs = zip(weights.items(), slopes, strict=True)
            weights = {name: w - recipe.inner_rate * slope for (name, w), slope in pairs}
        losses.append(
            cross_entropy(functional_call(network, weights, task.queries), task.query_targets)
        )
    return torch.stack(losses).mean()


def _step(loss: Callable[[], Tensor]) -> None:
    loss().backward()


def _best_of_two(work: Callable[[], object]) -> float:
    return min(timed(work)[0] for _ in range(2))


def _print_times(name: str, count: int, ours: float, theirs: float, *others: str) -> None:
    peer = f"{1000 * theirs / count:,.2f} ({theirs / ours:.1f}x)"
    print_row(name, f"{1000 * ours / count:,.2f}", peer, *others)


if __name__ == "__main__":
    cyclopts.run(benchmark)
