"""Text to tokens. Each side of an example is tokenised alone, with its separator in front."""

import re
import threading
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from transformers import PreTrainedTokenizerBase

from metaicl.data.examples import Example
from metaicl.errors import InputError
from metaicl.text.settings import Format

Tokens = tuple[int, ...]

# What stands before an example's first side and before its second.
SEPARATORS = {"newline": ("\n\n\n", "\n"), "space": (" ", " ")}

# Some tokenisers put a space before any text. Tokenising after this word, which merges with no
# separator, and then dropping its tokens gives what the text would be in mid-sequence.
_ANCHOR = "a"
_TURN = "TEXT OF A TURN"
_BATCH_CHARACTERS = 2**21

_LINE_ENDING = re.compile(r"\r\n?|[\x85\u2028\u2029]")
_NO_BREAK_SPACE = re.compile(r"[\xa0\u2007\u202f]")
_WORD_JOINT = re.compile(r"_|(?<=[a-z]{2})(?=[A-Z][a-z])")
_ACRONYM = 4  # letters

TOKENIZING = threading.RLock()
"""A call of a transformers tokeniser sets its options on the tokeniser, which threads share."""


def tidied(text: str) -> str:
    """Without the differences that a person cannot see, and a model would make much of."""
    spaced = _NO_BREAK_SPACE.sub(" ", _LINE_ENDING.sub("\n", text))
    return unicodedata.normalize("NFC", spaced.strip())


def worded(label: str) -> str:
    """A name as programs spell it, such as `card_lost` or `CardLost`, as words in lower case.

    An acronym keeps its capitals.
    """
    label = tidied(label)
    words = " ".join(_WORD_JOINT.sub(" ", label).split()) or label
    is_shouted = words.isupper() and len(words) > _ACRONYM
    if is_shouted or words != " ".join(label.split()):
        return words.lower()
    return " ".join(
        word.lower() if word.istitle() and len(word) > 1 else word for word in words.split()
    )


@dataclass(frozen=True, slots=True)
class Side:
    opening: Tokens
    """In a sequence's first example, which has no separator before it."""
    following: Tokens
    """In any later example."""

    def tokens(self, opens: bool) -> Tokens:
        return self.opening if opens else self.following


@dataclass(frozen=True, slots=True)
class Tokenized:
    """A demonstration with its one output, or a query with the outputs to be scored."""

    input: Side
    outputs: tuple[Side, ...]

    @property
    def length(self) -> int:
        """In the middle of a sequence, with the longest output."""
        return len(self.input.following) + self.longest_output(False)

    def longest_output(self, opens: bool) -> int:
        return max(len(output.tokens(opens)) for output in self.outputs)


@dataclass(frozen=True)
class _Turns:
    """What a chat template puts around texts. Only here are special tokens read as such."""

    opening: Tokens
    before: tuple[Tokens, Tokens]
    """A later turn of the user's, and one of the model's."""
    agreeing: Tokens
    """The model's reply to an instruction, since not every template has a system's turn."""

    @classmethod
    def of(cls, tokenizer: PreTrainedTokenizerBase) -> Self:
        if not tokenizer.chat_template:
            raise InputError("the model has no chat template; choose other --separators")
        chat = [{"role": role, "content": _TURN} for role in ("user", "assistant", "user")]
        with TOKENIZING:
            text = str(tokenizer.apply_chat_template(chat, tokenize=False))
            opening, to_model, to_user = text.split(_TURN)[:3]
            parts = [opening, to_user, to_model, f"{to_model}OK."]
            first, user, model, agreeing = map(
                tuple, tokenizer(parts, add_special_tokens=False).input_ids
            )
        return cls(first, (user, model), agreeing)


class ExampleTokenizer:
    """Remembers what it has tokenised, so that each text is tokenised once."""

    def __init__(self, tokenizer: PreTrainedTokenizerBase, format: Format) -> None:
        self._tokenizer, self._format = tokenizer, format
        is_paper = format.protocol == "paper"
        with TOKENIZING:
            adds_start = tokenizer.encode(_ANCHOR)[0] == tokenizer.bos_token_id
        self._start: Tokens = (tokenizer.bos_token_id,) if adds_start and not is_paper else ()
        self._anchor = "" if is_paper else _ANCHOR
        self._turns = _Turns.of(tokenizer) if format.separators == "chat" else None
        self.tidied: Callable[[str], str] = str if is_paper else tidied
        self._firsts: dict[str, Side] = {}
        self._seconds: dict[str, Side] = {}
        # One object an id, shared by all rows, takes a fifth of the memory of a fresh one a token.
        self._ids: dict[int, int] = {}

    def labelled(self, examples: Sequence[Example]) -> list[Tokenized]:
        return self._encode(examples, [(example.output,) for example in examples])

    def with_options(self, examples: Sequence[Example]) -> list[Tokenized]:
        return self._encode(examples, [example.options for example in examples])

    def outputs(self, texts: Iterable[str]) -> Mapping[str, Side]:
        """Holds at least these texts."""
        return self._format.in_order(self._first, self._second)[1](texts)

    def header(self, instruction: str | None) -> Tokens:
        """What stands before the first example. With no instruction, that is nothing."""
        if not (instruction and instruction.strip()):
            return ()
        [tokens] = self.opening([instruction])
        return tokens + self._turns.agreeing if self._turns else tokens

    @property
    def cue(self) -> Tokens:
        """What stands between an example's two sides."""
        return self._second([""])[""].following

    def opening(self, texts: Sequence[str]) -> list[Tokens]:
        """Each text as the start of a sequence."""
        start = self._turns.opening if self._turns else self._start
        return [start + tokens for tokens in self._tokenise("", "", texts)]

    def following(self, separator: str, texts: Sequence[str]) -> list[Tokens]:
        """Each text in the middle of a sequence, with the separator in front."""
        return self._tokenise(self._anchor, separator, texts)

    def _encode(
        self, examples: Sequence[Example], outputs: list[tuple[str, ...]]
    ) -> list[Tokenized]:
        distinct = dict.fromkeys(outputs)
        inputs = self._format.in_order(self._first, self._second)[0](e.input for e in examples)
        sides = self.outputs(text for texts in distinct for text in texts)
        shared = {texts: tuple(sides[text] for text in texts) for texts in distinct}
        return [
            Tokenized(inputs[e.input], shared[o]) for e, o in zip(examples, outputs, strict=True)
        ]

    def _first(self, texts: Iterable[str]) -> Mapping[str, Side]:
        new = [text for text in dict.fromkeys(texts) if text not in self._firsts]
        opening = self.opening(new)
        following = self._separated(0, new)
        self._firsts.update(zip(new, map(Side, opening, following), strict=True))
        return self._firsts

    def _second(self, texts: Iterable[str]) -> Mapping[str, Side]:
        new = [text for text in dict.fromkeys(texts) if text not in self._seconds]
        tokens = self._separated(1, new)
        self._seconds.update(zip(new, map(Side, tokens, tokens), strict=True))
        return self._seconds

    def _separated(self, side: int, texts: Sequence[str]) -> list[Tokens]:
        if self._turns:
            return [self._turns.before[side] + each for each in self._tokenise("", "", texts)]
        return self.following(SEPARATORS[self._format.separators][side], texts)

    def _tokenise(self, anchor: str, separator: str, texts: Sequence[str]) -> list[Tokens]:
        size = max(1, _BATCH_CHARACTERS // (1 + max(map(len, texts), default=0)))
        tokens: list[Tokens] = []
        for start in range(0, len(texts), size):
            whole = (anchor + separator + self.tidied(t) for t in texts[start : start + size])
            with TOKENIZING:
                anchored, *batch = self._tokenizer(
                    [anchor, *whole],
                    add_special_tokens=False,
                    split_special_tokens=True,  # "<|endoftext|>" in a user's text is text
                    return_attention_mask=False,
                    verbose=False,
                )["input_ids"]
            tokens += (tuple(map(self._ids.setdefault, ids, ids))[len(anchored) :] for ids in batch)
        return tokens
