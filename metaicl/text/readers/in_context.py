"""The language model as a reader for the head. It reads each input once, after one prompt:

Route a support ticket to its queue.
Labels: billing (charges and invoices), shipping (parcels)

Text: I was charged twice.
Label: billing

Text: Where is my order?
Label:
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import chain, zip_longest

import torch
from torch import Tensor
from transformers import PreTrainedTokenizerBase

from metaicl.classifier.memory import Memory
from metaicl.classifier.readers import Brief, Readings, in_batches
from metaicl.text.engine.tree import Branch
from metaicl.text.prompts.tokens import ExampleTokenizer, Tokens, worded
from metaicl.text.readers.language_model import LanguageModel
from metaicl.text.settings import Format

Shown = Sequence[tuple[str, int]]
"""The examples for the prompt, each with its answer."""

_FEWEST_SHOWN, _MOST_SHOWN = 4, 8

# The most tokens of each. A text that is longer keeps its start and its end.
_HEADER, _SHOWN_TEXT, _TEXT, _LABEL = 256, 40, 96, 8
_CHARACTERS = 16 * _TEXT  # of each end of a text: more than can fill those tokens


class LabelPrompt:
    """The header, and the demonstrations that fit after it."""

    def __init__(
        self, tokenizer: PreTrainedTokenizerBase, context: int, brief: Brief[str], shown: Shown
    ) -> None:
        self._tokenizer, self._room = tokenizer, min(_TEXT, context // 4)
        tokens = ExampleTokenizer(tokenizer, Format())
        names = tokens.following(" ", list(map(worded, brief.labels)))
        self._cue, end = tokens.following("\n", ["Label:", ""])
        self.targets = _telling_starts([name[:_LABEL] + end for name in names])
        [header] = tokens.opening([_header(brief)])
        self.trunk = self.header = header[: min(_HEADER, context // 4)]
        self.shown = []
        for text, answer in shown:
            [line] = self._lines([text])
            longer = self.trunk + _ends(line, _SHOWN_TEXT) + self._cue + names[answer][:_LABEL]
            if len(longer) <= context // 2:
                self.trunk = longer
                self.shown.append(text)

    def branches(self, trunk: Tokens, texts: Sequence[str]) -> tuple[list[Branch], list[float]]:
        """One for each text and label, and the share of each text that is read."""
        lines = self._lines(texts)
        contexts = [_ends(line, self._room) + self._cue for line in lines]
        branches = [Branch(trunk, each, target) for each in contexts for target in self.targets]
        return branches, [min(self._room / len(line), 1.0) for line in lines]

    def _lines(self, texts: Sequence[str]) -> list[Tokens]:
        lines = [f"Text: {' '.join(_ends(text, 2 * _CHARACTERS).split())}" for text in texts]
        return ExampleTokenizer(self._tokenizer, Format()).following("\n\n", lines)


class InContext:
    """The demonstrations in the prompt would give their own answers away. So they are read after
    the header alone, and then shifted to where the other examples' readings lie."""

    def __init__(
        self, model: LanguageModel, memory: Memory, shown: Shown, brief: Brief[str]
    ) -> None:
        self._model, self._memory = model, memory
        shown = shown if set(brief.examples) - {text for text, _ in shown} else []
        self.prompt = prompt = LabelPrompt(model.tokenizer, model.decoder.context, brief, shown)
        given_away = [row for row in brief.rows if brief.examples[row] in prompt.shown]
        others = sorted(set(brief.rows) - set(given_away))
        asked = [brief.examples[row] for row in others]
        vectors = self._vectors(prompt.trunk, [*asked, *brief.label_inputs], keep=True)
        deviations = vectors[:, len(prompt.targets) : -1].detach().std(0, correction=0)
        self._spread = deviations + 0.3 * deviations.mean() + 1e-3  # a few dimensions are huge
        self._names = list(brief.label_inputs), self._readings(vectors[len(others) :])

        vectors = vectors[: len(others)]
        if given_away:
            answers = torch.tensor([brief.answers[row] for row in others])
            shares = 1 / answers.bincount()[answers]
            apart = self._vectors(prompt.header, brief.only(given_away).examples, keep=True)
            shift = shares @ vectors / shares.sum() - apart.mean(0)
            apart = torch.cat([(apart + shift)[:, :-1], apart[:, -1:]], 1)
            vectors = torch.cat([vectors, apart])[torch.tensor(others + given_away).argsort()]
        self.examples = self._readings(vectors)

    def read(self, texts: Sequence[str], /) -> Readings:
        if list(texts) == self._names[0]:  # the head asks for them
            return self._names[1]
        return self._readings(self._vectors(self.prompt.trunk, texts, keep=False))

    def _readings(self, vectors: Tensor) -> Readings:
        """They count as far as a text was read, since the encoders read all of it."""
        scores, summaries, read = vectors.tensor_split([len(self.prompt.targets), -1], 1)
        return Readings(summaries / self._spread, scores, (read[:, 0] < 1).tolist(), read[:, 0])

    def _vectors(self, trunk: Tokens, texts: Sequence[str], keep: bool) -> Tensor:
        source = self._model.decoder, trunk, *self.prompt.targets
        return self._memory.vectors(source, texts, partial(self._compute, trunk), keep=keep)

    def _compute(self, trunk: Tokens, texts: Sequence[str]) -> Tensor:
        """For each text: every label's log-probability, the hidden states, and the share read."""
        vectors, lengths = [], torch.tensor(list(map(len, self.prompt.targets)))
        for some in in_batches(texts, "Reading in context"):
            branches, read = self.prompt.branches(trunk, some)
            scores, summaries = self._model.read(branches, range(0, len(branches), len(lengths)))
            parts = scores.view(len(read), -1) * lengths, summaries, torch.tensor(read)[:, None]
            vectors.append(torch.cat(parts, 1))
        return torch.cat(vectors)


def _telling_starts(names: Sequence[Tokens]) -> list[Tokens]:
    """Each name up to where it differs from all others. Most then cost the model no more work."""
    counts = Counter(name[:length] for name in names for length in range(1, len(name) + 1))
    starts = ([name[:length] for length in range(1, len(name) + 1)] for name in names)
    return [next((start for start in each if counts[start] == 1), each[-1]) for each in starts]


def _header(brief: Brief[str]) -> str:
    described = zip_longest(map(worded, brief.labels), brief.descriptions)
    labels = ", ".join(f"{label} ({text})" if text else label for label, text in described)
    return f"{brief.instruction or 'Give each text its label.'}\nLabels: {labels}"


def demonstrations_of(brief: Brief[str]) -> Shown:
    """One of each label in turn, and at most half of all. The examples' order decides nothing."""
    piles = defaultdict(list)
    for text, answer in set(zip(brief.examples, brief.answers, strict=True)):
        piles[answer].append((text, answer))
    for pile in piles.values():
        # About a sentence says enough, and costs little.
        pile.sort(key=lambda pair: (abs(len(pair[0]) - 80), pair))
        del pile[len(pile) // 2 :]
    dealt = chain.from_iterable(zip_longest(*(piles[answer] for answer in sorted(piles))))
    count = min(max(len(piles), _FEWEST_SHOWN), _MOST_SHOWN)
    # In the labels' order, a model would expect the next label in that order.
    return sorted([pair for pair in dealt if pair][:count])


def _ends[Ends: (str, Tokens)](items: Ends, most: int) -> Ends:
    return items if len(items) <= most else items[: most - most // 3] + items[-(most // 3) :]
