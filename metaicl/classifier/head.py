"""The head: one small Bayesian model over any readers.

Each reader gives evidence for each label: an input's likeness to the label's examples, its likeness
to the label's name, and the reader's own score. A Gaussian process over all readers' features gives
one more piece. A label's logit is a weighted sum of the evidence. Meta-learning sets the prior over
those weights, and the examples move them, each example being judged as if it had been left out.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import normalize, one_hot

from metaicl.classifier.prior import Prior
from metaicl.classifier.readers import Brief, FittedReader, Readings

MOST_ANCHORS = 2048
"""The Gaussian process is exact up to this many examples. More are seen through this many."""

_NEWTON_STEPS = 8
_SAME = 0.999  # the cosine above which two examples are copies, and cannot test each other


class BayesianHead:
    def __init__(
        self,
        brief: Brief[Any],
        readers: Mapping[str, FittedReader[Any]],
        prior: Prior,
        sharpness: float = 1,
    ) -> None:
        """`sharpness` scales the logits, so it changes no label."""
        self._shared, self._answers = prior.shared, torch.tensor(brief.answers, dtype=torch.long)
        self._counts = torch.bincount(self._answers, minlength=len(brief.labels)).float()
        self._views = {
            name: View(reader, brief, self._counts, prior.of(name))
            for name, reader in readers.items()
        }
        examples = {name: reader.examples for name, reader in readers.items()}
        # Evenly spaced in the order of the labels, so that each has its share.
        order = self._answers.argsort(stable=True)
        count = min(len(order), MOST_ANCHORS)
        anchors = order[torch.arange(count) * len(order) // max(count, 1)]
        anchored = self._placed(examples, anchors)
        self._anchors = {name: readings.features for name, readings in anchored.items()}
        left_out = self._fit_process(examples, anchors)
        weights, self.loss = self._fit_weights(prior, anchored, anchors, left_out)
        """The examples' mean negative log-probability, each as if it had been left out."""
        self._weights = sharpness * weights

    def __call__(self, readings: Mapping[str, Readings]) -> Tensor:
        placed = self._placed(readings, slice(None))
        process = (self._kernel(placed).double() @ self._coefficients).float()
        evidence = self._evidence(placed, process, torch.zeros_like(process))
        logs = (torch.stack(list(evidence.values()), -1) @ self._weights).log_softmax(1)
        slips = self._shared["slips"].sigmoid()  # people's own labels are not always right
        return torch.logaddexp(logs + (1 - slips).log(), (slips / logs.shape[1]).log())

    def beside_anchors(
        self, readings: Mapping[str, Readings], names: Sequence[str]
    ) -> tuple[Tensor, Tensor]:
        """These readers' centred features side by side: of the inputs, and of the anchors."""
        placed = self._placed(readings, slice(None))
        inputs = torch.cat([placed[name].features for name in names], 1)
        return inputs, torch.cat([self._anchors[name] for name in names], 1)

    def _placed(
        self, readings: Mapping[str, Readings], rows: Tensor | slice
    ) -> dict[str, Readings]:
        return {name: view.placed(readings[name], rows) for name, view in self._views.items()}

    def _kernel(self, placed: Mapping[str, Readings]) -> Tensor:
        """(inputs, anchors). The constant lets each label have a level of its own."""
        parts = (v.kernel(placed[n].features @ self._anchors[n].T) for n, v in self._views.items())
        total = sum(view.prior["kernel"].exp() for view in self._views.values())
        kernel: Tensor = sum(parts, self._counts.new_zeros(())) / total
        return kernel + self._shared["level"].exp()

    def _fit_process(self, examples: Mapping[str, Readings], anchors: Tensor) -> Tensor:
        """Regress on the labels, rare ones counting more. Returns the anchors' left-out fits."""
        shared, identity = self._shared, torch.eye(len(anchors), dtype=torch.float64)
        own = self._kernel(self._placed(examples, anchors)).double()
        root = torch.linalg.cholesky(own + 1e-3 * identity)
        rarity = self._counts[self._answers] ** -shared["balance"].sigmoid()
        precisions = (rarity / rarity.mean() / shared["noise"].exp()).double()

        def basis(kernel: Tensor) -> Tensor:
            solved: Tensor = torch.linalg.solve_triangular(root, kernel.double().T, upper=False)
            return solved.T

        gram, moments = identity, identity.new_zeros(len(self._counts), len(anchors))
        for rows in torch.arange(len(self._answers)).split(MOST_ANCHORS):
            some = basis(self._kernel(self._placed(examples, rows)))
            weighted = some * precisions[rows, None]
            gram = gram + weighted.T @ some
            moments = moments.index_add(0, self._answers[rows], weighted)
        covariance = torch.cholesky_inverse(torch.linalg.cholesky(gram))
        solution = covariance @ moments.T
        self._coefficients = torch.linalg.solve_triangular(root.T, solution, upper=True)

        some, targets = basis(own), one_hot(self._answers[anchors], len(self._counts))
        leverage = (precisions[anchors] * (some @ covariance * some).sum(1))[:, None]
        return ((some @ solution - leverage * targets) / (1 - leverage)).float()

    def _evidence(
        self, placed: Mapping[str, Readings], process: Tensor, own: Tensor
    ) -> dict[tuple[str, str], Tensor]:
        """Each (inputs, labels). `own` marks the label of an input that is itself an example."""
        evidence = {
            (name, kind): values
            for name, view in self._views.items()
            for kind, values in view.evidence(placed[name], own)
        }
        # An example that is left out makes its own label rarer, which says nothing about inputs.
        counts = self._counts.expand_as(process)
        evidence["head", "process"] = process * (counts > 0)
        evidence["head", "frequency"] = (counts + 1).log()
        evidence["head", "no examples"] = (counts == 0).float()
        return evidence

    def _fit_weights(
        self, prior: Prior, anchored: Mapping[str, Readings], anchors: Tensor, process: Tensor
    ) -> tuple[Tensor, float]:
        """The posterior's mode, by Newton's method, which meta-learning's gradient passes."""
        shared, answers = self._shared, self._answers[anchors]
        own = one_hot(answers, len(self._counts)).float()
        evidence = self._evidence(anchored, process, own)
        mean, spread = prior.over_weights(list(evidence), self._counts)
        values, counts = torch.stack(list(evidence.values()), -1), self._counts[answers]

        twins = [features @ features.T > _SAME for features in self._anchors.values()]
        can_test = (torch.stack(twins).all(0).sum(1) <= 1) & (counts > 1)
        rarity = counts**-0.5
        say = can_test * rarity / rarity.mean() * shared["say"].exp()
        # With few examples a label, leaving one out makes the test harder than a new input's.
        start = values @ mean + own * shared["handicap"] / counts[:, None]
        slopes, shift = values @ spread, spread.new_zeros(spread.shape[1])
        for _ in range(_NEWTON_STEPS):
            chances = (start + slopes @ shift).softmax(1)
            centred = (slopes - (chances[..., None] * slopes).sum(1, keepdim=True)).flatten(0, 1)
            gradient = (say[:, None] * own).flatten() @ centred - shift
            curvature = centred.T * (say[:, None] * chances).flatten() @ centred
            step = torch.linalg.solve(curvature + torch.eye(len(shift)).float(), gradient)
            shift = shift + step / step.detach().norm().clamp(min=1)
        losses = -(own * (start + slopes @ shift).log_softmax(1)).sum(1)
        loss = (say @ losses / say.sum()).item() if can_test.any() else math.inf
        return mean + spread @ shift, loss


class View:
    """One reader's readings, centred on the job, so that what all its inputs share drops out."""

    def __init__(
        self,
        reader: FittedReader[Any],
        brief: Brief[Any],
        counts: Tensor,
        prior: Mapping[str, Tensor],
    ) -> None:
        self.prior = prior
        examples, answers = reader.examples, torch.tensor(brief.answers, dtype=torch.long)
        names = reader.read(brief.label_inputs) if brief.label_inputs else None
        worth = prior["name"].exp()  # of a label's name, in examples
        parts = [(examples, 1 / (counts[answers] + worth))] if len(answers) else []
        parts += [(names, worth / (counts + worth))] if names else []
        total = sum(shares.sum() for _, shares in parts)
        self._centre = sum(s @ normalize(r.features.float()) / total for r, s in parts)
        self._bias = sum(s @ r.scores.float() / total for r, s in parts if r.scores is not None)

        self._names = None
        self._sums = counts.new_zeros(len(counts), examples.features.shape[1])
        if names:
            named = normalize(names.features.float())
            self._names = normalize(named - named.mean(0))
            self._sums = self._sums + worth * self._names
        for rows in torch.arange(len(answers)).split(MOST_ANCHORS):
            placed = self.placed(examples, rows).features
            self._sums = self._sums.index_add(0, answers[rows], placed)

    def placed(self, readings: Readings, rows: Tensor | slice) -> Readings:
        features = normalize(normalize(readings.features[rows].float()) - self._centre, eps=1e-4)
        weights = 1 if readings.weights is None else readings.weights[rows, None].float()
        if readings.scores is None:
            return Readings(weights * features)
        return Readings(weights * features, weights * (readings.scores[rows].float() - self._bias))

    def kernel(self, cosines: Tensor) -> Tensor:
        """The cube favours near neighbours, which tells more as the examples grow."""
        cubic = self.prior["cubic"].sigmoid()
        return self.prior["kernel"].exp() * ((1 - cubic) * cosines + cubic * cosines**3)

    def evidence(self, placed: Readings, own: Tensor) -> Iterator[tuple[str, Tensor]]:
        products = placed.features @ self._sums.T
        itself = own * placed.features.square().sum(1, keepdim=True)
        lengths = self._sums.square().sum(1) - 2 * own * products + itself
        yield "likeness", (products - itself) / (lengths + 1e-2).sqrt()
        if self._names is not None:
            yield "naming", placed.features @ self._names.T
        if placed.scores is not None:
            yield "score", placed.scores
