"""Readers built on a sentence encoder: of a text piece by piece, and of a pair of texts."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Self

import torch
from torch import Tensor
from torch.nn.functional import normalize, one_hot
from transformers import AutoModel, PreTrainedModel, PreTrainedTokenizerBase

from metaicl.classifier.memory import Memory
from metaicl.classifier.readers import Brief, Readings, in_batches
from metaicl.errors import InputError
from metaicl.kernels import pack_weights
from metaicl.pretrained import context_length, load_config, load_network, load_tokenizer, model_file
from metaicl.text.engine.attention import without_cudnn
from metaicl.text.prompts.tokens import TOKENIZING

BETWEEN_COLUMNS = " [SEP] "
"""What stands between an input's columns, as it does in the paper's tasks."""

_PACKABLE = ("bert", "distilbert", "mpnet", "roberta", "xlm-roberta")
_PIECE_TOKENS = 192
_CPU_TOKENS, _DEVICE_TOKENS = 1024, 32768  # in a batch

# In characters.
_SHORTEST_PIECE, _LONGEST_PIECE, _LONGEST_WHOLE = 20, 400, 500
_MOST_PIECES = 256
_SENTENCE_END = re.compile(r"(?<=[.!?।؟])\s+|(?<=[。\uff01\uff1f])|\n| \[SEP\] ")
_RUN_OF_WORDS = re.compile(rf"\S.{{0,{_LONGEST_PIECE}}}(?=\s|$)|\S{{1,{_LONGEST_PIECE}}}")

_FOCUS = 10.0
"""How much more a piece counts for telling the labels apart. At 0, all would count alike."""


class SentenceEncoder:
    """A loaded model that gives a text one vector, pooled as its publisher says."""

    def __init__(
        self, network: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, uses_first_token: bool
    ) -> None:
        self.network, self.tokenizer, self._uses_first_token = network, tokenizer, uses_first_token
        self.name = str(network.name_or_path)
        self._limit = min(_PIECE_TOKENS, context_length(network.config) - 2)
        self._prefix = prefix_for(self.name)

    @classmethod
    def load(cls, name: str, device: torch.device, trust_remote_code: bool = False) -> Self:
        config = load_config(name, trust_remote_code)
        tokenizer = load_tokenizer(name, trust_remote_code)
        if config.is_encoder_decoder or tokenizer.pad_token_id is None:
            raise InputError(
                f"{name!r} is a {config.model_type} model, and `encoder` must be a sentence "
                "encoder, such as sentence-transformers/all-mpnet-base-v2"
            )
        network = load_network(name, AutoModel, trust_remote_code, device).requires_grad_(False)
        if config.model_type in _PACKABLE:
            pack_weights(network)
        path = model_file(name, "1_Pooling/config.json")
        pooling = json.loads(path.read_bytes()) if path else {}
        flagged = (key.split("_")[2] for key in pooling if "mode_" in key and pooling[key])
        mode = pooling.get("pooling_mode") or next(flagged, "mean")
        if mode not in ("mean", "cls"):
            raise InputError(
                f"{name!r} pools by {mode}; choose an encoder that pools by mean or cls"
            )
        return cls(network, tokenizer, uses_first_token=mode == "cls")

    @torch.no_grad()
    def embed(self, texts: Sequence[str]) -> Tensor:
        """(texts, width), each of length 1. A repeated text is read once."""
        if not (distinct := list(dict.fromkeys(texts))):
            return torch.empty(0, self.network.config.hidden_size)
        with TOKENIZING:
            tokens = self.tokenizer(
                [self._prefix + text for text in distinct], truncation=True, max_length=self._limit
            )["input_ids"]
        vectors: dict[str, Tensor] = {}
        most = _CPU_TOKENS if self.network.device.type == "cpu" else _DEVICE_TOKENS
        for batch in _of_like_length(tokens, most):
            pooled = self._pooled([tokens[index] for index in batch])
            vectors.update(zip((distinct[index] for index in batch), pooled, strict=True))
        return normalize(torch.stack([vectors[text] for text in texts]))

    @without_cudnn
    def _pooled(self, tokens: Sequence[list[int]]) -> Tensor:
        width, device = max(map(len, tokens)), self.network.device
        padded = [row + [self.tokenizer.pad_token_id] * (width - len(row)) for row in tokens]
        mask = (torch.arange(width) < torch.tensor(list(map(len, tokens)))[:, None]).to(device)
        states: Tensor = self.network(torch.tensor(padded, device=device), mask)[0].float()
        return (states[:, 0] if self._uses_first_token else (states * mask[..., None]).sum(1)).cpu()


def prefix_for(name: str) -> str:
    """The e5 family was trained with this in front of every text, and no file of theirs says so."""
    return "query: " if re.search(r"\be5-[^/\\]*(/snapshots/\w+)?/?$", name) else ""


def _of_like_length(tokens: Sequence[list[int]], most: int) -> Iterator[list[int]]:
    """Batches of indices, with little padding."""
    batch: list[int] = []
    for index in sorted(range(len(tokens)), key=lambda index: len(tokens[index])):
        if batch and (len(batch) + 1) * len(tokens[index]) > most:
            yield batch
            batch = []
        batch.append(index)
    yield batch


class Sentences:
    """A text's vector is a mean of its pieces', in which a greeting or a signature counts little.

    Such a piece is about as like one label's examples as another's, and a key sentence is not.
    """

    def __init__(self, encoder: SentenceEncoder, memory: Memory, brief: Brief[str]) -> None:
        self._encoder, self._memory = encoder, memory
        pieces: list[Tensor] = []
        for some in in_batches(brief.examples, "Reading examples"):
            pieces += self._embed(some, keep=True)[0]
        names = brief.label_inputs
        plain = [normalize(each.mean(0), dim=0) for each in pieces]
        plain += memory.vectors(encoder, names, encoder.embed, keep=True)
        centred = torch.stack(plain) - torch.stack(plain).mean(0)
        owners = torch.tensor([*brief.answers, *range(len(names))])
        self._sums = centred.new_zeros(len(brief.labels), centred.shape[1])
        self._sums.index_add_(0, owners, centred)
        self._centre = plain[0] - centred[0]

        features = centred.new_empty(len(pieces), centred.shape[1])
        for row, each in enumerate(pieces):
            features[row] = self._focused(each, own=(brief.answers[row], centred[row]))
        self.examples = Readings(features)

    def read(self, texts: Sequence[str], /) -> Readings:
        pieces, truncated = self._embed(texts, keep=False)
        return Readings(torch.stack(list(map(self._focused, pieces))), truncated=truncated)

    def _embed(self, texts: Sequence[str], keep: bool) -> tuple[Sequence[Tensor], list[bool]]:
        cut = list(map(pieces_of, texts))
        half = _MOST_PIECES // 2
        kept = [each[:half] + each[half:][-half:] for each in cut]
        pieces = [piece for each in kept for piece in each]
        vectors = self._memory.vectors(self._encoder, pieces, self._encoder.embed, keep=keep)
        return vectors.split(list(map(len, kept))), [len(each) > _MOST_PIECES for each in cut]

    def _focused(self, pieces: Tensor, own: tuple[int, Tensor] | None = None) -> Tensor:
        """`own` is an example's label and its share in that label's sum, which it must not see."""
        if len(pieces) == 1:
            return pieces[0]
        sums = self._sums
        if own:
            sums = sums - one_hot(torch.tensor(own[0]), len(sums))[:, None] * own[1]
        likeness = normalize(pieces - self._centre) @ normalize(sums, eps=1e-3).T
        telling = likeness.amax(1) - likeness.mean(1)
        return (_FOCUS * telling).softmax(0) @ pieces


def pieces_of(text: str) -> list[str]:
    """Its distinct sentences, with the whole of it in front if it is short."""
    pieces = [""]
    for sentence in _SENTENCE_END.split(text):
        for run in _RUN_OF_WORDS.findall(sentence):
            is_full = len(pieces[-1].encode()) >= _SHORTEST_PIECE
            pieces[-1:] = [pieces[-1], run] if is_full else [f"{pieces[-1]} {run}".lstrip()]
    whole = [" ".join(text.split())] if len(text) <= _LONGEST_WHOLE else []
    return list(dict.fromkeys(whole + pieces * (len(pieces) > 1 or not whole)))


class Pairs:
    """How an input's first column relates to the others: in meaning, in words and in length."""

    def __init__(self, encoder: SentenceEncoder, memory: Memory, brief: Brief[str]) -> None:
        self._encoder, self._memory = encoder, memory
        self.examples = self.read(brief.examples, keep=True)

    def read(self, texts: Sequence[str], /, keep: bool = False) -> Readings:
        sides = [text.partition(BETWEEN_COLUMNS)[::2] for text in texts]
        in_turn = [side for pair in sides for side in pair]
        vectors = self._memory.vectors(self._encoder, in_turn, self._encoder.embed, keep=keep)
        first, second = vectors[::2], vectors[1::2]
        words = torch.tensor([_shared_words(*pair) for pair in sides])
        measures = torch.cat([(first * second).sum(1, keepdim=True), words], 1)
        # The head compares directions, so each measure becomes an angle.
        angles = measures * torch.pi
        return Readings(torch.cat([angles.cos(), angles.sin(), (first - second) / 2], 1))


def _shared_words(first: str, second: str) -> tuple[float, float]:
    """The share of each text's words that the other has too."""
    ours, theirs = (set(re.findall(r"\w+", text.casefold())) for text in (first, second))
    return len(ours & theirs) / max(len(ours), 1), len(ours & theirs) / max(len(theirs), 1)
