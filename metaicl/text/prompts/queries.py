"""What `predict` is asked: checking that it fits a context, and cutting it into batches."""

import reprlib
from collections.abc import Callable, Iterable, Iterator, Sequence

from transformers import PreTrainedTokenizerBase

from metaicl.data.examples import Example
from metaicl.errors import InputError
from metaicl.text.prompts.prompter import example_limit, overlong_outputs, room_after
from metaicl.text.prompts.tokens import ExampleTokenizer
from metaicl.text.settings import Format

_BATCH_CHARACTERS = 2**21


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


def batches(
    examples: Iterable[Example], most: int, size: Callable[[Example], int] = lambda example: 1
) -> Iterator[list[Example]]:
    """A batch also ends at a number of characters, so memory is flat however long inputs are."""
    batch: list[Example] = []
    filled = characters = 0
    for example in examples:
        batch.append(example)
        filled, characters = filled + size(example), characters + len(example.input)
        if filled >= most or characters >= _BATCH_CHARACTERS:
            yield batch
            batch, filled, characters = [], 0, 0
    if batch:
        yield batch
