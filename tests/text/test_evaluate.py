import json
import shutil
from statistics import fmean

import numpy as np
import pytest
from sklearn.metrics import accuracy_score, f1_score
from tiny import save_tiny_model

import metaicl
from metaicl.cli import main


@pytest.fixture
def evaluate(flags, tmp_path):
    def evaluate(*extra):
        assert main(["evaluate", *flags, "--output", str(tmp_path), *map(str, extra)]) == 0
        return json.loads((tmp_path / "results.json").read_text())

    return evaluate


def rows(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_results_follow_the_papers_definitions(evaluate, collection, predictor, capsys):
    results = evaluate("--k", 3)

    metrics = {"resort": lambda *ys: f1_score(*ys, average="macro"), "pick": accuracy_score}
    scores = {name: [] for name in metrics}
    for name, metric in metrics.items():
        train, test = (rows(collection / name / f"{part}.jsonl") for part in ("train", "test"))
        for seed in (100, 13, 21, 42, 87):
            shown = [train[i] for i in np.random.RandomState(seed).permutation(len(train))[:3]]
            labels = [p.label for p in predictor.predict(shown, test)]
            scores[name].append(100 * metric([row["output"] for row in test], labels))
        assert results["tasks"][name]["mean"] == pytest.approx(fmean(scores[name]))
        assert results["tasks"][name]["worst"] == pytest.approx(min(scores[name]))
    assert results["mean"] == pytest.approx(fmean(map(fmean, scores.values())))
    assert results["worst"] == pytest.approx(fmean(map(min, scores.values())))
    assert results["worst"] < results["mean"]
    assert results["tasks"]["pick"]["chance"] == 25
    assert results["chance"] == pytest.approx((25 + results["tasks"]["resort"]["chance"]) / 2)
    assert f"{results['chance']:.1f}" in capsys.readouterr().out.split("overall")[1]


def test_results_record_their_settings(evaluate):
    results = evaluate("--pmi", "--protocol", "paper", "--seeds", 1, 2, "--limit", 5)
    assert (results["method"], results["pmi"], results["protocol"]) == ("direct", True, "paper")
    assert results["format_version"] == 1
    assert list(results["tasks"]["pick"]["seeds"]) == ["1", "2"]
    assert results["tasks"]["pick"]["rows"] == 5


def test_the_limit_takes_the_same_rows_for_any_seed(evaluate):
    first, second = (evaluate("--k", 0, "--limit", 5, "--seeds", seed) for seed in (1, 2))
    assert first["loss"] == second["loss"] != evaluate("--k", 0)["loss"]


def test_other_settings_do_not_replace_earlier_results(flags, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for k in "01":
        assert main(["evaluate", *flags, "--k", k]) == 0
    assert len(list(tmp_path.glob("results/*/results.json"))) == 2


@pytest.mark.parametrize(
    ("split", "extra", "message"),
    [
        ("test: [pick, copy]", [], "task copy: evaluation chooses among options"),
        ("test: [pick, absent]", [], "absent"),
        ("test: [pick]", ["--k", "19"], "task pick: k = 19"),
        ("train: [pick]", [], "no test tasks"),
        ("train: [pick]\ntest: [pick]", [], "both train and test: pick"),
        ("test: [pick", [], "not valid YAML"),
        (None, [], "unknown split"),
    ],
)
def test_bad_input_exits_2_with_the_cause(flags, tmp_path, capsys, split, extra, message):
    if split:
        (tmp_path / "split.yaml").write_text(split)
    assert main(["evaluate", "--split", str(tmp_path / "split.yaml"), *flags[2:], *extra]) == 2
    assert message in capsys.readouterr().err


@pytest.fixture
def scored(monkeypatch):
    """The number of inputs in each call that reaches the model."""
    calls, predict = [], metaicl.Predictor.predict

    def counting(self, shown, asked, **choices):
        calls.append(len(asked))
        return predict(self, shown, asked, **choices)

    monkeypatch.setattr(metaicl.Predictor, "predict", counting)
    return calls


def test_an_interrupted_evaluation_scores_only_what_it_lacks(evaluate, scored, tmp_path):
    whole = evaluate("--k", 3)
    lost, damaged, *_ = (tmp_path / "answers").iterdir()
    lost.unlink()
    damaged.write_text('{"format_version": 1, "predic')
    (tmp_path / "results.json").unlink()

    assert evaluate("--k", 3) == whole
    assert len(scored) == 10 + 2


@pytest.mark.parametrize(
    "change",
    [
        *([flag] for flag in ["--pmi", "--random-labels", "--finetune"]),
        ["--separators", "newline"],
        ["--limit", 4],
        "weights",
        "data",
    ],
    ids=str,
)
def test_answers_are_never_reused_for_other_work(collection, tmp_path, scored, change):
    data, model = shutil.copytree(collection, tmp_path / "data"), save_tiny_model(tmp_path / "m")
    (tmp_path / "split.yaml").write_text("test: [resort]")
    command = ["evaluate", "--split", tmp_path / "split.yaml", "--data", data, "--model", model]
    command += ["--method", "direct", "--seeds", 1, "--output", tmp_path / "out"]
    assert main(list(map(str, command))) == 0

    if change == "weights":
        save_tiny_model(model, initializer_range=0.1)
    elif change == "data":
        test = data / "resort" / "test.jsonl"
        test.write_text(test.read_text().replace("FIG", "KIWI"))
    else:
        command += change

    assert main(list(map(str, command))) == 0
    assert len(scored) == 2


def test_each_prediction_is_written_with_its_answer(evaluate, collection, tmp_path):
    results = evaluate("--k", 2, "--seeds", 7)
    picks = [row for row in rows(tmp_path / "predictions.jsonl") if row["task"] == "pick"]
    test = rows(collection / "pick" / "test.jsonl")
    assert [(p["input"], p["output"]) for p in picks] == [(r["input"], r["output"]) for r in test]
    hits = [pick["label"] == pick["output"] for pick in picks]
    assert results["tasks"]["pick"]["mean"] == pytest.approx(100 * fmean(hits))


def test_unseen_domain_targets_are_reported_apart(flags, tmp_path, capsys):
    (tmp_path / "split.yaml").write_text("test: [resort, pick]\nunseen_domain: [pick]")
    split = ["--split", str(tmp_path / "split.yaml")]
    assert main(["evaluate", *split, *flags[2:], "--k", "2", "--output", str(tmp_path)]) == 0
    results = json.loads((tmp_path / "results.json").read_text())
    assert results["unseen_domain"]["mean"] == results["tasks"]["pick"]["mean"] != results["mean"]
    assert "unseen domain" in capsys.readouterr().out


def test_random_labels_change_classification_only(evaluate, tmp_path):
    own, random = (evaluate("--k", 4, *extra)["tasks"] for extra in ([], ["--random-labels"]))
    assert own["pick"] == random["pick"]
    assert own["resort"]["calibration_error"] != random["resort"]["calibration_error"]
    labels = {r["label"] for r in rows(tmp_path / "predictions.jsonl") if r["task"] == "resort"}
    assert labels <= {"fruit", "tool"}


def test_finetuning_learns_each_task_from_the_same_start(evaluate, flags, tmp_path):
    plain = evaluate("--method", "direct", "--k", 0)["tasks"]["resort"]
    tuning = ["--method", "direct", "--finetune", "--finetune-rate", 0.01]
    tuned = evaluate(*tuning, "--seeds", 1, 2)["tasks"]["resort"]
    assert tuned["loss"] < plain["loss"] / 2
    assert tuned["demonstrations_used"] == 0

    after_others = [row for row in rows(tmp_path / "predictions.jsonl") if row["seed"] == 2]
    shutil.rmtree(tmp_path / "answers")
    evaluate(*tuning, "--seeds", 2)
    assert rows(tmp_path / "predictions.jsonl") == after_others


@pytest.fixture
def metric(tmp_path_factory):
    path = tmp_path_factory.mktemp("metric") / "misses.py"
    path.write_text("""
import math
import datasets
import evaluate

class Misses(evaluate.Metric):
    def _info(self):
        columns = dict.fromkeys(["predictions", "references"], datasets.Value("int32"))
        return evaluate.MetricInfo("", "", features=datasets.Features(columns))

    def _compute(self, predictions, references, scale=()):
        wrong = sum(a != b for a, b in zip(predictions, references))
        return {"misses": math.prod(scale) * wrong / len(references)}
""")
    return path


def test_any_evaluate_metric_can_be_added(evaluate, metric, capsys):
    twin = shutil.copy(metric, metric.with_name("twin.py"))
    metrics = f"{metric},scale=[10,10]", twin, f"{metric},scale=[.nan]"
    pick = evaluate("--k", 2, "--metric", *metrics)["tasks"]["pick"]
    missed = 100 - pick["mean"]
    expected = {"misses,scale=[10,10]": missed, "twin misses": missed / 100}
    assert pick["metrics"] == pytest.approx(expected)
    assert "misses" in capsys.readouterr().out


def test_a_metric_that_cannot_work_fails_before_scoring(flags, metric, scored, tmp_path, capsys):
    command = ["evaluate", *flags, "--output", str(tmp_path), "--metric"]
    for argument, cause in [(",colour=red", "failed"), (",scale", "cannot load the metric")]:
        assert main([*command, f"{metric}{argument}"]) == 2
        assert cause in capsys.readouterr().err
    assert not scored


@pytest.mark.parametrize("name", ["results.json", "predictions.jsonl"])
def test_someone_elses_file_is_not_replaced(flags, tmp_path, capsys, name):
    (tmp_path / name).write_text('{"mine": 1}')
    assert main(["evaluate", *flags, "--output", str(tmp_path)]) == 2
    assert "cannot replace" in capsys.readouterr().err
    assert (tmp_path / name).read_text() == '{"mine": 1}'
