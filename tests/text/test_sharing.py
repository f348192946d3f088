"""A run's card, and pushing the run to a stand-in for the Hub."""

import json
import shutil

import pytest
from mock_hub import hub_in_this_process

import metaicl
from metaicl import InputError
from metaicl.cli import main


@pytest.fixture(scope="module")
def trained(collection, tiny_model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    data = shutil.copytree(collection, folder / "tasks")
    shutil.copytree(data / "sort", data / "boolq")
    (data / "split.yaml").write_text(
        "{train: [sort, copy, boolq], test: [pick], validation: [sort]}"
    )
    common = {"split": data / "split.yaml", "data": data, "k": 2}
    run = metaicl.train(
        **common, model=tiny_model, steps=1, validate_every=1, output=folder / "run"
    )
    (run / "notes.txt").write_text("For my eyes only.")
    own, other = (
        metaicl.evaluate(
            **common, model=model, seeds=[1], limit=2, output=folder / model.name / "r"
        )
        for model in (run, tiny_model)
    )
    return run, own, other


@pytest.fixture
def hub(tmp_path):
    with hub_in_this_process(tmp_path / "cache") as hub:
        yield hub


def test_the_card_names_the_base_the_tasks_their_licences_and_the_scores(trained, tiny_model):
    card = (trained[0] / "README.md").read_text()
    record = json.loads((trained[0] / "metaicl.json").read_text())
    assert f"`{tiny_model.name}`" in card
    assert "| boolq | 18 | 50.00% | cc-by-sa-3.0 |" in card
    assert "| copy | 18 | 50.00% | not stated |" in card
    assert f"| 1 | {record['validation']['scores'][1]['score']:.1f} |" in card


def test_a_pushed_run_is_private_has_no_path_and_predicts_alike(trained, hub, tiny_model):
    run, own, _ = trained

    assert main(["push-to-hub", str(run), "me/mine", "--results", str(own.folder)]) == 0

    files = hub.repositories["me/mine"]["main"]
    assert hub.private == {"me/mine"}
    assert "notes.txt" not in files
    assert not any(str(tiny_model.parent).encode() in content for content in files.values())
    assert f"| {own.mean:.1f} |" in files["README.md"].decode()
    here, there = (metaicl.predict([], ["fig"], ["a", "b"], m, "direct") for m in (run, "me/mine"))
    assert here == there


def test_nothing_is_sent_to_a_public_repository_unasked(trained, hub):
    hub.publish("me/open", {})
    with pytest.raises(InputError, match="is public"):
        metaicl.push_to_hub(trained[0], "me/open")
    assert not hub.repositories["me/open"]["main"]
    assert metaicl.push_to_hub(trained[0], "me/open", public=True).endswith("/me/open")
    assert hub.repositories["me/open"]["main"]


def test_other_folders_and_other_models_scores_are_refused(trained, hub, tiny_model):
    with pytest.raises(InputError, match="is not a run"):
        metaicl.push_to_hub(tiny_model, "me/mine")
    with pytest.raises(InputError, match="another model"):
        metaicl.push_to_hub(trained[0], "me/mine", results=[trained[2]])
    assert not hub.requests
