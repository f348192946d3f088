"""A loaded language model, and how it reads inputs after one list of demonstrations."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from torch import Tensor
from transformers import PreTrainedTokenizerBase

from metaicl.classifier.prediction import Verdict
from metaicl.data.examples import Example, batches
from metaicl.hardware import when_out_of_memory
from metaicl.text.engine.decoder import Decoder
from metaicl.text.engine.tree import Branch
from metaicl.text.prompts.prompter import Prompt, make_prompter
from metaicl.text.prompts.tokens import ExampleTokenizer
from metaicl.text.settings import Format

_BATCH_OPTIONS = 4096


@dataclass(frozen=True)
class LanguageModel:
    decoder: Decoder
    tokenizer: PreTrainedTokenizerBase
    format: Format
    is_ours: bool = False
    """Whether it is the one that was meta-trained with the combined method's head."""

    def read(self, branches: Sequence[Branch], summarise: Sequence[int]) -> tuple[Tensor, Tensor]:
        with when_out_of_memory("use a smaller model, fewer demonstrations or shorter inputs"):
            return self.decoder.read(branches, summarise)


class AfterDemonstrations:
    """No input's reading depends on another input."""

    def __init__(
        self, model: LanguageModel, shown: Sequence[Example], instruction: str | None
    ) -> None:
        self._model, tokens = model, ExampleTokenizer(model.tokenizer, model.format)
        context, header = model.decoder.context, tokens.header(instruction)
        self._prompter = make_prompter(tokens.labelled(shown), model.format, context, header)

    def read(
        self, asked: Sequence[Example], *, summarise: bool = False
    ) -> Iterator[tuple[Prompt, Tensor, Tensor]]:
        """Each input's prompt, its options' mean log-probabilities, and its summary or nothing."""
        for batch in batches(asked, _BATCH_OPTIONS, lambda example: len(example.options)):
            tokenizer = ExampleTokenizer(self._model.tokenizer, self._model.format)
            prompts = [self._prompter.prompts([each])[0] for each in tokenizer.with_options(batch)]
            branches = [branch for prompt in prompts for branch in prompt.branches]
            starts = list(accumulate((len(prompt.branches) for prompt in prompts), initial=0))
            scores, summaries = self._model.read(branches, starts[:-1] if summarise else [])
            for row, (start, end) in enumerate(pairwise(starts)):
                summary = summaries[row] if summarise else summaries
                yield prompts[row], scores[start:end].double(), summary.double()

    def verdicts(self, asked: Sequence[Example]) -> Iterator[Verdict]:
        """The model's own scores."""
        format = self._model.format
        method = "direct" if format.traits.head else format.method
        for example, (prompt, scores, _) in zip(asked, self.read(asked), strict=True):
            sharpness = format.sharpness(prompt.target_length)
            used, cut = prompt.demonstrations_used, prompt.truncated
            yield Verdict(example.options, scores.numpy(), sharpness, used, cut, method)
