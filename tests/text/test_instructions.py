"""An instruction opens the trunk, once, in prediction, training and evaluation."""

import json
import shutil

import pytest
from tiny import byte_tokenizer, plain_score, tiny_network

import metaicl
from metaicl import InputError
from metaicl.cli import main
from metaicl.data.collection import load_collection
from metaicl.settings import read_yaml, shipped

SHOWN = [{"input": "fig", "output": "fruit"}, {"input": "saw", "output": "tool"}]


@pytest.fixture
def instructed(collection, tmp_path):
    folder = shutil.copytree(collection, tmp_path / "tasks")
    for name in ("sort", "copy", "resort", "pick"):
        (folder / name / "instruction.txt").write_text(f"Now {name}.\n", "utf-8-sig")
    return {"split": folder / "split.yaml", "data": folder}


def test_each_of_the_papers_tasks_has_one_sentence():
    instructions = [read_yaml(path)["instruction"] for path in shipped("task").values()]
    assert len(instructions) == 142
    assert all(text[0].isupper() and text.endswith(".") for text in instructions)


@pytest.mark.parametrize("protocol", ["default", "paper"])
@pytest.mark.parametrize("shown", [[], SHOWN])
def test_scores_are_those_of_the_plain_sequence(predictor, protocol, shown):
    [found] = predictor.predict(
        shown, ["axe"], ["fruit", "tool"], "direct", instruction="Sort.", protocol=protocol
    )
    prompt = "Sort." + " fig fruit saw tool" * bool(shown) + " axe"
    tokens = byte_tokenizer().encode([prompt, " tool"])
    assert found.scores["tool"] == pytest.approx(plain_score(tiny_network(), *tokens).item(), 1e-4)


@pytest.mark.parametrize("method", ["direct", "channel", "calibrated"])
@pytest.mark.parametrize("protocol", ["default", "paper"])
def test_an_instruction_is_kept_when_the_context_overflows(predictor, method, protocol):
    shown = [{**row, "input": f"{row['input']} {n} " * 20} for row in SHOWN for n in range(8)]
    first, second = (
        predictor.predict(shown, ["axe " * 300], None, method, instruction=text, protocol=protocol)
        for text in ("Sort." * 40, "Pick." * 40)
    )
    assert first[0].truncated
    assert first[0].scores != second[0].scores


def test_a_run_is_evaluated_as_it_was_trained(instructed, tiny_model, tmp_path):
    def evaluate(name, **choices):
        settings = {"model": run, "k": 2, "seeds": [1], "limit": 4, "output": tmp_path / name}
        return metaicl.evaluate(**instructed, **settings, **choices)

    settings = {"model": tiny_model, "steps": 1, "k": 2, "output": tmp_path / "run"}
    run = metaicl.train(**instructed, **settings, instructions=True)

    usual, bare = evaluate("usual"), evaluate("bare", instructions=False)
    assert (usual.instructions, bare.instructions) == (True, False)
    assert usual.loss != bare.loss
    same = evaluate("same", instruction="Now pick.")
    assert same.tasks["pick"].loss == usual.tasks["pick"].loss
    (instructed["data"] / "pick/instruction.txt").write_text("Choose.")
    with pytest.raises(InputError, match="differ in task_instructions"):
        evaluate("usual")


def test_an_episode_shows_its_tasks_instruction_once(instructed, tiny_model, capsys):
    flags = [f"--{name}={value}" for name, value in instructed.items()]
    assert main(["inspect", "episode", *flags, f"--model={tiny_model}", "--instructions"]) == 0
    assert capsys.readouterr().out.count("Now ") == 1


def test_asking_for_instructions_that_no_task_has_is_refused(flags, tmp_path, capsys):
    assert main(["train", *flags, "--instructions", "--output", str(tmp_path / "run")]) == 2
    assert "instruction.txt" in capsys.readouterr().err


def test_a_users_config_gives_its_task_an_instruction(tmp_path):
    (tmp_path / "rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in SHOWN))
    for text in ("Sort it.", "Name it."):
        config = {"instruction": text, "source": {"train": "rows.jsonl"}}
        (tmp_path / "mine.yaml").write_text(json.dumps(config))
        assert main(["prepare", str(tmp_path / "mine.yaml"), "--output", str(tmp_path / "c")]) == 0
        assert load_collection(tmp_path / "c", ["mine"], ["train"]).tasks[0].instruction == text
