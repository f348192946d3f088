"""`metaicl.generate`: free-form answers, written greedily after the demonstrations."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from metaicl.data.examples import Example, batches
from metaicl.data.parsing import (
    UNLABELLED,
    Columns,
    Demonstrations,
    Inputs,
    read_answered,
    read_inputs,
)
from metaicl.hardware import in_plain_torch, when_out_of_memory
from metaicl.progress import progress
from metaicl.settings import Precision
from metaicl.text.engine.greedy import continued
from metaicl.text.predictor import Device, load_predictor
from metaicl.text.prompts.prompter import make_prompter, room_after
from metaicl.text.prompts.tokens import SEPARATORS, TOKENIZING, ExampleTokenizer, Side, tidied
from metaicl.text.readers.language_model import LanguageModel
from metaicl.text.settings import Format, ModelName, Writing

_BATCH = 256


@dataclass(frozen=True)
class Answer:
    text: str | None
    """None for a row with no text."""
    probability: float | None
    """That the model writes exactly this, and then stops if it did."""
    hit_limit: bool
    """Whether it was stopped at the most tokens, and so may be unfinished."""
    demonstrations_used: int
    truncated: bool
    """Whether the input was cut short."""


def generate(
    demonstrations: Demonstrations,
    inputs: Inputs,
    model: ModelName = None,
    *,
    device: Device = None,
    trust_remote_code: bool = False,
    precision: Precision = "auto",
    **choices: Any,
) -> list[Answer]:
    """Write an answer to each input, in the manner of the demonstrations' outputs.

    The arguments are those of `metaicl.predict`, but for these:

    Args:
        model: Default: SmolLM2-135M.
        max_tokens: An answer is stopped after this many, and its `hit_limit` is then true.
        separators: "newline" or "chat". Default: chat for a model that has a chat template.

    Raises:
        InputError: For bad input, before any answer is written.
    """
    columns = Columns.among(choices)
    writing = Writing.parse({k: v for k, v in choices.items() if k not in Columns.model_fields})
    shown = read_answered(demonstrations, columns)
    asked = list(read_inputs(inputs, UNLABELLED, columns))
    models = load_predictor(model, device, trust_remote_code, precision).models
    answers = Writer(models.writer(), shown, writing).answers(asked)
    return list(progress(answers, "Answering", len(asked), unit=" inputs", delay=1))


class Writer:
    """No answer depends on another input, and threads may share it."""

    def __init__(self, model: LanguageModel, shown: Sequence[Example], writing: Writing) -> None:
        self._model, trained = model, model.format.given().get("separators")
        is_chat = trained == "chat" if trained else bool(model.tokenizer.chat_template)
        # Between spaces, nothing would show where an answer ends.
        separators = writing.separators or ("chat" if is_chat else "newline")
        self._format = format = Format(method="direct", separators=separators)
        tokens, context = ExampleTokenizer(model.tokenizer, format), model.decoder.context
        header, self._cue = tokens.header(writing.instruction), tokens.cue
        self._limit = min(writing.max_tokens, room_after(header, format, context) // 4)
        self._prompter = make_prompter(tokens.labelled(shown), format, context, header)

        self._has_examples = bool(shown)
        has_lines = any("\n" in tidied(example.output) for example in shown)
        is_open = has_lines or (separators == "chat" and not shown)
        self._end = SEPARATORS["newline"][0] if is_open else "\n"
        ends = model.decoder.network.generation_config.eos_token_id
        self._last_tokens = {
            *(ends if isinstance(ends, list) else [ends]),
            model.tokenizer.eos_token_id,
        }

    def batches(self, asked: Iterable[Example]) -> Iterator[list[Example]]:
        return batches(asked, _BATCH)

    def answers(self, asked: Iterable[Example]) -> Iterator[Answer]:
        """One for each, in order and lazily."""
        for batch in self.batches(asked):
            found = self._answers(list(dict.fromkeys(e.input for e in batch if e.input)))
            yield from (found.get(e.input, Answer(None, None, False, 0, False)) for e in batch)

    @in_plain_torch()
    def _answers(self, texts: Sequence[str]) -> dict[str, Answer]:
        tokens = ExampleTokenizer(self._model.tokenizer, self._format)
        # The longest answer stands in for an option, so that the prompt leaves room for it.
        longest = self._cue + (0,) * self._limit
        queries = tokens.with_options(list(map(Example, texts)))
        prompts = [
            self._prompter.prompts([replace(query, outputs=(Side(longest, longest),))])[0]
            for query in queries
        ]
        starts = [(b.trunk, b.context + self._cue) for each in prompts for b in each.branches]
        with when_out_of_memory("use a smaller model, fewer demonstrations or shorter inputs"):
            written = continued(self._model.decoder, starts, self._limit, self._has_ended)
        return {
            text: Answer(
                self._text(each.tokens).partition(self._end)[0].strip(),
                math.exp(each.log_probability),
                not each.has_ended,
                prompt.demonstrations_used,
                prompt.truncated,
            )
            for text, prompt, each in zip(texts, prompts, written, strict=True)
        }

    def _has_ended(self, tokens: Sequence[int]) -> bool:
        return tokens[-1] in self._last_tokens or self._end in self._text(tokens)

    def _text(self, tokens: Sequence[int]) -> str:
        kept = [token for token in tokens if token not in self._last_tokens]
        with TOKENIZING:
            text = str(self._model.tokenizer.decode(kept, clean_up_tokenization_spaces=False))
        # With no example to follow, a model often leaves a line empty before it answers.
        return text if self._has_examples else text.lstrip()
