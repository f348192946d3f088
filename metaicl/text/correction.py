"""A logistic regression that corrects the model's scores from examples whose answers are known.

An option's logit is a share of the model's own score, plus a linear function of the input's hidden
states. The function's prior is zero, so the model decides at first, and the examples as they grow.
The three constants were chosen on the `development` split.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

TRUST = 0.5
"""The share of the model's log-probabilities that enters the logits."""
_WEIGHT_DEVIATION = 3.0
_INTERCEPT_DEVIATION = 0.2


@dataclass(frozen=True)
class Features:
    """From centred summaries to the regression's inputs, whose weights have a unit normal prior."""

    spread: np.ndarray
    basis: np.ndarray
    """(summary, directions). The weights lie in the examples' span, which is quicker to search."""

    @classmethod
    def of(cls, summaries: np.ndarray) -> Self:
        deviations = summaries.std(0)
        spread = deviations + 0.3 * deviations.mean() + 1e-3  # a quiet dimension is not blown up
        return cls(spread, np.linalg.svd(summaries / spread, full_matrices=False).Vh.T)

    def __call__(self, summaries: np.ndarray) -> np.ndarray:
        scaled = summaries / self.spread
        unit = scaled / np.linalg.norm(scaled, axis=1, keepdims=True).clip(min=1)
        intercept = np.full((len(unit), 1), _INTERCEPT_DEVIATION)
        return np.hstack([_WEIGHT_DEVIATION * unit @ self.basis, intercept])


def fit_weights(scores: np.ndarray, features: np.ndarray, answers: list[int]) -> np.ndarray:
    """(features, labels), at the posterior's mode. `scores` is (examples, labels), and centred."""
    shape, right = (features.shape[1], scores.shape[1]), (range(len(answers)), answers)

    def loss_and_gradient(flat: np.ndarray) -> tuple[float, np.ndarray]:
        logs = corrected(scores, features, flat.reshape(shape))
        errors = np.exp(logs)
        errors[right] -= 1
        return flat @ flat / 2 - logs[right].sum(), flat + (features.T @ errors).ravel()

    exact = {"ftol": 0, "gtol": 1e-6}
    start = np.zeros(shape).ravel()
    found = minimize(loss_and_gradient, start, method="L-BFGS-B", jac=True, options=exact)
    return np.reshape(found.x, shape)


def corrected(scores: np.ndarray, features: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Log-probabilities, shaped as `scores`."""
    return np.asarray(log_softmax(TRUST * scores + features @ weights, axis=-1))
