"""What the `best` recipe adds: its loss, its mix of tasks, frozen layers and validation."""

import json
from collections import Counter

import pytest
import torch
from safetensors.torch import load_file
from tiny import byte_tokenizer, plain_score, tiny_network

from metaicl.cli import main
from metaicl.data.collection import TextTask
from metaicl.data.examples import Example
from metaicl.text.engine.decoder import Decoder
from metaicl.text.settings import Recipe
from metaicl.text.train.episodes import PromptedEpisodes
from metaicl.text.train.objective import InContextLearner

BEST = Recipe.named("best")
decode = byte_tokenizer().decode


def episodes_of(*tasks):
    return PromptedEpisodes(tasks, BEST, byte_tokenizer(), 1024)


def labelled(name, outputs, length=1):
    options = tuple(dict.fromkeys(outputs))
    rows = [Example(f"{n:>{length}}", output, options) for n, output in enumerate(outputs)]
    return TextTask(name, rows, [], True)


def test_the_loss_takes_each_labels_bias_out():
    labels = ["no", "maybe", "yes"]
    episodes, network = episodes_of(labelled("t", labels * 9)), tiny_network()
    answers = [prompt.branches[0] for prompt in episodes[0].prompts]
    targets = [tuple(byte_tokenizer().encode(f" {label}")) for label in labels]
    totals = torch.tensor(
        [
            [len(t) * plain_score(network, b.trunk + b.context, t).item() for t in targets]
            for b in answers
        ]
    )
    right = torch.tensor([targets.index(branch.target) for branch in answers])
    expected = torch.nn.functional.cross_entropy(totals - totals.mean(0), right)

    loss = InContextLearner(Decoder(tiny_network()), episodes, BEST)([0])

    assert loss.item() == pytest.approx(expected.item(), abs=1e-4)


def test_a_row_without_options_competes_with_other_rows_answers():
    episodes = episodes_of(TextTask("t", [Example(f"q{n}", f"a{n}") for n in range(40)], [], False))
    for prompt in episodes[0].prompts:
        targets = [decode(branch.target) for branch in prompt.branches]
        assert targets[0] == decode(prompt.branches[0].context).replace("q", "a")
        assert len(set(targets)) == 4


def test_the_even_mix_balances_tasks_and_labels_and_spares_long_rows():
    skewed, usual = labelled("skewed", "a" * 2700 + "b" * 300), labelled("usual", "ab" * 500)
    episodes = episodes_of(skewed, usual, labelled("long", "ab" * 500, length=510))
    drawn = [episodes[number] for number in range(450)]
    tasks = Counter(episode.task for episode in drawn)
    assert tasks == pytest.approx({"skewed": 200, "usual": 200, "long": 50}, abs=25)
    answers = [p.branches[0].target for e in drawn if e.task == "skewed" for p in e.prompts]
    assert list(map(decode, answers)).count(" b") / len(answers) == pytest.approx(0.5, abs=0.04)


@pytest.mark.parametrize(("rows", "length"), [(1000, 900), (20, 1), (20, 900)])
def test_a_long_or_small_task_gets_the_real_share_that_is_recorded(rows, length):
    usual = [labelled(f"usual {n}", "ab" * 500) for n in range(3)]
    episodes = episodes_of(*usual, labelled("mine", "ab" * (rows // 2), length))
    share = episodes.task_reports["mine"]["share"]
    assert 1 / 4 / 4 <= share < 1 / 4
    mine = [episodes[number] for number in range(320) if episodes[number].task == "mine"]
    assert len(mine) / 320 == pytest.approx(share, abs=0.03)
    assert (len(mine[0].prompts) < BEST.queries) == (length > 512)


@pytest.fixture
def train(tiny_model, tmp_path):
    """Trains on `learn`. `alike` is the same task, and `opposite` has its labels swapped."""
    for name, labels in {"learn": "xy", "alike": "xy", "opposite": "yx"}.items():
        rows = [
            {
                "input": f"{n} {'+-'[n % 2] * 3}",
                "output": labels[n % 2],
                "options": ["x", "y"],
            }
            for n in range(40)
        ]
        (tmp_path / name).mkdir()
        (tmp_path / name / "train.jsonl").write_text("\n".join(map(json.dumps, rows)))

    def train(split, *extra):
        (tmp_path / "split.yaml").write_text(split)
        places = [
            "--split",
            tmp_path / "split.yaml",
            "--data",
            tmp_path,
            "--output",
            tmp_path / "run",
        ]
        settings = ["--recipe", "best", "--model", tiny_model, "--k", 0, "--learning-rate", 0.01]
        return main(list(map(str, ["train", *places, *settings, *extra])))

    return train


def record(folder):
    return json.loads((folder / "run" / "metaicl.json").read_text())


def changed_weights(folder, model):
    before, after = (load_file(place / "model.safetensors") for place in (model, folder / "run"))
    return {name for name in before if not torch.equal(before[name], after[name])}


def test_a_run_that_helps_keeps_its_weights_and_its_method(train, tiny_model, tmp_path):
    split = "train: [learn, alike]\nvalidation: [alike]"
    assert train(split, "--steps", 20, "--validate-every", 15, "--frozen", 0.5) == 0

    validation = record(tmp_path)["validation"]
    assert (list(record(tmp_path)["tasks"]), validation["tasks"]) == (["learn"], ["alike"])
    assert [each["step"] for each in validation["scores"]] == [0, 15, 20]
    assert (validation["kept_step"], round(validation["scores"][-1]["score"], 3)) == (20, 100)
    assert {name.split(".")[2] for name in changed_weights(tmp_path, tiny_model)} == {"1"}
    assert record(tmp_path)["method"] == "calibrated"


def test_a_run_that_harms_says_so_and_keeps_the_starting_weights(
    train, tiny_model, tmp_path, capsys
):
    assert train("train: [learn, opposite]\nvalidation: [opposite]", "--steps", 20) == 0
    assert "Training did not help" in capsys.readouterr().err
    assert not changed_weights(tmp_path, tiny_model)


def test_minutes_replace_the_recipes_steps_and_a_task_is_held_out_unasked(train, tmp_path):
    assert train("train: [learn, alike, opposite]", "--minutes", 0.002) == 0
    assert record(tmp_path)["settings"]["steps"] is None
    assert len(record(tmp_path)["tasks"]) == 2


@pytest.mark.parametrize(
    ("split", "message"),
    [
        ("train: [learn]", "--validate-every 0"),
        ("train: [learn]\nvalidation: [alike]", "in validation but not in train: alike"),
    ],
)
def test_validation_needs_tasks_to_hold_out(train, capsys, split, message):
    assert train(split) == 2
    assert message in capsys.readouterr().err
