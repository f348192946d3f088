"""The README's and the how-to pages' examples, run in order, as they stand but for their size."""

import random
import re
import shlex
import subprocess
from pathlib import Path

import pandas as pd
import pytest
from PIL import Image
from tiny import save_tiny_encoder, save_tiny_model, tiny_encoder

from metaicl.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/how-to/*.md"))]
SMALLER = {r"--minutes \d+": "--minutes 0.001", "--split hr_to_lr": "--split small.yaml"}
TESTED_ELSEWHERE = ("make ", "source ", "pip install ")


@pytest.fixture
def users_folder(tmp_path, monkeypatch):
    """The files that the pages speak of. A folder with a Hub id's name stands in for that model."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("METAICL_CACHE", str(tmp_path / "cache"))
    for name in ("openai-community/gpt2", "HuggingFaceTB/SmolLM2-135M"):
        save_tiny_model(name)
    save_tiny_encoder(tiny_encoder, "facebook/dinov2-small")
    texts, labels = [f"row {n}" for n in range(30)], ["billing", "shipping"] * 15
    same = dict.fromkeys(("input", "text", "Subject", "Body"), texts)
    table = pd.DataFrame(same | dict.fromkeys(("output", "label", "Team"), labels))
    for name in ("labelled", "new", "tickets", "reviews", "news", "mail", "forum", "survey"):
        table.to_csv(f"{name}.csv", index=False)
    Path("small.yaml").write_text("{train: [news.csv, mail.csv], test: [forum.csv]}")
    for folder in ("labelled/oak", "labelled/elm", "new"):
        Path(folder).mkdir(parents=True)
        for n in range(3):
            pixels = random.Random(f"{folder}{n}").randbytes(3 * 32 * 32)
            Image.frombytes("RGB", (32, 32), pixels).save(f"{folder}/{n}.jpg")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_pages_examples_run(page, users_folder):
    blocks = re.findall(r"^```(sh|python)\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)
    assert {language for language, _ in blocks} == {"sh", "python"}
    names = {}
    for language, code in blocks:
        if language == "python":
            exec(code, names)
            continue
        for pattern, replacement in SMALLER.items():
            code = re.sub(pattern, replacement, code)
        for line in code.replace("\\\n", "").splitlines():
            if line.startswith("metaicl "):
                assert main(shlex.split(line, comments=True)[1:]) == 0, line
            elif not line.startswith(TESTED_ELSEWHERE):
                subprocess.run(line, shell=True, check=True)


def test_links_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / (path or page.name)
            assert target.exists(), (page, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
                slugs = [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
                assert anchor in slugs, (page, path, anchor)
