"""The two things that are learnt through the head's loss: the adapter, and then the prior."""

import math
import random
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import accumulate, chain
from typing import Self

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, nll_loss

from meta_trained.episodes import Episode, Episodes
from metaicl.classifier.head import BayesianHead
from metaicl.classifier.memory import Memory
from metaicl.classifier.prior import OTHER, Prior
from metaicl.classifier.readers import Reader, Readings
from metaicl.hardware import CPU, has_native_bf16
from metaicl.text.combination import (
    ANY_MODEL,
    ENGLISH_ENCODER,
    MULTILINGUAL_ENCODER,
    NGRAMS,
    OUR_MODEL,
    PAIRS,
    english,
    has_pairs,
)
from metaicl.text.engine.tree import Branch
from metaicl.text.readers.english import OnlyEnglish
from metaicl.text.readers.in_context import InContext, demonstrations_of
from metaicl.text.readers.language_model import LanguageModel
from metaicl.text.readers.ngrams import Ngrams
from metaicl.text.readers.sentences import Pairs, SentenceEncoder, Sentences, pieces_of
from metaicl.training.loop import Learner

READERS = NGRAMS, PAIRS, MULTILINGUAL_ENCODER, ENGLISH_ENCODER, OTHER, OUR_MODEL, ANY_MODEL

_PULL = 1e-3  # of the prior's numbers towards where they started


class RememberingEncoder(SentenceEncoder):
    """Episodes draw the same texts again and again."""

    @cached_property
    def known(self) -> dict[str, Tensor]:
        return {}

    def embed(self, texts: Sequence[str]) -> Tensor:
        new = [text for text in texts if text not in self.known]
        vectors = super().embed(new)
        self.known.update(zip(new, vectors, strict=True))
        return torch.stack([self.known[text] for text in texts]) if texts else vectors


@dataclass(frozen=True)
class _Gathering(LanguageModel):
    """Lets many episodes share one pass. They first ask, and get zeros, and then ask again."""

    asked: list[tuple[Sequence[Branch], Sequence[int]]] = field(default_factory=list)
    answers: deque[tuple[Tensor, Tensor]] = field(default_factory=deque)

    def read(self, branches: Sequence[Branch], summarise: Sequence[int]) -> tuple[Tensor, Tensor]:
        if self.answers:
            return self.answers.popleft()
        self.asked.append((branches, summarise))
        return torch.zeros(len(branches)), torch.zeros(len(summarise), 1)

    def answer(self) -> None:
        """In bf16 where that is native. The head stays in fp32."""
        starts = accumulate((len(branches) for branches, _ in self.asked), initial=0)
        wanted = [s + n for s, (_, some) in zip(starts, self.asked, strict=False) for n in some]
        device = self.decoder.network.device
        with torch.autocast(device.type, torch.bfloat16, enabled=has_native_bf16(device)):
            both = super().read([b for branches, _ in self.asked for b in branches], wanted)
        parts = (both[n].split([len(each[n]) for each in self.asked]) for n in (0, 1))
        self.answers.extend(zip(*parts, strict=True))


@dataclass(frozen=True)
class Read:
    """All that one reader made of an episode. It stands in for that reader before a head."""

    examples: Readings
    names: Readings | None
    inputs: Readings

    @classmethod
    def of(cls, reader: Reader[str], episode: Episode) -> Self:
        fitted, names = reader(episode.brief), episode.brief.label_inputs
        return cls(
            fitted.examples, fitted.read(names) if names else None, fitted.read(episode.inputs)
        )

    def read(self, names: Sequence[str], /) -> Readings:
        assert self.names
        return self.names

    def compact(self) -> "Read":
        """The head sees only the angles between features, which take no more numbers than rows."""
        parts = [each for each in (self.examples, self.names, self.inputs) if each]
        features = torch.linalg.qr(torch.cat([each.features for each in parts]).T).R.T
        turned = features.split([len(each.features) for each in parts])
        examples, *names, inputs = (
            replace(each, features=own) for each, own in zip(parts, turned, strict=True)
        )
        return Read(examples, names[0] if names else None, inputs)


@torch.no_grad()
def read_by_encoders(
    episodes: Sequence[Episode], encoders: Sequence[RememberingEncoder]
) -> list[dict[str, Read]]:
    """`encoders` are the multilingual one and the English one."""
    texts = (text for each in episodes for text in (*each.brief.examples, *each.inputs))
    names = (name for each in episodes for name in each.brief.label_inputs)
    pieces = list(dict.fromkeys(chain(names, *map(pieces_of, texts))))
    for encoder in encoders:  # a GPU is far quicker with all at once
        encoder.embed(pieces)
    return [_read_by_encoders(episode, *encoders) for episode in episodes]


def _read_by_encoders(
    episode: Episode, multilingual: SentenceEncoder, only_english: SentenceEncoder
) -> dict[str, Read]:
    readers: dict[str, Reader[str]] = {NGRAMS: Ngrams}
    readers[MULTILINGUAL_ENCODER] = partial(Sentences, multilingual, Memory())
    if has_pairs(episode.brief):
        readers[PAIRS] = partial(Pairs, multilingual, Memory())
    if english().is_language_of(episode.brief.examples):
        sentences = partial(Sentences, only_english, Memory())
        readers[ENGLISH_ENCODER] = partial(OnlyEnglish, english(), sentences)
    return {name: Read.of(reader, episode) for name, reader in readers.items()}


def read_in_context(episodes: Sequence[Episode], model: LanguageModel) -> list[Read]:
    """In one pass, if it keeps gradients."""
    if torch.is_grad_enabled():
        model = _Gathering(model.decoder, model.tokenizer, model.format)
        for episode in episodes:
            _read_in_context(episode, model)
        model.answer()
    return [_read_in_context(episode, model) for episode in episodes]


def _read_in_context(episode: Episode, model: LanguageModel) -> Read:
    """The inputs go in with the labels' names, which saves a second pass over the prompt."""
    texts, count = [*episode.brief.label_inputs, *episode.inputs], len(episode.brief.label_inputs)
    brief = replace(episode.brief, label_inputs=texts)
    in_context = partial(InContext, model, Memory(), demonstrations_of(brief))
    fitted = OnlyEnglish(english(), in_context, brief)
    both = fitted.read(texts)
    assert both.scores is not None
    assert both.weights is not None
    names, inputs = (
        Readings(both.features[rows], both.scores[rows], weights=both.weights[rows])
        for rows in (slice(count), slice(count, None))
    )
    return Read(fitted.examples, names if count else None, inputs)


def head_logs(episode: Episode, reads: Mapping[str, Read], prior: Prior) -> Tensor:
    return BayesianHead(episode.brief, reads, prior)({name: r.inputs for name, r in reads.items()})


def head_loss(episode: Episode, reads: Mapping[str, Read], prior: Prior) -> Tensor:
    logs = head_logs(episode, reads, prior)
    return nll_loss(logs, torch.tensor(episode.answers)) / math.sqrt(math.log(logs.shape[1]))


class AdapterLearner(Learner):
    """Through the head, the model gains only from what the other readers miss."""

    def __init__(
        self,
        model: LanguageModel,
        episodes: Episodes,
        encoders: Sequence[RememberingEncoder],
        own_loss: float,
    ) -> None:
        """`own_loss` is the weight of the language model's own loss, beside the head's."""
        super().__init__()
        self.decoder, self._model = model.decoder, model
        self._episodes, self._encoders, self._own_loss = episodes, encoders, own_loss
        self._prior = [Prior.untrained(READERS).requires_grad_(False)]  # not a part of this module

    def cost(self, episode: int) -> float:
        return float(self.decoder.network.device == CPU)

    def forward(self, numbers: Sequence[int]) -> Tensor:
        episodes = [self._episodes[number] for number in numbers]
        others = read_by_encoders(episodes, self._encoders)
        losses = map(self._loss, episodes, read_in_context(episodes, self._model), others)
        return torch.stack(list(losses)).mean().to(self.decoder.network.device)

    def _loss(self, episode: Episode, own: Read, others: dict[str, Read]) -> Tensor:
        # The head's loss comes from the queries alone. This one learns from the examples too.
        scores = torch.cat(
            [each.scores for each in (own.examples, own.inputs) if each.scores is not None]
        )
        answers = torch.tensor([*episode.brief.answers, *episode.answers])
        shares = 1 / answers.bincount()[answers]
        alone = cross_entropy(scores - shares @ scores / shares.sum(), answers)
        together = head_loss(episode, others | {OUR_MODEL: own}, self._prior[0])
        return together + self._own_loss * alone


class PriorLearner(Learner):
    """Each use of an episode takes some of its readers, as a user's choices would."""

    def __init__(self, episodes: Sequence[tuple[Episode, Mapping[str, Read]]]) -> None:
        super().__init__()
        self.prior, self._episodes = Prior.untrained(READERS), episodes
        self._start = [weight.detach().clone() for weight in self.prior.parameters()]

    def forward(self, numbers: Sequence[int]) -> Tensor:
        moved = zip(self.prior.parameters(), self._start, strict=True)
        pull = torch.stack([(now - start).square().sum() for now, start in moved]).sum()
        return torch.stack(list(map(self._loss, numbers))).mean() + _PULL * pull

    def _loss(self, number: int) -> Tensor:
        chance = random.Random(number)
        episode, all_reads = chance.choice(self._episodes)
        model = chance.choice([OUR_MODEL, OUR_MODEL, ANY_MODEL])
        reads = {
            name: read
            for name, read in all_reads.items()
            if name not in {OUR_MODEL, ANY_MODEL} - {model}
        }
        if chance.random() < 0.2:  # the user's own encoder, or none
            encoders = [reads.pop(n) for n in (MULTILINGUAL_ENCODER, ENGLISH_ENCODER) if n in reads]
            if chance.random() < 0.75:
                reads[OTHER] = chance.choice(encoders)
        return head_loss(episode, reads, self.prior)
