"""The meta-training loss: an episode's final examples, given its demonstrations."""

import math
from collections.abc import Callable, Iterator, Sequence

import torch
from accelerate import PartialState
from accelerate.utils import gather
from torch import Tensor, nn

from metaicl.errors import InputError
from metaicl.hardware import send
from metaicl.text.engine.decoder import Decoder
from metaicl.text.engine.layers import room_for_activations
from metaicl.text.settings import Recipe
from metaicl.text.train.episodes import PromptedEpisode, PromptedEpisodes
from metaicl.training.loop import Learner
from metaicl.training.state import Validation

Objective = Callable[[Sequence[Tensor]], Tensor]
"""From an episode's logits to its loss, or to several losses that are then averaged.

There is a tensor for each final example: the right answer's logit, and then any rivals'.
"""

_VALIDATION_EPISODES = 48

# A pass's tokens times the model's layers and width. For GPT-2, 4,608 and 13,824 tokens.
_CPU_ACTIVATIONS = 4608 * 12 * 768
_DEVICE_ACTIVATIONS = 3 * _CPU_ACTIVATIONS


def cross_entropy(logits: Sequence[Tensor]) -> Tensor:
    """Each right answer's negative log-likelihood: per token, or among its rivals if it has any."""
    return torch.stack([-(each.log_softmax(0) if len(each) > 1 else each)[0] for each in logits])


class InContextLearner(Learner):
    memory_advice = (
        "lower --tokens-per-pass or --queries, or add --gradient-checkpointing or --lora"
    )

    def __init__(
        self,
        decoder: Decoder,
        episodes: PromptedEpisodes,
        recipe: Recipe,
        held_out: PromptedEpisodes | None = None,
        objective: Objective | None = None,
    ) -> None:
        super().__init__()
        self.held_out, self.validate_every = held_out, recipe.validate_every
        self.objective = cross_entropy if objective is None else objective
        self.decoder, self.episodes, self.recipe = decoder.train(recipe.dropout), episodes, recipe
        self._no_split_modules = decoder.network._no_split_modules  # what FSDP shards by
        self.uses_all_weights = decoder.honours_tree  # another may have layers for images
        self._cpu_room = room_for_activations(decoder)

    def forward(self, numbers: Sequence[int], validating: bool = False) -> Tensor:
        """The mean loss or, in validation, the share of right answers on the held-out tasks."""
        source = self.held_out if validating and self.held_out else self.episodes
        episodes = [source[number] for number in numbers]
        self.decoder.train(self.recipe.dropout and not validating)
        measure = _are_right if validating else self._losses
        values = [measure(logits) for logits in self._logits(episodes)]
        shares = [1 / (len(each) * len(episodes)) for each in values for _ in range(len(each))]
        return (torch.cat(values) * send(shares, values[0].device)).sum()

    def validate(self, model: nn.Module) -> Validation:
        """The processes share the episodes. All take equally many passes, as FSDP needs."""
        processes, scores = PartialState(), []
        for first in range(0, _VALIDATION_EPISODES, processes.num_processes):
            scores.append(model([first + processes.process_index], validating=True))
        by_episode = gather(torch.stack(scores)[None]).T.flatten()[:_VALIDATION_EPISODES]
        score = (100 * by_episode.mean()).item()
        return Validation(score, f"{score:.1f}% right on the held-out tasks")

    def _losses(self, logits: Sequence[Tensor]) -> Tensor:
        losses = self.objective(logits)
        if not (isinstance(losses, Tensor) and losses.requires_grad == logits[0].requires_grad):
            raise InputError("the objective must return a tensor that is computed from its logits")
        return losses.reshape(-1)

    def _logits(self, episodes: Sequence[PromptedEpisode]) -> Iterator[list[Tensor]]:
        """For each episode, what an `Objective` is given. A lone answer keeps its score."""
        branches = [b for e in episodes for prompt in e.prompts for b in prompt.branches]
        # A GPU that is full raises an error, where a CPU's process is killed without a word.
        room = self._cpu_room if self.decoder.network.device.type == "cpu" else math.inf
        scores = self.decoder(branches, 0 if self.recipe.gradient_checkpointing else room)
        by_query = iter(scores.split([len(p.branches) for e in episodes for p in e.prompts]))
        for episode in episodes:
            own = [next(by_query) for _ in episode.prompts]
            if self.recipe.traits.head and episode.label_branches and len(own[0]) > 1:
                yield list(_without_bias(torch.stack(own), episode))
            else:
                yield [
                    each * self.recipe.sharpness(prompt.target_length) if len(each) > 1 else each
                    for each, prompt in zip(own, episode.prompts, strict=True)
                ]

    def cost(self, episode: int) -> float:
        if not self.decoder.honours_tree:  # each sequence keeps its logits for the backward pass
            return 1
        branches = [b for prompt in self.episodes[episode].prompts for b in prompt.branches]
        shared = {b.trunk for b in branches} | {b.context for b in branches}
        tokens = sum(map(len, shared)) + sum(len(branch.target) for branch in branches)
        network = self.decoder.network
        activations = _CPU_ACTIVATIONS if network.device.type == "cpu" else _DEVICE_ACTIVATIONS
        usual = activations / (network.config.num_hidden_layers * network.config.hidden_size)
        return tokens / float(self.recipe.tokens_per_pass or usual)

    def counts(self, episodes: Sequence[int]) -> dict[str, int]:
        prompts = [prompt for number in episodes for prompt in self.episodes[number].prompts]
        left_out = sum(self.recipe.k - prompt.demonstrations_used for prompt in prompts)
        truncated = sum(prompt.truncated for prompt in prompts)
        return {
            "queries": len(prompts),
            "truncated": truncated,
            "demonstrations_left_out": left_out,
        }


def _without_bias(scores: Tensor, episode: PromptedEpisode) -> Tensor:
    """Whole log-probabilities, less each label's mean over the episode. All (queries, labels).

    Calibration will remove that bias, so training spends nothing on it.
    """
    lengths = [[len(branch.target) for branch in prompt.branches] for prompt in episode.prompts]
    totals = scores * send(lengths, scores.device)
    order = send(episode.label_branches, scores.device)
    bias = totals.gather(1, order).mean(0)
    return totals - bias.expand_as(totals).gather(1, order.argsort(1))


def _are_right(logits: Sequence[Tensor]) -> Tensor:
    return torch.stack([(each[0] > each[1:]).all() for each in logits]).float()
