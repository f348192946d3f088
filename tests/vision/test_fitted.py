"""Photos get the check, `unfamiliar`, `to_label` and saving that text has."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from tiny import save_tiny_encoder, tiny_encoder

import metaicl
from metaicl import InputError, vision
from metaicl.cli import main


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    return save_tiny_encoder(tiny_encoder, tmp_path_factory.mktemp("encoder"))


@pytest.fixture
def folder(tmp_path, write_classes, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_classes(Path("new"), ["elm", "oak", "owl"], images=7)
    return write_classes(Path("shown"), ["elm", "oak"], images=5)


def test_the_check_finds_a_photo_in_the_wrong_folder(folder, encoder):
    assert vision.fit(folder, encoder).check().accuracy == 100
    (folder / "elm/4.png").rename(folder / "oak/stray.png")
    check = vision.fit(folder, encoder).check()
    assert (check.examples, check.accuracy) == (10, 90)
    assert [(d.place, d.label, d.suggestion) for d in check.doubtful] == [
        ("stray.png", "oak", "elm")
    ]


def test_a_copy_does_not_help_to_predict_a_photo(folder, encoder):
    elms, owl = sorted(folder.glob("elm/*")), Path("new/owl/0.png")
    check = vision.fit({"elm": elms, "owl": [owl, Image.open(owl)]}, encoder).check()
    assert (check.labels["owl"].recall, check.lone) == (0, 2)


def test_a_photo_of_no_class_is_unfamiliar_and_is_the_first_to_label(folder, encoder):
    fitted, photos = vision.fit(folder, encoder), sorted(Path("new").glob("*/*"))
    odd = [p.unfamiliar for p in fitted(photos)]
    assert max(odd[:14]) < min(odd[14:])
    chosen = [photos[index] for index in fitted.to_label([*photos, photos[-1]], 99)]
    assert chosen[0].parent.name == "owl"
    assert len(chosen) == len(set(chosen)) == 21 - 10  # ten are copies of the examples


def test_with_nothing_labelled_each_kind_of_photo_is_chosen(folder, encoder, capsys):
    assert (
        main(["vision", "to-label", "--images", "new", "--count", "3", f"--model={encoder}"]) == 0
    )
    chosen = map(Path, capsys.readouterr().out.splitlines())
    assert {path.parent.name for path in chosen} == {"elm", "oak", "owl"}


def test_a_saved_classifier_needs_no_examples_and_answers_alike(folder, encoder, capsys):
    assert (
        main(["vision", "fit", "--examples", "shown", "--output", "trees", f"--model={encoder}"])
        == 0
    )
    assert "10 labelled rows" in capsys.readouterr().out
    fitted, photos = vision.fit(folder, encoder), sorted(Path("new").glob("*/0.png"))
    shutil.rmtree(folder)

    loaded = vision.Fitted.load("trees")

    assert loaded(photos) == fitted(photos)
    assert loaded.check() == fitted.check()
    assert main(["vision", "classify", "--classifier", "trees", "--images", str(photos[0])]) == 0
    row = json.loads(capsys.readouterr().out)
    assert (row["label"], row["unfamiliar"]) == ("elm", fitted(photos)[0].unfamiliar)
    with pytest.raises(InputError, match="is a classifier for photos"):
        metaicl.Classifier.load("trees")


def test_labels_that_are_numbers_are_saved_as_such(folder, encoder):
    photos = [sorted(folder.glob(f"{name}/*")) for name in ("elm", "oak")]
    vision.fit(dict(zip(np.arange(2), photos, strict=True)), encoder).save("trees")
    assert [p.label for p in vision.Fitted.load("trees")(photos[1][:1])] == [1]


def test_a_missing_or_changed_encoder_is_refused(folder, encoder):
    vision.fit(folder, shutil.copytree(encoder, "./mine")).save("trees")
    Path("mine").rename("moved")
    with pytest.raises(InputError, match="mine, is missing"):
        vision.Fitted.load("trees")
    vision.Fitted.load("trees", model="moved")
    settings = Path("moved/preprocessor_config.json")
    settings.write_text(json.dumps(json.loads(settings.read_text()) | {"do_normalize": False}))
    with pytest.raises(InputError, match="has changed"):
        vision.Fitted.load("trees", model="moved")


def test_the_check_is_written_as_a_page_and_a_run_has_none(folder, encoder, run, capsys):
    command = ["vision", "check", "--examples", "shown", "--output", "check.html"]
    assert main([*command, f"--model={encoder}"]) == 0
    assert "The classifier" in Path("check.html").read_text()
    assert main([*command, f"--model={run}", "--overwrite"]) == 2
    assert "a run can only classify" in capsys.readouterr().err


def test_a_large_jpeg_is_read_as_its_whole_decoding_is(folder, encoder):
    large = Image.open("new/oak/6.png").resize((960, 720), Image.Resampling.BICUBIC)
    large.save("large.jpg", quality=95)
    quick, whole = vision.fit(folder, encoder)(["large.jpg", Image.open("large.jpg")])
    assert quick != whole
    np.testing.assert_allclose(*([*p.probabilities.values()] for p in (quick, whole)), atol=0.01)
