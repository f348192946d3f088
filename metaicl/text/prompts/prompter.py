"""Demonstrations and a query to token sequences that fit the context, under either protocol."""

import reprlib
from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain

from transformers import PreTrainedTokenizerBase

from metaicl.data.examples import Example
from metaicl.errors import InputError
from metaicl.text.engine.tree import Branch
from metaicl.text.prompts.tokens import ExampleTokenizer, Tokenized, Tokens
from metaicl.text.settings import Format

PAPER_CONTEXT = 1024
PAPER_EXAMPLE = 256
_AROUND = 8  # more tokens than any start token and separator take


@dataclass(frozen=True, slots=True)
class Prompt:
    branches: list[Branch]
    """One sequence for each of the query's outputs."""
    demonstrations_used: int
    truncated: bool
    """Whether any text in the sequences is cut short."""

    @property
    def target_length(self) -> float:
        return sum(len(branch.target) for branch in self.branches) / len(self.branches)


def make_prompter(
    demonstrations: Sequence[Tokenized], format: Format, context: int, header: Tokens = ()
) -> "Prompter":
    """`header` is an instruction, which opens every trunk and is never cut."""
    kind = _PaperPrompter if format.protocol == "paper" else _WholePrompter
    return kind(demonstrations, format, context, header)


def room_after(header: Tokens, format: Format, context: int) -> int:
    """The tokens that an instruction leaves for examples."""
    whole = min(context, PAPER_CONTEXT) if format.protocol == "paper" else context
    if len(header) > whole // 4:
        raise InputError(
            f"the instruction is too long: it has {len(header)} tokens, and may have {whole // 4}"
        )
    return whole - len(header)


def example_limit(format: Format, context: int) -> int:
    """The most tokens that one example may have."""
    # The original keeps two places for start and end tokens, which it then does not add.
    return min(PAPER_EXAMPLE, context) - 2 if format.protocol == "paper" else context


def overlong_outputs(
    outputs: Iterable[str], encoder: ExampleTokenizer, format: Format, context: int
) -> dict[str, int]:
    """Those that leave no room for any input, with their lengths. Outputs are never cut."""
    limit = example_limit(format, context)
    # ASCII has at most a token a character, so most outputs need no tokenising to be cleared.
    suspects = [text for text in outputs if len(text) + _AROUND >= limit or not text.isascii()]
    sides = encoder.outputs(suspects)
    lengths = {text: max(len(sides[text].opening), len(sides[text].following)) for text in suspects}
    return {text: length for text, length in lengths.items() if length >= limit}


def require_fitting(
    shown: Sequence[Example],
    asked: Sequence[Example],
    tokenizer: PreTrainedTokenizerBase,
    format: Format,
    context: int,
    instruction: str | None,
) -> None:
    """Refuse an instruction or an output that cannot fit."""
    tokens = ExampleTokenizer(tokenizer, format)
    context = room_after(tokens.header(instruction), format, context)
    outputs = [o for options in dict.fromkeys(e.options for e in asked) for o in options]
    # By default a demonstration that is too long is left out and counted, as any other is.
    outputs += [example.output for example in shown if format.protocol == "paper"]
    overlong = overlong_outputs(outputs, tokens, format, context)
    for option, length in overlong.items():
        raise InputError(
            f"the option {reprlib.repr(option)} is too long: it has {length} tokens, "
            f"and must fit with its input in {example_limit(format, context)}"
        )


class Prompter(ABC):
    """Puts one set of demonstrations before any number of queries."""

    def __init__(self, format: Format, context: int, header: Tokens) -> None:
        self._format, self._header = format, header
        self._room = room_after(header, format, context)
        self._limit = example_limit(format, self._room)

    @abstractmethod
    def prompts(self, queries: Sequence[Tokenized]) -> list[Prompt]:
        """Prompts that share as much as they can. A query passed alone depends on no other."""

    def losses(self, query: Tokenized, prompt: Prompt, option: int) -> dict[str, Tokens]:
        """The text that one of a prompt's sequences lacks, by a description of its place."""
        trunk, first, second = prompt.branches[option]
        tail = self._cut_from_input(query, first, second, opens=not trunk)
        losses = {**self._trunk_losses(trunk, prompt), "the end of the input": tail}
        return {place: tokens for place, tokens in losses.items() if tokens}

    @abstractmethod
    def _trunk_losses(self, trunk: Tokens, prompt: Prompt) -> dict[str, Tokens]: ...

    def _cut_from_input(
        self, example: Tokenized, first: Tokens, second: Tokens, *, opens: bool
    ) -> Tokens:
        kept, _ = self._format.in_order(first, second)
        return example.input.tokens(opens)[len(kept) :]

    def _sides(
        self, example: Tokenized, *, opens: bool, limit: int
    ) -> tuple[list[tuple[Tokens, Tokens]], bool]:
        """Both sides for each output, in `limit` tokens, and whether the input was cut for that."""
        whole = example.input.tokens(opens)
        kept = whole[: limit - example.longest_output(opens)]
        sides = [self._format.in_order(kept, output.tokens(opens)) for output in example.outputs]
        return sides, len(kept) < len(whole)


class _PaperPrompter(Prompter):
    """Cuts each example to 256 tokens, and then the whole sequence on the left."""

    def __init__(
        self, demonstrations: Sequence[Tokenized], format: Format, context: int, header: Tokens
    ) -> None:
        super().__init__(format, context, header)
        examples, self._tails = [], []
        for index, demonstration in enumerate(demonstrations):
            opens = not (index or header)
            [(first, second)], _ = self._sides(demonstration, opens=opens, limit=self._limit)
            examples.append(first + second)
            self._tails.append(self._cut_from_input(demonstration, first, second, opens=opens))
        self._starts = list(accumulate(map(len, examples), initial=0))
        self._whole = tuple(chain.from_iterable(examples))
        self._trunks: dict[int, Tokens] = {}

    def prompts(self, queries: Sequence[Tokenized]) -> list[Prompt]:
        return [self._prompt(query) for query in queries]

    def _prompt(self, query: Tokenized) -> Prompt:
        whole = self._whole
        sides, input_cut = self._sides(query, opens=not (whole or self._header), limit=self._limit)
        cuts = [max(0, len(whole) + len(a) + len(b) - self._room) for a, b in sides]
        for cut in set(cuts) - self._trunks.keys():
            self._trunks[cut] = self._header + whole[cut:]
        branches = [Branch(self._trunks[cut], *pair) for cut, pair in zip(cuts, sides, strict=True)]
        lost = bisect_left(self._starts, max(cuts))
        halved = any(cut not in self._starts for cut in cuts)
        truncated = input_cut or halved or any(self._tails[lost:])
        return Prompt(branches, len(self._tails) - lost, truncated)

    def _trunk_losses(self, trunk: Tokens, prompt: Prompt) -> dict[str, Tokens]:
        cut = len(self._header + self._whole) - len(trunk)
        tails = {f"the end of demonstration {n}'s input": t for n, t in enumerate(self._tails, 1)}
        return {"the start of the sequence": self._whole[:cut], **tails}


class _WholePrompter(Prompter):
    """Leaves whole demonstrations out, from the end, and cuts only a very long input."""

    def __init__(
        self, demonstrations: Sequence[Tokenized], format: Format, context: int, header: Tokens
    ) -> None:
        super().__init__(format, context, header)
        self._given = _Lineup(demonstrations, format, header)
        shortest = {d.outputs: d for d in sorted(demonstrations, key=lambda d: d.length)[::-1]}

        def is_huge(demonstration: Tokenized) -> bool:
            return demonstration.length > context // 2

        def is_spare(demonstration: Tokenized) -> bool:
            return demonstration is not shortest[demonstration.outputs]

        # Orders for when not all fit; the first that shows the most labels is used. A huge
        # demonstration would shut out all that follow, so it goes last unless its label needs it.
        keys = is_huge, lambda d: (is_huge(d), is_spare(d)), lambda d: (is_spare(d), is_huge(d))
        self._overflowing = [
            _Lineup(sorted(demonstrations, key=key), format, header) for key in keys
        ]

    def prompts(self, queries: Sequence[Tokenized]) -> list[Prompt]:
        room = self._room - max(map(self._claim, queries))
        lineup = self._given
        if lineup.fitting(room) < len(lineup):
            lineup = max(self._overflowing, key=lambda lineup: lineup.labels(room))
        count = lineup.fitting(room)
        trunk = lineup.trunk(count)
        prompts, left = [], self._room + len(self._header) - len(trunk)
        for query in queries:
            sides, cut = self._sides(query, opens=not trunk, limit=left)
            prompts.append(Prompt([Branch(trunk, *pair) for pair in sides], count, cut))
        return prompts

    def _trunk_losses(self, trunk: Tokens, prompt: Prompt) -> dict[str, Tokens]:
        count = prompt.demonstrations_used
        lineup = next(x for x in (self._given, *self._overflowing) if x.trunk(count) == trunk)
        return {f"left-out demonstration {n}": t for n, t in enumerate(lineup.after(count), 1)}

    def _claim(self, query: Tokenized) -> int:
        """What a query may take from the demonstrations. Its input also gets what they leave."""
        return min(len(query.input.following), self._room // 2) + query.longest_output(False)


class _Lineup:
    """Demonstrations in one order, of which a query gets as many as fit."""

    def __init__(self, demonstrations: Sequence[Tokenized], format: Format, header: Tokens) -> None:
        self._header, self._outputs = header, [each.outputs for each in demonstrations]
        self._examples = [
            sum(format.in_order(d.input.tokens(opens), d.outputs[0].tokens(opens)), ())
            for index, d in enumerate(demonstrations)
            for opens in [not (index or header)]
        ]
        self._ends = list(accumulate(map(len, self._examples)))
        self._trunks: dict[int, Tokens] = {}

    def __len__(self) -> int:
        return len(self._examples)

    def fitting(self, room: int) -> int:
        return bisect_right(self._ends, room)

    def after(self, count: int) -> list[Tokens]:
        return self._examples[count:]

    def labels(self, room: int) -> int:
        return len(set(self._outputs[: self.fitting(room)]))

    def trunk(self, count: int) -> Tokens:
        if count not in self._trunks:
            self._trunks[count] = tuple(chain(self._header, *self._examples[:count]))
        return self._trunks[count]
