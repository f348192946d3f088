"""The calibrated method: the demonstrations that a prompt leaves out show how the model errs.

Each of four prompts shows a few demonstrations and reads all the others as if they were inputs. The
mean of those readings is the prompt's bias. What remains of them fits a logistic regression, which
then corrects each input's readings.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import torch
from scipy.optimize import minimize
from scipy.special import log_softmax
from torch import Tensor
from transformers import PreTrainedTokenizerBase

from metaicl.classifier.fitted import FittedClassifier
from metaicl.classifier.readers import Brief, FittedReader, Readings
from metaicl.data.examples import Example
from metaicl.progress import progress
from metaicl.text.labeller import Job, Labels
from metaicl.text.prompts.prompter import overlong_outputs
from metaicl.text.prompts.tokens import ExampleTokenizer
from metaicl.text.readers.language_model import AfterDemonstrations, LanguageModel
from metaicl.text.settings import Format

_PROMPTS = 4
_SHOWN_IN_A_PROMPT = 4
_READER = "language model"

# Chosen on the `development` split.
_TRUST = 0.5  # the share of the model's log-probabilities that enters the logits
_WEIGHT_DEVIATION = 3.0
_INTERCEPT_DEVIATION = 0.2


class Calibration:
    def __init__(self, job: Job) -> None:
        self._model = model = job.language_model()
        shown, self._instruction = job.labelled.demonstrations, job.scoring.instruction
        self._deal = Deal.of(shown, model.tokenizer, model.format, model.decoder.context)

    def labels(self, options: Sequence[str]) -> Labels:
        return self._deal.labels(options)

    def fit(self, labels: Labels) -> FittedClassifier[Example]:
        examples = [replace(example, options=labels) for example in self._deal.demonstrations]
        brief = Brief(examples, [labels.index(example.output) for example in examples], labels)
        brief = replace(brief, instruction=self._instruction or "")
        readers = {_READER: lambda brief: _InEachPrompt(self._model, self._deal, brief)}
        return FittedClassifier.fit(brief, readers, _Correction)

    def input(self, example: Example) -> Example:
        """With its options, as the model need not score the other labels."""
        return example


@dataclass(frozen=True)
class Deal:
    """Which demonstrations each prompt shows."""

    demonstrations: tuple[Example, ...]
    hands: tuple[tuple[int, ...], ...]
    outputs: frozenset[str]
    """Empty if the demonstrations are questions that each have options of their own."""

    @classmethod
    def of(
        cls,
        shown: Sequence[Example],
        tokenizer: PreTrainedTokenizerBase,
        format: Format,
        context: int,
    ) -> Self:
        tokens = ExampleTokenizer(tokenizer, format)
        overlong = overlong_outputs({e.output for e in shown}, tokens, format, context)
        # Dealt from a sorted pile, each prompt gets its share of each label, in any given order.
        tidied = tokens.tidied
        pile = [Example(tidied(e.input), e.output) for e in shown if e.output not in overlong]
        examples = tuple(sorted(pile, key=lambda e: (tidied(e.output), e.input)))
        count = _PROMPTS * min(_SHOWN_IN_A_PROMPT, len(pile) // _PROMPTS)
        dealt = [turn * len(pile) // count for turn in range(count)]

        def fitting(hand: list[int]) -> tuple[int, ...]:
            """Short enough that even the longest input reads the same demonstrations."""
            kept, room = [], context // 3
            for index in sorted(hand, key=lambda index: examples[index].input):
                if (length := tokens.labelled([examples[index]])[0].length) <= room:
                    kept.append(index)
                    room -= length
            return tuple(kept)

        outputs = frozenset(example.output for example in examples)
        are_labels = all(map(outputs.issubset, {e.options for e in shown if e.options}))
        hands = tuple(dict.fromkeys(fitting(dealt[first::_PROMPTS]) for first in range(_PROMPTS)))
        return cls(examples, hands, outputs if are_labels else frozenset())

    @property
    def prompts(self) -> list[list[Example]]:
        return [[self.demonstrations[index] for index in hand] for hand in self.hands]

    def labels(self, options: Sequence[str]) -> Labels:
        """The labels to calibrate for these options, or none if the options are not labels."""
        shared = self.outputs.intersection(options)
        recur = 2 * len(self.outputs) <= len(self.demonstrations)  # as free answers do not
        are_labels = shared and (recur or shared == self.outputs)
        return tuple(sorted(self.outputs.union(options))) if are_labels else ()


class _InEachPrompt:
    """The reader. Its readings are the mean over the prompts, less their biases."""

    def __init__(self, model: LanguageModel, deal: Deal, brief: Brief[Example]) -> None:
        self._prompts = [
            AfterDemonstrations(model, each, brief.instruction) for each in deal.prompts
        ]
        self._columns = {label: column for column, label in enumerate(brief.labels)}
        answers, width = torch.tensor(brief.answers), len(brief.labels)
        biases, centred, owners = [], [], []
        hands = progress(deal.hands, desc="Calibrating", unit=" prompts", delay=1)
        for prompt, hand in zip(self._prompts, hands, strict=True):
            rows = [row for row in range(len(answers)) if row not in hand]
            vectors, _ = self._vectors(prompt, [brief.examples[row] for row in rows])
            # In the scores each label counts alike, or a common one's merit would pass for bias.
            shares = 1 / answers[rows].bincount()[answers[rows]].double()
            score_bias = shares @ vectors[:, :width] / shares.sum()
            biases.append(torch.cat([score_bias, vectors[:, width:].mean(0)]))
            centred.append(vectors - biases[-1])
            owners += rows
        self._bias, owner = torch.stack(biases).mean(0), torch.tensor(owners)
        totals = self._bias.new_zeros(len(answers), len(self._bias))
        means = totals.index_add_(0, owner, torch.cat(centred)) / owner.bincount()[:, None]
        self.examples = Readings(means[:, width:], means[:, :width])

    def read(self, asked: Sequence[Example], /) -> Readings:
        vectors, cuts = zip(*(self._vectors(each, asked) for each in self._prompts), strict=True)
        means, width = torch.stack(vectors).mean(0) - self._bias, len(self._columns)
        return Readings(means[:, width:], means[:, :width], list(map(any, zip(*cuts, strict=True))))

    def _vectors(
        self, prompt: AfterDemonstrations, asked: Sequence[Example]
    ) -> tuple[Tensor, list[bool]]:
        """For each input, every label's whole log-probability, and then its summary."""
        vectors, cuts = [], []
        readings = prompt.read(asked, summarise=True)
        for example, (sequences, scores, summary) in zip(asked, readings, strict=True):
            totals = scores.new_full([len(self._columns)], -torch.inf)
            lengths = torch.tensor([len(branch.target) for branch in sequences.branches])
            totals[[self._columns[option] for option in example.options]] = scores * lengths
            vectors.append(torch.cat([totals, summary]))
            cuts.append(sequences.truncated)
        return torch.stack(vectors), cuts


class _Correction:
    """The head. A logit is a share of the model's score, plus a linear function of the summary.

    The function's prior is zero, so the model decides at first, and the examples as they grow.
    """

    def __init__(self, brief: Brief[Example], readers: Mapping[str, FittedReader[Example]]) -> None:
        examples = readers[_READER].examples
        summaries = examples.features.numpy()
        deviations = summaries.std(0)
        self._spread = deviations + 0.3 * deviations.mean() + 1e-3  # quiet dimensions stay small
        # The weights lie in the examples' span, which is quicker to search.
        self._basis = np.linalg.svd(summaries / self._spread, full_matrices=False).Vh.T
        scores, features = np.asarray(examples.scores), self._features(examples)
        self._weights = fit_weights(scores, features, list(brief.answers))

    def __call__(self, readings: Mapping[str, Readings]) -> Tensor:
        own = readings[_READER]
        return torch.tensor(_corrected(np.asarray(own.scores), self._features(own), self._weights))

    def _features(self, readings: Readings) -> np.ndarray:
        """Scaled so that their weights have a unit normal prior."""
        scaled = readings.features.numpy() / self._spread
        unit = scaled / np.linalg.norm(scaled, axis=1, keepdims=True).clip(min=1)
        intercept = np.full((len(unit), 1), _INTERCEPT_DEVIATION)
        return np.hstack([_WEIGHT_DEVIATION * unit @ self._basis, intercept])


def fit_weights(scores: np.ndarray, features: np.ndarray, answers: list[int]) -> np.ndarray:
    """(features, labels), at the posterior's mode. `scores` is (examples, labels), and centred."""
    shape, right = (features.shape[1], scores.shape[1]), (range(len(answers)), answers)

    def loss_and_gradient(flat: np.ndarray) -> tuple[float, np.ndarray]:
        logs = _corrected(scores, features, flat.reshape(shape))
        errors = np.exp(logs)
        errors[right] -= 1
        return flat @ flat / 2 - logs[right].sum(), flat + (features.T @ errors).ravel()

    exact = {"ftol": 0, "gtol": 1e-6}
    start = np.zeros(shape).ravel()
    found = minimize(loss_and_gradient, start, method="L-BFGS-B", jac=True, options=exact)
    return np.reshape(found.x, shape)


def _corrected(scores: np.ndarray, features: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return np.asarray(log_softmax(_TRUST * scores + features @ weights, axis=-1))
