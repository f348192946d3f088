"""Which job may replace a folder's results, for text and for images."""

import json
import resource
import shutil
import stat
from functools import partial
from pathlib import Path

import pytest
from processes import run
from tiny import save_tiny_model

import metaicl
from metaicl.cli import main

OLD = Path(__file__).parents[1] / "released/0.2.0/evaluations"
"""Its `text` and `images` were written by release 0.2.0, with these commands."""
COMMANDS = {
    "text": "evaluate --split split.yaml --data data --model model --method channel "
    "--k 2 --seeds 1",
    "images": "vision evaluate --model waves --episodes 2",
}
OTHER_SETTINGS = {"text": "--limit 2", "images": "--seed 1"}
FILES = {"text": ["results.json", "predictions.jsonl"], "images": ["results.json", "fit.png"]}

both = pytest.mark.parametrize("kind", COMMANDS)


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    save_tiny_model(folder / "model")
    metaicl.vision.train("sinusoid", steps=2, output=folder / "waves")
    return folder


@pytest.fixture(autouse=True)
def users_folder(models, tmp_path, monkeypatch):
    for source in (OLD, models):
        shutil.copytree(source, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def evaluate(kind, extra="", output="out"):
    return main(f"{COMMANDS[kind]} --output {output} {extra}".split())


def contents(kind, folder="out"):
    return [Path(folder, name).read_bytes() for name in FILES[kind]]


@both
@pytest.mark.parametrize("release", ["this", "0.2.0"])
def test_only_the_same_job_replaces_results_unasked(kind, release, capsys):
    if release == "this":
        assert evaluate(kind) == 0
    else:
        shutil.copytree(kind, "out")
    before = contents(kind)

    assert evaluate(kind, OTHER_SETTINGS[kind]) == 2
    setting = OTHER_SETTINGS[kind].split()[0].removeprefix("--")
    assert f"differ in {setting}; choose another --output, or give" in capsys.readouterr().err
    assert contents(kind) == before

    assert evaluate(kind) == 0
    assert evaluate(kind, f"{OTHER_SETTINGS[kind]} --overwrite") == 0
    assert contents(kind)[0] != before[0]


def test_a_model_is_known_by_its_weights_and_not_its_path():
    assert evaluate("images") == 0
    Path("waves").rename("moved")
    assert main(["vision", "evaluate", "--model=moved", "--episodes=2", "--output=out"]) == 0
    metaicl.vision.train("sinusoid", steps=3, output="waves")
    assert evaluate("images") == 2


def test_text_and_images_do_not_replace_each_other():
    assert evaluate("text", output="images") == evaluate("images", output="text") == 2


@pytest.mark.parametrize(("kind", "name"), [(kind, n) for kind in FILES for n in FILES[kind]])
def test_a_users_file_is_replaced_only_when_asked(kind, name, capsys):
    Path("out/answers").mkdir(parents=True)
    Path("out", name).write_text('{"mine": 1}')
    assert evaluate(kind) == 2
    assert "cannot replace" in capsys.readouterr().err
    assert Path("out", name).read_text() == '{"mine": 1}'
    assert evaluate(kind, "--overwrite") == 0


@both
def test_replaced_files_keep_their_permissions(kind):
    for name in FILES[kind]:
        Path(kind, name).chmod(0o600)
    assert evaluate(kind, output=kind) == 0
    assert {stat.S_IMODE(Path(kind, name).stat().st_mode) for name in FILES[kind]} == {0o600}


@both
def test_a_disk_that_fills_leaves_the_earlier_results_whole(kind):
    before = contents(kind, kind)
    command = f"{COMMANDS[kind]} {OTHER_SETTINGS[kind]} --overwrite --output {kind}"
    status, said = run(
        command.split(), partial(resource.setrlimit, resource.RLIMIT_FSIZE, (1200,) * 2)
    )
    assert (status, "error: cannot write" in said) == (2, True), said
    assert contents(kind, kind) == before


def test_results_of_0_2_0_open_whole_and_have_the_same_scores():
    stored = json.loads(Path("text/results.json").read_text())
    assert evaluate("text") == 0

    then, now = metaicl.report("text", "out")

    later = {"free_form": {}, "instructions": False}
    assert json.loads(then.results.model_dump_json()) == stored | later
    assert (now.gain.value, now.cautions) == (0, [])
    for figure in ("loss", "chance", "majority", "calibration_error"):
        assert getattr(now.results, figure) == pytest.approx(stored[figure], rel=1e-3)
