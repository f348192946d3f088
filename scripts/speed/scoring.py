"""Scoring in fp32, beside lm-eval, a reused KV cache, and the machine's limit."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import get_args

import torch
import torch.nn.functional as F
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoConfig, DynamicCache, PreTrainedModel, PreTrainedTokenizerBase

from metaicl.cli.process import keep_freed_memory
from metaicl.data.collection import TextTask
from metaicl.text.engine.tree import Branch
from metaicl.text.predictor import Predictor
from metaicl.text.settings import Format, ModelMethod
from speed.common import (
    K,
    best_flop_rate,
    forward_flops,
    plain_network,
    print_header,
    print_row,
    require_agreement,
    scored_branches,
    timed,
)

_PEERS_INPUTS = 10  # lm-eval takes seconds for each


def report(model: str, tasks: Sequence[TextTask], inputs: int, device: torch.device) -> None:
    predictor = Predictor.from_pretrained(model, device=device)
    loaded, plain = predictor.models.language_model(Format()), plain_network(model, device)
    is_gpt2 = AutoConfig.from_pretrained(model).model_type == "gpt2"
    fused = {"activation_function": "gelu_pytorch_tanh"} if is_gpt2 else {}
    harness = partial(with_lm_eval, plain, loaded.tokenizer)
    cached = partial(with_kv_cache, plain_network(model, device, **fused))
    word = tuple(loaded.tokenizer.encode(" the", add_special_tokens=False))
    for peer in (harness, cached):  # the first pass pages the weights in
        peer([Branch(word, word, word)], 1)
    on_cpu = device.type == "cpu"
    cases = [_Case(task, m, inputs, predictor) for task in tasks for m in get_args(ModelMethod)]

    # Before the allocator gets the commands' settings, which hold for the whole process.
    untouched = []
    for case in cases:
        labels = len(case.asked[0].options)
        trial, few = (case.branches[: n * labels if on_cpu else None] for n in (1, _PEERS_INPUTS))
        size = min([1, 8] if on_cpu else [4, 16, 64], key=lambda n: timed(harness, trial, n)[0])
        untouched.append(timed(harness, few, size))

    keep_freed_memory()
    peers = "lm-eval", "KV cache with our allocator"
    print_header("Scoring, ms an input", "metaicl", *peers, "Share of the limit")
    for case, (seconds, their_scores) in zip(cases, untouched, strict=True):
        ours = min(case.seconds_with_metaicl() for _ in range(2))
        scores = loaded.decoder.score(case.branches)
        require_agreement("lm-eval", scores[: len(their_scores)], their_scores, by=1e-3)
        times = [seconds * len(scores) / len(their_scores)]

        trial = case.branches[: 24 if on_cpu else None]
        size = min([6, 12, 24] if on_cpu else [32, 128], key=lambda n: timed(cached, trial, n)[0])
        seconds, their_scores = timed(cached, case.branches, size)
        require_agreement("the KV cache", scores, their_scores, by=1e-3)

        rate, count = best_flop_rate(device, torch.float32), len(case.asked)
        print_row(
            case.name,
            f"{1000 * ours / count:.1f}",
            *(f"{1000 * t / count:,.0f} ({t / ours:.1f}x)" for t in [*times, seconds]),
            f"{forward_flops(plain, case.branches) / rate / ours:.0%} of {rate / 1e9:,.0f} GFLOP/s",
        )


class _Case:
    def __init__(
        self, task: TextTask, method: ModelMethod, inputs: int, predictor: Predictor
    ) -> None:
        self.name, self._method, self._predictor = f"`{task.name}`, {method}", method, predictor
        self.shown, self.asked = task.demonstrations(K, seed=100), task.test[:inputs]
        self._model = predictor.models.language_model(Format())
        tokenizer, context = self._model.tokenizer, self._model.decoder.context
        self.branches = scored_branches(self.shown, self.asked, method, tokenizer, context)

    def seconds_with_metaicl(self) -> float:
        """The time includes tokenising, the demonstrations' pass and any calibration."""
        fresh = Predictor(self._predictor.models)
        self._model.decoder.forget_trunks()
        return timed(fresh.predict, self.shown, self.asked, None, self._method)[0]


def with_lm_eval(
    network: PreTrainedModel,
    tokenizer: PreTrainedTokenizerBase,
    branches: Sequence[Branch],
    size: int,
) -> list[float]:
    from lm_eval.api.instance import Instance
    from lm_eval.models.huggingface import HFLM

    logging.getLogger("lm_eval").setLevel(logging.ERROR)
    harness = HFLM(network, tokenizer=tokenizer, batch_size=size)
    pairs = [tuple(tokenizer.decode([[*b.trunk, *b.context], [*b.target]])) for b in branches]
    requests = [Instance("loglikelihood", {}, pair, index) for index, pair in enumerate(pairs)]
    totals = harness.loglikelihood(requests, disable_tqdm=True)
    return [total / len(b.target) for (total, _), b in zip(totals, branches, strict=True)]


@torch.inference_mode()
def with_kv_cache(network: PreTrainedModel, branches: Sequence[Branch], size: int) -> list[float]:
    """Plain transformers at its best. Rows are distinct and sorted by length, the demonstrations
    are computed once, and the vocabulary is projected only where a token is scored."""
    tensor = partial(torch.tensor, device=network.device)
    trunks: dict[tuple[int, ...], dict[tuple[int, ...], list[int]]] = {}
    for index, (trunk, context, target) in enumerate(branches):
        trunks.setdefault(trunk, defaultdict(list))[context + target[:-1]].append(index)
    scores = torch.zeros(len(branches), device=network.device)
    for trunk, readers in trunks.items():
        filled = network.base_model(tensor([trunk]), use_cache=True).past_key_values
        rows = sorted(readers, key=len)
        for start in range(0, len(rows), size):
            batch = rows[start : start + size]
            shape = len(batch), -1, -1, -1
            cache = DynamicCache((k.expand(shape), v.expand(shape)) for k, v, *_ in filled)
            tokens = pad_sequence(list(map(tensor, batch)), batch_first=True)
            hidden = network.base_model(tokens, past_key_values=cache, use_cache=False)[0]
            scored = [
                (place, len(row) - len(branches[index].target) + offset, token, index)
                for place, row in enumerate(batch)
                for index in readers[row]
                for offset, token in enumerate(branches[index].target)
            ]
            places, positions, targets, owners = tensor(scored).T
            logits = network.get_output_embeddings()(hidden[places, positions])
            scores.index_add_(0, owners, -F.cross_entropy(logits, targets, reduction="none"))
    return (scores / tensor([len(branch.target) for branch in branches])).tolist()
