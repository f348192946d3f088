"""The package as a stranger gets it. These download packages, so `make test-install` runs them."""

import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from PIL import Image
from tiny import save_tiny_encoder, save_tiny_model, tiny_encoder

ROOT = Path(__file__).parents[1]

pytestmark = pytest.mark.install


@pytest.fixture(scope="module", params=["wheel", "git"])
def programs(request, tmp_path_factory):
    """The bin folder of a new environment, with no extras."""
    folder = tmp_path_factory.mktemp(request.param)
    source = f"git+{ROOT.as_uri()}"
    if request.param == "wheel":  # from a copy, since setuptools would add what old builds left
        listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True)
        for name in listed.strip("\0").split("\0"):
            (folder / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / "source" / name, follow_symlinks=False)
        build = ["pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, folder / "source"]
        subprocess.run([sys.executable, "-m", *build], check=True)
        [source] = folder.glob("*.whl")
    venv.create(folder / "env")
    install = ["install", "--quiet", "--constraint", ROOT / "constraints.txt", source]
    uv = sys.executable, "-m", "uv"  # which links torch's gigabytes from its cache
    subprocess.run([*uv, "pip", *install, "--python", folder / "env/bin/python"], check=True)
    return folder / "env/bin"


@pytest.fixture
def run(programs, tmp_path):
    for name in ("data_prep.py", "train.py", "task_configs.py"):
        (tmp_path / name).write_text("raise SystemExit('imported a file of the user')")
    for name in "abc":
        rows = "".join(f"{name} {n},{'xy'[n % 2]}\n" for n in range(40))
        (tmp_path / f"{name}.csv").write_text("input,output\n" + rows)
    (tmp_path / "split.yaml").write_text("{train: [a, b], test: [c]}")
    save_tiny_model(tmp_path / "model")

    def run(command, status=0):
        program, *arguments = command.split()
        # As under `python -m`, the user's folder comes first on the path.
        variables = os.environ | {"PYTHONPATH": ".", "METAICL_CACHE": str(tmp_path / "cache")}
        options = {"cwd": tmp_path, "env": variables, "capture_output": True, "text": True}
        done = subprocess.run([programs / program, *arguments], **options)
        assert done.returncode == status, done.stderr
        assert "warn" not in done.stderr.lower()
        assert "%|" not in done.stderr  # a progress bar
        return done.stderr if status else done.stdout

    return run


def test_it_installs_one_typed_name(programs):
    [record] = programs.parent.glob("lib/*/site-packages/metaicl-*.dist-info/RECORD")
    files = [line.split(",")[0] for line in record.read_text().splitlines()]
    assert {name.split("/")[0] for name in files} == {"metaicl", record.parent.name, ".."}
    assert {"metaicl/py.typed", f"{record.parent.name}/licenses/LICENSE"} <= set(files)
    configs = {f"metaicl/{p.relative_to(ROOT)}" for p in (ROOT / "task_configs").rglob("*.yaml")}
    assert configs <= set(files)


def test_the_text_commands_work(run):
    data = "--split split.yaml --data tasks"
    assert "A made-up example" in run("metaicl tasks sick")
    assert "3 built" in run("metaicl prepare a.csv b.csv c.csv --output tasks")
    run(f"metaicl train {data} --recipe best --model model --steps 1 --output run")
    assert "overall" in run(f"metaicl evaluate {data} --model run --seeds 1 --output scores")
    printed = run("python -m metaicl predict --demonstrations a.csv --inputs b.csv --model run")
    assert {json.loads(line)["label"] for line in printed.splitlines()} <= {"x", "y"}
    assert len(printed.splitlines()) == 40

    assert "pip install matplotlib" in run("metaicl report scores --output page.html", status=2)


def test_the_default_model_comes_with_the_package(run, tmp_path):
    (tmp_path / "new.csv").write_text("input\nA delicious meal.\nThe room was filthy.\n")
    printed = run("metaicl predict --inputs new.csv --options positive negative")
    assert [json.loads(line)["label"] for line in printed.splitlines()] == ["positive", "negative"]


def test_the_demo_works(run, tmp_path):
    (tmp_path / "recipe.yaml").write_text("{model: model, steps: 1, batch_size: 1}")
    assert "Some predictions" in run("metaicl demo --recipe recipe.yaml")


def test_the_image_commands_work(run, tmp_path):
    save_tiny_encoder(tiny_encoder, tmp_path / "encoder")
    for colour in ("red", "blue"):
        (tmp_path / "photos" / colour).mkdir(parents=True)
        Image.new("RGB", (20, 20), colour).save(tmp_path / "photos" / colour / "a.png")
    printed = run("metaicl vision classify --examples photos --images photos/red --model encoder")
    assert json.loads(printed)["label"] == "red"

    run("metaicl vision train --recipe sinusoid --steps 2 --output waves")
    assert "95% interval" in run("metaicl vision evaluate --model waves --episodes 4")
