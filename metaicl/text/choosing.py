"""Which of any number of texts to label next."""

import heapq
from collections.abc import Iterable, Sequence

import torch
from torch import Tensor
from torch.nn.functional import normalize

from metaicl.classifier.choosing import candidates_for, worth_labelling
from metaicl.classifier.fitted import FittedClassifier
from metaicl.classifier.head import BayesianHead
from metaicl.classifier.readers import Brief, in_batches
from metaicl.data.examples import Example
from metaicl.hardware import in_plain_torch
from metaicl.text.combination import Combination, hash_of, of_meaning, text_of
from metaicl.text.labeller import Job


@in_plain_torch()
@torch.inference_mode()
def rows_to_label(
    asked: Iterable[Example], count: int, job: Job, classifier: FittedClassifier[str] | None
) -> list[int]:
    most = candidates_for(count)
    hashes = classifier and classifier.hashes
    labelled = set(hashes.tolist() if isinstance(hashes, Tensor) else ())
    pool = _candidates(asked, labelled, most)
    if not pool:
        return []
    indices, texts = list(pool), list(pool.values())
    if classifier:
        chosen = worth_labelling(*_as_classified(texts, classifier), count)
    else:
        vectors = _as_they_are(texts, job)
        chosen = worth_labelling(vectors, vectors[:0], None, count)
    return [indices[place] for place in chosen]


def _candidates(asked: Iterable[Example], labelled: set[int], most: int) -> dict[int, str]:
    """A sample of the distinct texts, by index. It goes by their hashes, so it takes one pass."""
    kept: dict[int, tuple[int, str]] = {}
    for index, example in enumerate(asked):
        if example.input and (key := hash_of(text := text_of(example))) not in labelled:
            kept.setdefault(key, (index, text))
        if len(kept) > 2 * most:
            kept = dict(heapq.nsmallest(most, kept.items()))
    return dict(found for _, found in heapq.nsmallest(most, kept.items()))


def _as_classified(
    texts: Sequence[str], classifier: FittedClassifier[str]
) -> tuple[Tensor, Tensor, Tensor]:
    """The texts' vectors, those of the examples, and the texts' log-probabilities."""
    head, names = classifier.head, of_meaning(classifier.readers)
    assert isinstance(head, BayesianHead)
    vectors, logs = [], []
    for some in in_batches(texts, "Reading"):
        classified = classifier(some)
        own, examples = head.beside_anchors(classified.readings, names)
        vectors.append(own)
        logs.append(classified.logs)
    return torch.cat(vectors), examples, torch.cat(logs)


def _as_they_are(texts: Sequence[str], job: Job) -> Tensor:
    brief = Brief(texts, [0] * len(texts), ["any"])
    readers = Combination(job).encoders(brief)
    features = [normalize(readers[name](brief).examples.features) for name in of_meaning(readers)]
    return torch.cat([normalize(each - each.mean(0)) for each in features], 1)
