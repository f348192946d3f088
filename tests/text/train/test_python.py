"""`metaicl.train`, called from a program that has a life of its own."""

import json
import os
import random
import re
import signal
from functools import partial
from pathlib import Path

import pytest
import torch
from accelerate import Accelerator
from accelerate.state import AcceleratorState, PartialState

import metaicl
from metaicl import vision
from metaicl.cli import main
from metaicl.digests import digest_of
from metaicl.training.functions import definition

PAGE = Path(__file__).parents[3] / "docs" / "training.md"


@pytest.fixture
def train(collection, tiny_model, tmp_path):
    places = {"split": collection / "split.yaml", "data": collection, "output": tmp_path / "run"}
    return partial(metaicl.train, **places, model=tiny_model, steps=2, k=2, batch_size=2)


def record(run):
    return json.loads((run / "metaicl.json").read_text())


def losses(run):
    return [json.loads(line)["loss"] for line in (run / "metrics.jsonl").read_text().splitlines()]


def test_the_keywords_are_the_flags(train, flags, tmp_path):
    settings = ["--steps", "2", "--k", "2", "--batch-size", "2", "--learning-rate", "0.01"]
    assert main(["train", *flags, *settings, "--output", str(tmp_path / "command")]) == 0

    run = train(learning_rate=0.01)

    assert run == tmp_path / "run"
    assert record(run)["settings"] == record(tmp_path / "command")["settings"]
    assert losses(run) == losses(tmp_path / "command")


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"stpes": 1}, "unknown key 'stpes'"),
        ({"objective": "hinge"}, "must be a function"),
        ({"objective": lambda logits: torch.zeros(())}, "computed from its logits"),
    ],
)
def test_bad_keywords_are_named_and_leave_no_run(train, tmp_path, keywords, message):
    with pytest.raises(metaicl.InputError, match=message):
        train(**keywords)
    assert not list(tmp_path.iterdir())


def test_the_manuals_objective_learns(train, monkeypatch):
    [code] = re.findall(r"```python\n([^`]*objective=[^`]*)```", PAGE.read_text())
    small = train.keywords | {"steps": 15, "learning_rate": 0.01, "validate_every": 0, "frozen": 0}
    monkeypatch.setattr(metaicl, "train", lambda **given: train(**given | small))
    names = {}

    exec(code, names)

    run = names["run"]
    assert record(run)["objective"] == "hinge"
    assert sum(losses(run)[-5:]) < sum(losses(run)[:5])


def test_an_objective_replaces_the_loss(train, tmp_path):
    usual = train(output=tmp_path / "usual", steps=1)
    doubled = train(objective=lambda logits: -2 * torch.cat(logits), steps=1)
    assert losses(doubled) == pytest.approx([2 * losses(usual)[0]])


def test_a_run_resumes_only_with_the_objective_that_began_it(train, capsys):
    def scaled(by, calls):
        def objective(logits):
            calls.append(1)
            if len(calls) == 3:  # in the second step
                raise KeyboardInterrupt
            return -by * torch.cat(logits)

        return objective

    with pytest.raises(KeyboardInterrupt):
        train(objective=scaled(2, []), checkpoint_steps=1)
    for other in (None, scaled(3, []), lambda logits: -torch.cat(logits)):
        with pytest.raises(metaicl.InputError, match="changed: the objective"):
            train(objective=other)

    train(objective=scaled(2, []))
    assert "Resuming after step 1" in capsys.readouterr().err


@pytest.mark.parametrize(
    "source",
    [
        "def objective(logits): return torch.stack([MARGIN - each[0] for each in logits])",
        "def objective(logits, *, by=MARGIN): return by * objective(logits)",
        "objective = partial(torch.add, other=MARGIN)",
        "objective = torch.nn.Softplus(MARGIN)",
        "class Loss:\n def __call__(self, logits): return MARGIN\nobjective = Loss()",
    ],
)
def test_an_objective_is_another_if_a_number_that_it_reads_changes(source):
    def digest(margin, lines_above=0):
        names = {"MARGIN": margin, "torch": torch, "partial": partial}
        exec("\n" * lines_above + source, names)
        return digest_of(definition(names["objective"]))

    assert digest(1) == digest(1, lines_above=3) != digest(2)


@pytest.fixture
def hosts_accelerator():
    yield Accelerator(cpu=True, mixed_precision="bf16", gradient_accumulation_steps=3)
    AcceleratorState._reset_state(reset_partial_state=True)


@pytest.mark.parametrize("work", ["text", "text that fails", "images"])
def test_training_leaves_its_host_as_it_found_it(train, hosts_accelerator, tmp_path, work):
    def host():
        return (
            torch.get_rng_state().tolist(),
            random.getstate(),
            torch.get_num_threads(),
            dict(os.environ),
            [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)],
            (AcceleratorState().mixed_precision, repr(PartialState())),
            hosts_accelerator.gradient_accumulation_steps,
        )

    import torch._dynamo  # Importing it, as any optimiser does, sets a variable of torch's.

    before = host()
    if work == "images":
        vision.train("sinusoid", output=tmp_path, steps=2)
    elif work == "text":
        assert record(train(precision="fp32", dropout=True))["hardware"]["precision"] == "fp32"
    else:
        with pytest.raises(metaicl.InputError, match="diverged"):
            train(steps=5, learning_rate=1e30)
    assert host() == before


def test_the_hosts_own_signal_handler_is_called_once_the_run_is_saved(train, tmp_path):
    def objective(logits):
        if (tmp_path / "run" / "metrics.jsonl").read_text():
            signal.raise_signal(signal.SIGTERM)
        return -torch.cat(logits)

    saved = []
    before = signal.signal(signal.SIGTERM, lambda *_: saved.extend(tmp_path.glob("**/step-*")))
    try:
        with pytest.raises(SystemExit):
            train(objective=objective)
    finally:
        signal.signal(signal.SIGTERM, before)
    assert len(saved) == 1
