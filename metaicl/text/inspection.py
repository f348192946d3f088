"""Showing a person the exact sequences that the model reads."""

from collections.abc import Sequence
from dataclasses import replace

from rich.console import Console
from rich.text import Text
from transformers import PreTrainedTokenizerBase

from metaicl.data.examples import Example
from metaicl.data.parsing import Labelled
from metaicl.progress import printable
from metaicl.text.calibration import Deal
from metaicl.text.combination import brief_of, labels_for, text_of
from metaicl.text.engine.tree import Branch
from metaicl.text.labeller import NULL_INPUT
from metaicl.text.prompts.prompter import Prompt, Prompter, make_prompter, require_fitting
from metaicl.text.prompts.tokens import ExampleTokenizer, Tokenized, Tokens
from metaicl.text.readers.in_context import LabelPrompt, demonstrations_of
from metaicl.text.runs import ModelSource
from metaicl.text.settings import Scoring


def print_prediction(
    title: str, labelled: Labelled, asked: Example, model: ModelSource, scoring: Scoring
) -> None:
    format, tokenizer = scoring.over(model.format), model.tokenizer()
    shown = labelled.demonstrations
    if format.traits.has_other_readers and (labels := labels_for(labelled)(asked.options)):
        brief = brief_of(shown, labels, labelled.descriptions, scoring.instruction or "")
        prompt = LabelPrompt(tokenizer, model.context, brief, demonstrations_of(brief))
        _print_label_prompt(title, prompt, asked, tokenizer)
        return
    require_fitting(shown, [asked], tokenizer, format, model.context, scoring.instruction)
    tokens = ExampleTokenizer(tokenizer, format)
    queries = tokens.with_options([asked] + [replace(asked, input=NULL_INPUT)] * scoring.pmi)
    deal = Deal.of(shown, tokenizer, format, model.context)
    has_prompts = format.traits.head and not format.traits.has_other_readers
    groups = deal.prompts if has_prompts and deal.labels(asked.options) else [shown]
    for number, group in enumerate(groups, 1):
        header = tokens.header(scoring.instruction)
        prompter = make_prompter(tokens.labelled(group), format, model.context, header)
        prompts = [prompter.prompts([query])[0] for query in queries]
        place = f", prompt {number} of {len(groups)}" if len(groups) > 1 else ""
        print_prompts(title + place, prompter, queries, prompts, tokenizer)


def _print_label_prompt(
    title: str, prompt: LabelPrompt, asked: Example, tokenizer: PreTrainedTokenizerBase
) -> None:
    branches, [read] = prompt.branches(prompt.trunk, [text_of(asked)])
    title += ", as the language model reads it, where the combined method uses one"
    _say("Scored tokens are in ⟦ ⟧", (title + ". The input's middle is cut." * (read < 1), ""))
    _say_trunk(len(prompt.shown), prompt.trunk, tokenizer)
    for branch in branches:
        _say_ending(branch, tokenizer)


def print_prompts(
    title: str,
    prompter: Prompter,
    queries: Sequence[Tokenized],
    prompts: Sequence[Prompt],
    tokenizer: PreTrainedTokenizerBase,
) -> None:
    """A sequence is the demonstrations above it, and then its own ending."""
    _say("Scored tokens are in ⟦ ⟧", (title, ""))
    last_trunk, reported = None, set()
    for query, prompt in zip(queries, prompts, strict=True):
        for option, branch in enumerate(prompt.branches):
            if branch.trunk != last_trunk:
                _say_trunk(prompt.demonstrations_used, last_trunk := branch.trunk, tokenizer)
            for place, tokens in prompter.losses(query, prompt, option).items():
                if (place, tokens) not in reported:
                    _say(f"Cut: {place}, {len(tokens)} tokens", (_text(tokens, tokenizer), "red"))
                    reported.add((place, tokens))
            _say_ending(branch, tokenizer)


def _say_trunk(shown: int, trunk: Tokens, tokenizer: PreTrainedTokenizerBase) -> None:
    _say(f"{shown} whole demonstrations, {len(trunk)} tokens", (_text(trunk, tokenizer), ""))


def _say_ending(branch: Branch, tokenizer: PreTrainedTokenizerBase) -> None:
    trunk, context, target = branch
    _say(
        f"Ending, {len(context)} + {len(target)} scored tokens",
        (_text(context, tokenizer, after=trunk), ""),
        (f"⟦{_text(target, tokenizer, after=context)}⟧", "green"),
    )


def _say(heading: str, *parts: tuple[str, str]) -> None:
    shown = ((printable(text), style) for text, style in parts)
    console = Console(soft_wrap=True, highlight=False)
    console.print(Text.assemble((f"── {heading}\n", "bold"), *shown))


def _text(tokens: Tokens, tokenizer: PreTrainedTokenizerBase, after: Tokens = ()) -> str:
    """Decoded in place, since some tokenisers drop a space at the start."""
    before, whole = (
        str(tokenizer.decode(list(x), clean_up_tokenization_spaces=False))
        for x in (after, after + tokens)
    )
    return whole[len(before) :]
