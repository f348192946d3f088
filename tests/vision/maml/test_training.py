import gc
import json

import processes
import pytest
import torch
from safetensors.torch import load_file

from metaicl import InputError, vision
from metaicl.settings import shipped
from metaicl.vision.data.images import Shape
from metaicl.vision.data.tasks import Sinusoids
from metaicl.vision.maml.networks import conv4, mlp
from metaicl.vision.maml.scores import Estimate
from metaicl.vision.settings import Recipe


def curve(run):
    return [json.loads(line) for line in (run / "metrics.jsonl").read_text().splitlines()]


def record(run):
    return json.loads((run / "metaicl-vision.json").read_text())


def test_a_run_learns_and_records_how(run, photos):
    rows = curve(run)
    assert [row["step"] for row in rows if "validation" in row] == [10, 20]
    assert [row["effective_tasks"] for row in rows] == pytest.approx([3] * 20)
    assert record(run)["format_version"] == 1
    assert len(record(run)["classes"]) == 12
    assert vision.evaluate(run, data=photos, episodes=20).mean > 90
    assert vision.evaluate(run, data=photos, episodes=20, inner_steps=0).mean < 60


@pytest.mark.parametrize(("keep", "step"), [("best", 0), ("last", 2)])
def test_a_run_that_harms_gets_the_best_weights_unless_asked_for_the_last(tmp_path, keep, step):
    settings = {"steps": 2, "validate_every": 1, "learning_rate": 0.3, "inner_rate": 1e-6}
    chosen = {} if keep == "best" else {"keep": keep}
    run = vision.train("sinusoid", output=tmp_path, validation_episodes=20, **settings, **chosen)

    validation = record(run)["validation"]
    errors = [each["score"] for each in validation["scores"]]
    assert validation["kept_step"] == step
    assert errors[1:] == [row["validation"] for row in curve(run)]
    assert vision.evaluate(run, classes="validation", episodes=20).mean == errors[step]


def test_the_seed_decides_the_weights_and_validation_does_not(photos, small, tmp_path):
    def weights(name, **settings):
        run = vision.train("folder", data=photos, output=tmp_path / name, **small, **settings)
        return load_file(run / "model.safetensors")["head.weight"]

    validated = weights("b", validate_every=1, validation_episodes=2, keep="last")
    assert torch.equal(weights("a"), validated)
    assert not torch.equal(weights("c"), weights("d", seed=1))


@pytest.mark.parametrize("algorithm", ["maml", "bw-fomaml", "reptile"])
def test_any_module_learns_to_adapt(algorithm):
    def lines(number):
        random = torch.Generator().manual_seed(number)
        x = torch.randn(10, 1, generator=random)
        y = (5 + torch.rand(1, generator=random)) * x
        return vision.Task(x[:5], y[:5], x[5:], y[5:])

    torch.manual_seed(0)
    network = torch.nn.Linear(1, 1)
    settings = vision.Learning(
        algorithm=algorithm, steps=60, batch_size=3, learning_rate=0.3, inner_rate=0.1
    )
    before = vision.score(network, lambda n: lines(1000 + n), settings, 10)
    vision.meta_train(network, lines, settings)
    after = vision.score(network, lambda n: lines(1000 + n), settings, 10)
    assert after.metric == "squared error"
    assert after.mean < before.mean / 20


def test_attention_gets_a_second_order_gradient():
    torch.manual_seed(0)
    layer = torch.nn.TransformerEncoderLayer(4, 2, 8, dropout=0, batch_first=True)
    network = torch.nn.Sequential(layer, torch.nn.Flatten(), torch.nn.Linear(12, 2))
    task = vision.Task(*[torch.randn(2, 3, 4), torch.arange(2, dtype=torch.int32)] * 2)
    settings = vision.Learning(steps=5, batch_size=4, inner_rate=0.01, learning_rate=0.01)
    rows = vision.meta_train(network, lambda _: task, settings)
    assert rows[-1]["loss"] < rows[0]["loss"]
    assert torch.backends.cuda.flash_sdp_enabled()


def test_another_data_set_needs_no_validation_classes(photos, small, tmp_path):
    run = vision.train(
        "omniglot", dataset="folder", data=photos / "train", output=tmp_path, **small
    )
    assert len(curve(run)) == 2


@pytest.mark.parametrize("count", [2, 4], ids=["uneven shares", "an idle process"])
def test_several_processes_weight_the_whole_batch(photos, small, tmp_path, count):
    settings = small | {"algorithm": "bw-maml", "steps": 3, "batch_size": 3, "temperature": 0.01}
    alone = vision.train("folder", data=photos, output=tmp_path / "alone", **settings)
    several = tmp_path / "several"
    flags = [f"--{key.replace('_', '-')}={value}" for key, value in settings.items()]
    command = [
        "vision",
        "train",
        "--recipe=folder",
        f"--data={photos}",
        f"--output={several}",
        *flags,
    ]

    outcomes = processes.run_together(command, [None] * count)

    assert [status for status, _ in outcomes] == [0] * count, outcomes[0][1]
    assert record(several)["hardware"]["processes"] == count
    for key in ["loss", "effective_tasks"]:
        expected = [row[key] for row in curve(alone)]
        assert [row[key] for row in curve(several)] == pytest.approx(expected, rel=1e-3)
    assert max(row["effective_tasks"] for row in curve(several)) < 2.9
    weights = [load_file(run / "model.safetensors") for run in (several, alone)]
    torch.testing.assert_close(*weights, rtol=0, atol=1e-5)


def test_no_tensor_outlives_its_step():
    def count_tensors(step):
        if step not in (3, 12):
            return {}
        return {"tensors": sum(type(thing) is torch.Tensor for thing in gc.get_objects())}

    task = vision.Task(*[torch.rand(4, 1, 16, 16), torch.arange(4)] * 2)
    settings = vision.Learning(algorithm="bw-maml", steps=12, batch_size=3)
    gc.disable()  # a cycle would hold a whole graph until the collector came
    try:
        rows = vision.meta_train(conv4(Shape(1, 16), 4, 2), lambda _: task, settings, count_tensors)
    finally:
        gc.enable()
    assert rows[2]["tensors"] == rows[11]["tensors"]


@pytest.mark.parametrize("name", ["omniglot", "bw-study-4tasks"])
def test_a_recipe_trains_and_is_scored_on_real_images(name, real_data, tmp_path):
    data = real_data / "images"
    run = vision.train(name, data=data, output=tmp_path / "run", steps=1, filters=4)
    assert len(record(run)["classes"]) == (1028 if name == "omniglot" else 64)
    assert len(vision.evaluate(run, data=data, episodes=2).scores) == 2


def test_recipes_of_the_bw_maml_paper_share_its_settings():
    recipes = {name: Recipe.named(name) for name in shipped("vision recipe")}
    papers = [recipe for name, recipe in recipes.items() if name.startswith("bw-")]
    shared = {(r.inner_steps, r.inner_rate, r.learning_rate, r.decay, r.warmup) for r in papers}
    assert shared == {(5, 0.1, 0.001, "none", 0)}
    assert {(r.dataset, r.ways, r.shots, r.algorithm, r.batch_size, r.steps) for r in papers} == {
        *(("omniglot", n, k, "bw-fomaml", 6, 60_000) for n in (5, 20) for k in (1, 5)),
        *(("mini-imagenet", 5, k, a, 6, 100_000) for k in (1, 5) for a in ("bw-fomaml", "bw-maml")),
        *(("mini-imagenet", 5, 1, "bw-fomaml", tasks, 60_000) for tasks in (4, 6, 8)),
    }


def test_recipes_of_the_maml_paper_have_its_settings():
    recipes = map(Recipe.named, ["maml-omniglot", "maml-mini-imagenet"])
    assert [(r.algorithm, r.batch_size, r.inner_steps, r.inner_rate, r.steps) for r in recipes] == [
        ("maml", 32, 1, 0.4, 60_000),
        ("maml", 4, 5, 0.01, 60_000),
    ]


def test_a_users_recipe_extends_ours(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("extends: bw-omniglot-20way-5shot\nminutes: 2")
    recipe = Recipe.named(path)
    assert (recipe.ways, recipe.shots, recipe.steps, recipe.minutes) == (20, 5, None, 2)
    path.write_text(f"extends: {path}")
    with pytest.raises(InputError, match=r"mine\.yaml: extends is"):
        Recipe.named(path)


def test_a_run_is_never_overwritten(run, photos, small):
    with pytest.raises(InputError, match="already exists"):
        vision.train("folder", data=photos, output=run, **small)


def test_training_classes_are_never_scored(run, photos, small, tmp_path):
    with pytest.raises(InputError, match=r"classes in both .* 'train-0'"):
        vision.evaluate(run, data=photos / "train")
    with pytest.raises(InputError, match="classes in both training and validation"):
        vision.train("folder", data=photos / "train", output=tmp_path, validate_every=1, **small)


def test_a_diverged_inner_loop_gives_no_score():
    with pytest.raises(InputError, match="diverged"):
        vision.score(mlp(), Sinusoids(5, 5), vision.InnerLoop(inner_rate=1e30, inner_steps=2), 2)


def test_an_interval_is_students():
    estimate = Estimate.of([1, 2, 3])
    assert (estimate.mean, estimate.interval) == pytest.approx((2, 4.303 / 3**0.5), abs=1e-3)


def test_evaluation_replaces_only_its_own_results(run, photos, tmp_path):
    for _ in range(2):
        vision.evaluate(run, data=photos, episodes=2, output=tmp_path)
    for theirs in ["{}", '{"format_version": 1}']:
        (tmp_path / "results.json").write_text(theirs)
        with pytest.raises(InputError, match="cannot replace"):
            vision.evaluate(run, data=photos, episodes=2, output=tmp_path)
        assert (tmp_path / "results.json").read_text() == theirs
