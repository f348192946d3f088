"""`meta_train` on the user's own module, loss and tasks, and the head of class means."""

import copy
import json

import pytest
import torch
from safetensors.torch import load_file
from tiny import SIZES
from torch import nn
from transformers import BertConfig, BertForSequenceClassification

from metaicl import InputError, vision
from metaicl.vision.data.images import Shape
from metaicl.vision.data.sources import load_episodes
from metaicl.vision.settings import Recipe

SETTINGS = vision.Learning(steps=6, batch_size=4, inner_rate=0.05, learning_rate=0.05)


def lines(number):
    random = torch.Generator().manual_seed(number)
    x = torch.randn(10, 1, generator=random)
    y = (2 + torch.rand(1, generator=random)) * x
    return x[:5], y[:5], x[5:], y[5:]


def with_dropout():
    torch.manual_seed(0)
    return nn.Sequential(nn.Linear(1, 64), nn.Dropout(0.3), nn.Linear(64, 1))


@pytest.fixture
def threads():
    before = torch.get_num_threads()
    yield torch.set_num_threads
    torch.set_num_threads(before)


def test_a_loss_of_ones_own_decides_what_is_learnt():
    def doubled(outputs, targets):
        return (outputs - 2 * targets).abs()

    network = nn.Linear(1, 1)
    settings = vision.Learning(steps=60, batch_size=2, inner_rate=0.01, learning_rate=0.3)
    vision.meta_train(network, lines, settings, loss=doubled)
    assert network.weight.item() == pytest.approx(5, abs=0.5)
    assert vision.score(network, lines, settings, 5, loss=doubled).mean < 1


def test_a_model_of_transformers_takes_keywords_and_gives_logits():
    def tasks(number):
        inputs = {"input_ids": torch.tensor([[1, 2], [3, 4]]), "attention_mask": torch.ones(2, 2)}
        return inputs, torch.arange(2), inputs, torch.arange(2)

    torch.manual_seed(0)
    network = BertForSequenceClassification(BertConfig(vocab_size=5, intermediate_size=8, **SIZES))
    rows = vision.meta_train(
        network, tasks, vision.Learning(steps=8, batch_size=2, inner_rate=0.01)
    )
    assert rows[-1]["loss"] < rows[0]["loss"]


def test_dropout_repeats_exactly_on_any_number_of_threads(threads):
    losses = []
    for count in (1, 2, 4, 4):
        threads(count)
        losses.append([row["loss"] for row in vision.meta_train(with_dropout(), lines, SETTINGS)])
    assert losses[1:] == 3 * losses[:1]


def test_an_output_gets_checkpoints_and_logs_and_resumes(tmp_path):
    def stop(step):
        if step == 5:
            raise RuntimeError("stop")
        return {}

    settings = SETTINGS.overridden_by(vision.Learning(checkpoint_steps=2, trackers=["tensorboard"]))
    vision.meta_train(unbroken := with_dropout(), lines, SETTINGS)
    with pytest.raises(RuntimeError, match="stop"):
        vision.meta_train(with_dropout(), lines, settings, stop, output=tmp_path)
    with pytest.raises(InputError, match="the loss"):
        vision.meta_train(with_dropout(), lines, settings, output=tmp_path, loss=nn.L1Loss())

    steps = []
    vision.meta_train(
        with_dropout(), lines, settings, lambda n: steps.append(n) or {}, output=tmp_path
    )

    assert steps == [5, 6]
    saved = load_file(tmp_path / "model.safetensors")
    torch.testing.assert_close(saved, unbroken.state_dict(), rtol=0, atol=0)
    assert list(tmp_path.glob("logs/**/events.out.*"))
    with pytest.raises(InputError, match="from `meta_train`"):
        vision.evaluate(tmp_path)


def test_a_run_is_not_resumed_on_other_frozen_weights(tmp_path):
    def train(seed):
        torch.manual_seed(seed)
        network = nn.Sequential(nn.Linear(1, 4).requires_grad_(False), nn.Linear(4, 1))
        settings = vision.Learning(steps=4, checkpoint_steps=1)
        vision.meta_train(network, lines, settings, lambda n: {"x": 1 / (3 - n)}, output=tmp_path)

    with pytest.raises(ZeroDivisionError):
        train(0)
    with pytest.raises(InputError, match="the frozen weights"):
        train(1)


@pytest.mark.parametrize(
    ("tasks", "choices", "cause"),
    [
        (lambda n: lines(n)[:3], {}, "four tensors"),
        (lines, {"loss": lambda outputs, targets: 1.0}, "must return a tensor"),
        (lines, {"settings": vision.Learning(checkpoint_steps=2)}, "needs an `output`"),
    ],
)
def test_a_mistake_is_named(tasks, choices, cause):
    with pytest.raises(InputError, match=cause):
        vision.meta_train(nn.Linear(1, 1), tasks, **{"settings": SETTINGS} | choices)


@pytest.mark.parametrize("steps", [0, 2])
def test_class_means_equal_a_linear_layer_that_starts_at_them(steps):
    torch.manual_seed(0)
    body, support, queries = nn.Linear(3, 4), torch.randn(6, 3), torch.randn(5, 3)
    targets, loop = torch.arange(6) % 3, vision.InnerLoop(inner_steps=steps, inner_rate=0.1)
    plain = nn.Sequential(copy.deepcopy(body), nn.Linear(4, 3))
    means = body(support).detach().view(2, 3, 4).mean(0)
    plain[1].load_state_dict({"weight": 2 * means, "bias": -means.square().sum(1)})

    ours = vision.adapt(nn.Sequential(body, vision.ClassMeans()), support, targets, loop)(queries)

    torch.testing.assert_close(ours, vision.adapt(plain, support, targets, loop)(queries))
    is_nearest = ours.argmax(1) == torch.cdist(body(queries), means).argmin(1)
    assert steps or is_nearest.all()


def test_the_gradient_reaches_the_body_through_the_class_means():
    def loss(weight):
        body = nn.Linear(3, 2, bias=False).double()
        del body.weight
        body.weight = weight
        shift = nn.Sequential(
            body, nn.Linear(2, 2).double().requires_grad_(False), nn.PReLU().double()
        )
        shift[1].load_state_dict({"weight": torch.eye(2), "bias": torch.zeros(2)})
        network, loop = nn.Sequential(shift, vision.ClassMeans()), vision.InnerLoop(inner_rate=0.1)
        return vision.adapt(network, x[:4], torch.arange(4) % 2, loop, second_order=True)(x[4:])

    torch.manual_seed(0)
    x = torch.randn(7, 3).double()
    assert torch.autograd.gradcheck(loss, torch.randn(2, 3).double().requires_grad_())


def test_the_default_recipe_trains_on_more_ways_and_then_tells_any_number_apart(photos, tmp_path):
    settings = {"dataset": "folder", "image_size": 20, "filters": 8, "ways": 2, "steps": 3}
    run = vision.train(data=photos, output=tmp_path, **settings)
    recipe = Recipe.among(json.loads((run / "metaicl-vision.json").read_text())["settings"])

    def task(part, **changes):
        return load_episodes(recipe.model_copy(update=changes), part, photos, Shape(3, 20)).tasks(0)

    assert (len(task("train").support), len(task("test").support)) == (12, 2)
    assert torch.equal(task("train").support, task("train").support)
    assert not torch.equal(task("train").support, task("train", jitter=0).support)
    assert torch.equal(task("test").support, task("test", jitter=0).support)
    images = sorted((photos / "train").glob("*/0.png"))
    found = [
        vision.classify(photos / "train", images, run, batch_norm=how)
        for how in ("support", "transductive")
    ]
    assert [p.label for p in found[0]] == [image.parent.name for image in images]
    assert found[0] == found[1]
