import math

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from metaicl.vision.maml.algorithms import bayesian_weights, effective_tasks


@st.composite
def batches(draw):
    random = torch.Generator().manual_seed(draw(st.integers(0, 1000)))
    shape = draw(st.integers(3, 9)), draw(st.integers(2, 50))
    return torch.randn(shape, generator=random, dtype=torch.float64)


def test_a_worked_example():
    # The squared distances are 1, 1 and 4, and their mean is 2.
    odds = torch.tensor([1, 1, math.exp(-1.5)])
    weights = bayesian_weights(torch.tensor([[0.0], [0.0], [3.0]]), 1)
    torch.testing.assert_close(weights, odds / odds.sum())


@given(batches(), st.floats(0.1, 100))
def test_weights_sum_to_one_and_fall_with_distance(adapted, temperature):
    weights = bayesian_weights(adapted, temperature)
    distances = ((adapted - adapted.mean(0)) / adapted.std(0)).norm(dim=1)
    assert weights.sum().item() == pytest.approx(1)
    assert weights.argsort(descending=True).tolist() == distances.argsort().tolist()
    assert 1 <= effective_tasks(weights) < len(adapted)


@given(batches(), st.floats(1e-3, 1e3), st.floats(-10, 10))
def test_weights_ignore_scale_position_and_order(adapted, scale, shift):
    moved = bayesian_weights(adapted.flip(0) * scale + shift, 1)
    torch.testing.assert_close(moved.flip(0), bayesian_weights(adapted, 1))


def test_in_many_dimensions_only_a_real_outlier_is_damped():
    random = torch.Generator().manual_seed(0)
    start, steps = torch.randn(100_000, generator=random), torch.randn(6, 100_000, generator=random)
    assert effective_tasks(bayesian_weights(start + 1e-3 * steps, 1)) == pytest.approx(6, abs=0.01)
    steps[0] *= 10
    odd, *usual = bayesian_weights(start + 1e-3 * steps, 1)
    assert odd < min(usual) / 10


def test_a_tiny_temperature_picks_the_most_typical_task():
    assert bayesian_weights(torch.tensor([[0.0], [1.0], [3.0]]), 1e-300).tolist() == [0, 1, 0]


@pytest.mark.parametrize(
    "adapted",
    [
        torch.tensor([[1.0, 2.0]]),
        torch.tensor([[1.0, 2.0], [0.3, -7.0]]),
        torch.zeros(4, 3),
        torch.full((5, 3), 0.1),
        torch.tensor([[1.0], [1.0], [1 + 2**-22]]),
        torch.eye(7) * 0.3 + 0.1,
    ],
    ids=["one task", "two", "zeros", "identical", "rounding apart", "equidistant"],
)
def test_weights_are_equal_without_enough_tasks_or_spread(adapted):
    weights = bayesian_weights(adapted, 1)
    torch.testing.assert_close(weights, torch.full([len(adapted)], 1 / len(adapted)))
    assert effective_tasks(weights) == pytest.approx(len(adapted))
