"""The meta-gradients, against the algorithms written out in plain autograd."""

import copy

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch import nn
from torch.func import functional_call
from torch.nn.functional import cross_entropy, mse_loss
from torch.nn.utils import parameters_to_vector, vector_to_parameters

from metaicl import InputError
from metaicl.vision import InnerLoop, Learning, Task, adapt
from metaicl.vision.data.images import Shape
from metaicl.vision.maml.algorithms import ALGORITHMS, MetaLearner
from metaicl.vision.maml.layers import TWICE_DIFFERENTIABLE, Swapped
from metaicl.vision.maml.networks import conv4, mlp

STEPS, RATE, BATCH = 2, 0.05, 3


class Unusual(nn.Module):
    """What users' modules have and Conv-4 has not."""

    def __init__(self):
        super().__init__()
        self.first = nn.Conv2d(2, 4, 3, stride=4)
        self.frozen = nn.Conv2d(4, 4, 1).requires_grad_(False)
        self.grouped = nn.Conv2d(4, 4, 3, padding=2, dilation=2, groups=2)
        self.same = nn.Conv2d(4, 4, 3, padding="same")
        self.running = nn.BatchNorm2d(4)
        self.bare = nn.BatchNorm2d(4, affine=False)
        self.flat = nn.BatchNorm1d(64)
        self.head = nn.Linear(64, 3)

    def forward(self, x):
        x = self.frozen(self.running(self.first(x)).tanh())
        x = x + self.grouped(self.grouped(x).tanh())
        x = self.same(self.bare(x))
        return self.head(self.flat(x.view(len(x), -1)))


def images(number):
    x = torch.rand(10, 2, 16, 16, generator=torch.Generator().manual_seed(number)).double()
    return Task(x[:6], torch.arange(6) % 3, x[6:], torch.arange(4) % 3)


def points(number):
    x = torch.randn(9, 1, generator=torch.Generator().manual_seed(number)).double()
    return Task(x[:5], (x[:5] + number).sin(), x[5:], (x[5:] + number).sin())


CASES = {
    "pool": (lambda: conv4(Shape(2, 16), 3, filters=3), images),
    "stride": (lambda: conv4(Shape(2, 16), 3, filters=3, pool=False), images),
    "mlp": (lambda: mlp(6), points),
    "unusual": (Unusual, images),
}


def make(case):
    torch.manual_seed(0)
    build, tasks = CASES[case]
    return build().double(), tasks


def trained(network):
    return [weight for weight in network.parameters() if weight.requires_grad]


def flat(tensors):
    return torch.cat([tensor.flatten() for tensor in tensors])


def ours(network, tasks, algorithm, batch_norm="transductive", **more):
    settings = Learning(
        algorithm=algorithm,
        batch_norm=batch_norm,
        **{"inner_steps": STEPS, "inner_rate": RATE, "batch_size": BATCH} | more,
    )
    loss = MetaLearner(network, tasks, settings)(range(settings.batch_size))
    return loss.detach(), flat(torch.autograd.grad(loss, trained(network)))


class FirstRowsNorm(nn.Module):
    """Batch normalisation by the first six rows, which are the support set."""

    def __init__(self, norm):
        super().__init__()
        self.weight, self.bias = norm.weight, norm.bias

    def forward(self, x):
        x = x.movedim(1, -1)
        variance, mean = torch.var_mean(x[:6].flatten(0, -2), 0, correction=0)
        x = (x - mean) / (variance + 1e-5).sqrt()
        return (
            (x if self.weight is None else x * self.weight + self.bias).movedim(-1, 1).contiguous()
        )


def plain_task(network, task, second_order, batch_norm):
    criterion = mse_loss if task.support_targets.is_floating_point() else cross_entropy
    weights = {name: w for name, w in network.named_parameters() if w.requires_grad}
    for _ in range(STEPS):
        loss = criterion(functional_call(network, weights, task.support), task.support_targets)
        slopes = torch.autograd.grad(loss, list(weights.values()), create_graph=second_order)
        weights = {name: weights[name] - RATE * s for name, s in zip(weights, slopes, strict=True)}
    inputs = torch.cat([task.support, task.queries]) if batch_norm == "support" else task.queries
    outputs = functional_call(network, weights, inputs)[-len(task.queries) :]
    return criterion(outputs, task.query_targets), flat(weights.values()).detach()


def plain(network, tasks, algorithm, batch_norm):
    network = copy.deepcopy(network)
    for name, module in list(network.named_modules()):
        if batch_norm == "support" and isinstance(module, nn.BatchNorm1d | nn.BatchNorm2d):
            network.set_submodule(name, FirstRowsNorm(module))
    second_order = algorithm in ("maml", "bw-maml")
    results = [plain_task(network, tasks(n), second_order, batch_norm) for n in range(BATCH)]
    losses, adapted = map(torch.stack, zip(*results, strict=True))
    if algorithm == "reptile":
        return losses.mean(), flat(trained(network)) - adapted.mean(0)
    z = (adapted - adapted.mean(0)) / adapted.std(0, correction=0)
    weights = torch.softmax(-z.where(adapted.std(0) > 1e-14, 0).square().mean(1), 0)
    loss = weights @ losses if algorithm.startswith("bw") else losses.mean()
    return loss, flat(torch.autograd.grad(loss, trained(network)))


@pytest.mark.parametrize("batch_norm", ["transductive", "support"])
@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("case", CASES)
def test_loss_and_gradient_equal_plain_autograd(case, algorithm, batch_norm):
    arguments = *make(case), algorithm, batch_norm
    torch.testing.assert_close(ours(*arguments), plain(*arguments), rtol=1e-8, atol=1e-10)


@pytest.mark.parametrize("batch_norm", ["transductive", "support"])
@pytest.mark.parametrize("case", CASES)
def test_second_order_equals_finite_differences(case, batch_norm):
    network, tasks = make(case)
    _, gradient = ours(network, tasks, "maml", batch_norm)
    start, step = parameters_to_vector(trained(network)).detach(), 1e-8

    def loss_at(vector):
        vector_to_parameters(vector, trained(network))
        return ours(network, tasks, "maml", batch_norm)[0]

    for direction in torch.randn(2, len(start)).double():
        slope = (loss_at(start + step * direction) - loss_at(start - step * direction)) / (2 * step)
        assert slope.item() == pytest.approx((gradient @ direction).item(), rel=1e-5)


@given(
    channels=st.integers(1, 3),
    kernel=st.integers(1, 3),
    stride=st.integers(1, 2),
    padding=st.integers(0, 2),
    dilation=st.integers(1, 2),
    groups=st.integers(1, 2),
    bias=st.booleans(),
)
def test_second_order_holds_for_any_convolution(channels, groups, kernel, **geometry):
    torch.manual_seed(0)
    network = nn.Sequential(
        nn.Conv2d(2, 2 * channels, kernel, groups=groups, **geometry),
        nn.BatchNorm2d(2 * channels),
        nn.Tanh(),
        nn.Conv2d(2 * channels, 4, kernel, groups=groups, **geometry),
        nn.AdaptiveMaxPool2d(1),
        nn.Flatten(),
    ).double()
    arguments = network, images, "maml", "transductive"
    torch.testing.assert_close(ours(*arguments), plain(*arguments))


@pytest.mark.parametrize("algorithm", ["maml", "fomaml"])
def test_float32_kernels_agree_with_float64(algorithm):
    network, tasks = make("unusual")
    expected = plain(network, tasks, algorithm, "transductive")[1].float()

    def single(number):
        task = tasks(number)
        return Task(
            task.support.float(), task.support_targets, task.queries.float(), task.query_targets
        )

    gradient = ours(network.float(), single, algorithm)[1]
    torch.testing.assert_close(gradient, expected, rtol=1e-3, atol=1e-5)


@pytest.mark.parametrize("case", CASES)
def test_the_orders_differ_in_gradient_and_not_in_loss(case):
    (first_loss, first), (second_loss, second) = (ours(*make(case), a) for a in ["fomaml", "maml"])
    torch.testing.assert_close(first_loss, second_loss)
    assert (first - second).norm() > 0.01 * second.norm()


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("case", ["pool", "stride", "mlp"])
def test_every_parameter_gets_a_gradient(case, algorithm):
    network, tasks = make(case)
    MetaLearner(network, tasks, Learning(algorithm=algorithm, batch_size=3))(range(3)).backward()
    assert [name for name, w in network.named_parameters() if w.grad.norm() < 1e-8] == []


@pytest.mark.parametrize("order", ["maml", "fomaml"])
def test_bw_maml_becomes_maml_as_the_temperature_grows(order):
    network, tasks = make("pool")
    expected = ours(network, tasks, order)
    torch.testing.assert_close(ours(network, tasks, f"bw-{order}", temperature=1e12), expected)
    assert not torch.allclose(ours(network, tasks, f"bw-{order}")[1], expected[1], rtol=0.01)


def test_other_devices_batch_norm_statistics_are_not_read(monkeypatch):
    """Those of MPS are not those of a CPU. The meta device stands in for it."""
    monkeypatch.delattr(torch, "native_batch_norm")
    layer, x = nn.BatchNorm2d(2).to("meta"), torch.empty(3, 2, 4, 4, device="meta")
    with Swapped(TWICE_DIFFERENTIABLE):
        assert layer(x).shape == x.shape


def test_the_number_of_threads_changes_nothing():
    before, results = torch.get_num_threads(), []
    try:
        for threads in [1, 2, 3]:
            torch.set_num_threads(threads)
            results.append(ours(*make("unusual"), "bw-maml", "support", batch_size=5))
            assert torch.get_num_threads() == threads
    finally:
        torch.set_num_threads(before)
    torch.testing.assert_close(results[1:], [results[0]] * 2)


def test_adapting_leaves_weights_and_running_statistics_alone():
    network, tasks = make("unusual")
    network.unused = nn.Linear(1, 1)
    before, task = copy.deepcopy(network.state_dict()), tasks(0)
    adapted = adapt(network.eval(), task.support, task.support_targets, InnerLoop(inner_rate=0.01))
    torch.testing.assert_close(network.state_dict(), before, rtol=0, atol=0)
    losses = [
        cross_entropy(f(task.support), task.support_targets) for f in (adapted, network.train())
    ]
    assert losses[0] < losses[1]


def test_real_targets_of_another_shape_are_refused():
    with pytest.raises(InputError, match=r"shape \[5\] and the outputs \[5, 1\]"):
        adapt(mlp(), torch.rand(5, 1), torch.rand(5), InnerLoop())
