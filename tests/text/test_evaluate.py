import json
import runpy
import shutil
from pathlib import Path
from statistics import fmean

import numpy as np
import pytest
from mock_hub import hub_in_this_process
from sklearn.metrics import accuracy_score, f1_score
from tiny import save_tiny_model

import metaicl
from metaicl.cli import main
from metaicl.text import combination


@pytest.fixture
def evaluate(flags, tmp_path):
    def evaluate(*extra):
        output = ["--output", str(tmp_path), "--overwrite"]
        assert main(["evaluate", *flags, *output, *map(str, extra)]) == 0
        return json.loads((tmp_path / "results.json").read_text())

    return evaluate


def rows(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_results_follow_the_papers_definitions(evaluate, collection, predictor, capsys):
    results = evaluate("--k", 3, "--method", "channel")

    metrics = {"resort": lambda *ys: f1_score(*ys, average="macro"), "pick": accuracy_score}
    scores = {name: [] for name in metrics}
    for name, metric in metrics.items():
        train, test = (rows(collection / name / f"{part}.jsonl") for part in ("train", "test"))
        for seed in (100, 13, 21, 42, 87):
            shown = [train[i] for i in np.random.RandomState(seed).permutation(len(train))[:3]]
            labels = [p.label for p in predictor.predict(shown, test, method="channel")]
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
    alone = "--k", 0, "--method", "channel"
    first, second = (evaluate(*alone, "--limit", 5, "--seeds", seed) for seed in (1, 2))
    assert first["loss"] == second["loss"] != evaluate(*alone)["loss"]


def test_other_settings_do_not_replace_earlier_results(flags, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for k in "01":
        assert main(["evaluate", *flags, "--k", k]) == 0
    assert len(list(tmp_path.glob("results/*/results.json"))) == 2


@pytest.mark.parametrize(
    ("split", "extra", "message"),
    [
        ("test: [pick, copy]", ["--instructions"], "no task has one"),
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


def test_python_takes_the_flags_as_keywords(evaluate, collection, tiny_model, tmp_path):
    source = {"split": collection / "split.yaml", "data": collection, "model": tiny_model}
    results = metaicl.evaluate(**source, seeds=[100], limit=8, output=tmp_path / "p", device="cpu")
    by_flags = evaluate("--seeds", 100, "--limit", 8, "--device", "cpu")
    assert results.mean == by_flags["mean"]
    assert json.loads((results.folder / "results.json").read_text()) == by_flags
    for wrong, cause in [({"limt": 8}, "unknown key 'limt'"), ({"device": "abacus"}, "abacus")]:
        with pytest.raises(metaicl.InputError, match=cause):
            metaicl.evaluate(**source, **wrong, output=tmp_path / "wrong")


def test_the_language_model_can_be_turned_off(collection, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("labels.yaml").write_text("test: [resort]")
    job = {"split": "labels.yaml", "data": collection, "seeds": [1]}
    train, test = (rows(collection / "resort" / f"{part}.jsonl") for part in ("train", "test"))

    results = metaicl.evaluate(**job, model=False, k=len(train))

    scored = rows(results.folder / "predictions.jsonl")
    for row, expected in zip(scored, metaicl.predict(train, test, model=False), strict=True):
        assert row["probabilities"] == pytest.approx(expected.probabilities)
    assert metaicl.report(results)[0].results.model == "none"
    for needs_it in ({"method": "direct"}, {"split": collection / "split.yaml"}):
        with pytest.raises(metaicl.InputError, match="turned off"):
            metaicl.evaluate(**job | needs_it, model="none")


def test_options_that_differ_in_case_or_spaces_stay_distinct(tiny_model, tmp_path):
    (tmp_path / "spell").mkdir()
    asked = [{"input": w, "output": w, "options": [w.upper(), w, f"{w} "]} for w in ("fig", "saw")]
    for part in ("train", "test"):
        (tmp_path / "spell" / f"{part}.jsonl").write_text("\n".join(map(json.dumps, asked)))
    (split := tmp_path / "split.yaml").write_text("test: [spell]")
    metaicl.evaluate(split=split, data=tmp_path, model=tiny_model, k=1, seeds=[1], output=tmp_path)
    scored = [list(row["scores"]) for row in rows(tmp_path / "predictions.jsonl")]
    assert scored == [row["options"] for row in asked]


def mark_answers(folder):
    """No model says that it used 99 demonstrations, so results that do were made from these."""
    for path in (folder / "answers").iterdir():
        stored = json.loads(path.read_text())
        stored["predictions"] = [p | {"demonstrations_used": 99} for p in stored["predictions"]]
        path.write_text(json.dumps(stored))


def reused(folder):
    """Whether each pair of a task and a seed was."""
    found = rows(folder / "predictions.jsonl")
    return list({(r["task"], r["seed"]): r["demonstrations_used"] == 99 for r in found}.values())


def test_an_interrupted_evaluation_scores_only_what_it_lacks(evaluate, flags, tmp_path):
    whole = evaluate("--k", 3)
    mark_answers(tmp_path)
    lost, damaged, *_ = (tmp_path / "answers").iterdir()
    lost.unlink()
    damaged.write_text('{"format_version": 1, "predic')
    (tmp_path / "results.json").unlink()

    assert main(["evaluate", *flags, "--k", "3", "--output", str(tmp_path)]) == 0

    assert sorted(reused(tmp_path)) == [False] * 2 + [True] * 8
    again = json.loads((tmp_path / "results.json").read_text())
    assert (again["mean"], again["loss"]) == (whole["mean"], whole["loss"])


@pytest.mark.parametrize(
    ("file", "affects_scores"),
    [
        ("text/engine/decoder.py", True),
        ("classifier/prior.json", True),
        ("text/meta_trained/adapter_model.safetensors", True),
        ("results/tables.py", False),
        ("text/.DS_Store", False),
    ],
)
def test_answers_are_reused_only_while_the_scoring_code_is_unchanged(
    collection, tiny_model, tmp_path, file, affects_scores
):
    job = {"split": collection / "split.yaml", "data": collection, "model": tiny_model}
    job |= {"method": "direct", "k": 1, "seeds": [1], "output": tmp_path / "out"}
    package = shutil.copytree(Path(metaicl.__file__).parent, tmp_path / "metaicl")

    def evaluate_with_the_copy():
        runpy.run_path(str(package / "text" / "evaluation.py"))["evaluate"](**job)

    evaluate_with_the_copy()
    mark_answers(tmp_path / "out")
    (package / file).parent.mkdir(exist_ok=True)
    with (package / file).open("a") as opened:
        opened.write("\n")

    evaluate_with_the_copy()

    assert reused(tmp_path / "out") == [not affects_scores] * 2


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
def test_other_work_neither_reuses_answers_nor_replaces_results(collection, tmp_path, change):
    data, model = shutil.copytree(collection, tmp_path / "data"), save_tiny_model(tmp_path / "m")
    (tmp_path / "split.yaml").write_text("test: [resort]")
    command = ["evaluate", "--split", tmp_path / "split.yaml", "--data", data, "--model", model]
    command += ["--method", "direct", "--seeds", 1, "--output", tmp_path / "out"]
    assert main(list(map(str, command))) == 0
    mark_answers(tmp_path / "out")
    before = (tmp_path / "out" / "results.json").read_text()

    if change == "weights":
        save_tiny_model(model, initializer_range=0.1)
    elif change == "data":
        test = data / "resort" / "test.jsonl"
        test.write_text(test.read_text().replace("FIG", "KIWI"))
    else:
        command += change

    assert main(list(map(str, command))) == 2
    assert (tmp_path / "out" / "results.json").read_text() == before
    assert main([*map(str, command), "--overwrite"]) == 0
    assert reused(tmp_path / "out") == [False]


@pytest.mark.parametrize("chosen", [[], ["--encoder", "owner/encoder"]], ids=["default", "chosen"])
def test_answers_are_not_reused_once_an_encoder_has_changed(
    evaluate, tiny_defaults, tmp_path, monkeypatch, chosen
):
    encoder = shutil.copytree(tiny_defaults / "encoder", tmp_path / "encoder")
    monkeypatch.setattr(combination, "MULTILINGUAL", "owner/encoder")

    def is_reused(cache):
        with hub_in_this_process(tmp_path / cache) as hub:
            hub.publish("owner/encoder", encoder)
            evaluate("--method", "combined", "--seeds", 1, "--limit", 2, *chosen)
        return any(reused(tmp_path))

    is_reused("first")
    mark_answers(tmp_path)
    assert is_reused("second")
    config = json.loads((encoder / "config.json").read_text())
    (encoder / "config.json").write_text(json.dumps(config | {"hidden_act": "relu"}))
    assert not is_reused("third")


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


def test_a_seeds_answers_are_the_same_after_another_seed(collection, tmp_path):
    def probabilities(seeds):
        job = {"split": collection / "split.yaml", "data": collection, "k": 6, "seeds": seeds}
        folder = metaicl.evaluate(**job, output=tmp_path / str(seeds)).folder
        rows = map(json.loads, (folder / "predictions.jsonl").read_text().splitlines())
        return [p for row in rows if row["seed"] == 2 for p in row["probabilities"].values()]

    assert probabilities([1, 2]) == pytest.approx(probabilities([2]), abs=1e-4)
