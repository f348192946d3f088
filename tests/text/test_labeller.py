"""What holds for every method: white space, spellings, types, threads and laziness."""

import enum
import itertools
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from tiny import save_tiny_model, save_tiny_sentence_encoder
from torch.nn.modules.module import register_module_forward_pre_hook

import metaicl
from metaicl.data.examples import Example
from metaicl.data.parsing import Columns, read_labelled
from metaicl.text.settings import METHODS, Scoring

TEXTS = ["a fig", "a saw", "one plum", "one axe", "my pear", "my file", "the lime", "the awl"]
every_method = pytest.mark.parametrize("method", METHODS)


def labelled(labels=("fruit", "tool"), texts=TEXTS):
    return [{"input": text, "output": labels[n % 2]} for n, text in enumerate(texts)]


def assert_alike(ours, expected):
    assert [p.scores for p in ours] == [pytest.approx(p.scores, abs=1e-3) for p in expected]


@every_method
@settings(max_examples=5)
@given(*2 * [st.text(" \t\r\n\xa0", max_size=3)], st.sampled_from(["\r\n", "\r"]))
def test_white_space_that_no_one_sees_changes_nothing(predictor, method, before, after, ending):
    def untidy(text):
        return before + text.replace("\n", ending).replace(" ", "\xa0") + after

    inputs, shown = ["a date", "a\nblunt saw"], labelled(texts=list(map(untidy, TEXTS)))
    assert_alike(
        predictor.predict(shown, list(map(untidy, inputs)), method=method),
        predictor.predict(labelled(), inputs, method=method),
    )


def test_the_papers_protocol_reads_white_space_as_it_is(predictor):
    bare, spaced = predictor.predict(labelled(), ["fig", "fig\n"], protocol="paper")
    assert bare.scores != pytest.approx(spaced.scores, abs=1e-3)


@every_method
def test_a_label_is_answered_in_the_options_spelling(predictor, method):
    options = ["Fruit", "Tool"]
    ours = predictor.predict(labelled(("fruit ", "TOOL")), ["a date"], options, method)
    assert_alike(ours, predictor.predict(labelled(options), ["a date"], method=method))
    assert ours[0].method == method


@pytest.mark.parametrize("labels", [(0, 1), (True, False), ("0", "1")])
def test_a_label_comes_back_as_the_type_that_it_went_in(predictor, labels):
    [p] = predictor.predict(labelled(labels), ["a date"])
    assert [(key, type(key)) for key in p.scores] == [(key, type(key)) for key in labels]
    assert type(p.label) is type(labels[0])
    assert p.probability == max(p.probabilities.values())


@every_method
def test_a_row_with_no_text_keeps_its_place_and_gets_no_label(predictor, method):
    first, blank, last = predictor.predict(labelled(), ["fig", " ", "saw"], method=method)
    assert (blank.label, blank.probability, blank.method) == (None, None, None)
    assert_alike([first, last], predictor.predict(labelled(), ["fig", "saw"], method=method))


@pytest.mark.parametrize("model_type", ["gpt2", "bloom"])
def test_threads_get_the_answers_that_one_thread_gets(tmp_path, model_type):
    model = save_tiny_model(tmp_path, model_type=model_type)
    jobs = [
        {"demonstrations": labelled(texts=TEXTS[: 4 + 2 * n]), "method": method}
        | {"inputs": [f"{text} " * (n + 1) for text in TEXTS]}
        for method in METHODS
        for n in range(3)
    ]
    shared = metaicl.Predictor.from_pretrained(model)
    calls = [lambda job: shared.predict(**job), lambda job: metaicl.predict(**job, model=model)]
    with ThreadPoolExecutor(4) as threads:
        together = [list(threads.map(call, jobs)) for call in calls]

    alone = metaicl.Predictor.from_pretrained(model)
    for job, *answers in zip(jobs, *together, strict=True):
        for each in (*answers, shared.predict(**job)):
            assert_alike(each, alone.predict(**job))


@every_method
def test_predictions_come_before_the_inputs_end(predictor, method):
    job = read_labelled(labelled(), None, Columns())
    endless = (Example(f"fig {n}", options=job.options) for n in itertools.count())
    first = next(predictor.fit(job, Scoring(method=method)).predictions(endless))
    assert_alike([first], predictor.predict(labelled(), ["fig 0"], method=method))


@pytest.mark.parametrize("count", [0, 3, 8])
@pytest.mark.parametrize(
    ("choices", "method"),
    [({}, "combined"), ({"protocol": "paper"}, "channel"), ({"pmi": True}, "direct")],
)
def test_the_default_method_does_not_hang_on_the_number_of_examples(
    predictor, count, choices, method
):
    [p] = predictor.predict(labelled()[:count], ["a date"], ["fruit", "tool"], **choices)
    assert p.method == method


def test_a_run_predicts_by_default_as_its_starting_model_does(flags, tiny_model, tmp_path):
    from metaicl.cli import main

    still = ["--steps", "1", "--k", "2", "--learning-rate", "1e-12", "--method", "channel"]
    assert main(["train", *flags, *still, "--output", str(tmp_path / "run")]) == 0
    after, before = (
        metaicl.predict(labelled(), ["a date"], model=m) for m in (tmp_path / "run", tiny_model)
    )
    assert_alike(after, before)


@pytest.fixture
def default_to_doubles():
    yield lambda: torch.set_default_dtype(torch.float64)
    torch.set_default_dtype(torch.float32)


@every_method
def test_a_default_of_doubles_changes_no_answer(predictor, tiny_model, method, default_to_doubles):
    expected = predictor.predict(labelled(), ["a date"], method=method)
    default_to_doubles()
    fresh = metaicl.Predictor.from_pretrained(tiny_model, device="cpu")
    assert_alike(fresh.predict(labelled(), ["a date"], method=method), expected)


def test_a_default_of_doubles_changes_nothing_else(tiny_model, tmp_path, default_to_doubles):
    def job():
        metaicl.fit(labelled()).save(tmp_path, overwrite=True)
        classifier = metaicl.Classifier.load(tmp_path)
        several = metaicl.fit([row | {"output": [row["output"]]} for row in labelled()])
        return (
            classifier.check().accuracy,
            list(classifier.to_label(["a date", "a drill", "no lemon"], 2)),
            several.predict(["a date"]).tolist(),
            metaicl.generate(labelled(), ["a date"], tiny_model, max_tokens=2)[0].text,
        )

    expected = job()
    default_to_doubles()
    assert job() == expected


@every_method
@pytest.mark.parametrize(
    "mode",
    [lambda: torch.autocast("cpu", torch.bfloat16), lambda: torch.device("meta")],
    ids=["autocast", "default device"],
)
def test_the_callers_mode_of_torch_changes_no_answer(predictor, tiny_model, method, mode):
    expected = predictor.predict(labelled(), ["a date"], method=method)
    with mode():
        fresh = metaicl.Predictor.from_pretrained(tiny_model, device="cpu")
        assert_alike(fresh.predict(labelled(), ["a date"], method=method), expected)
        assert torch.is_autocast_enabled("cpu") or torch.get_default_device().type == "meta"


@every_method
def test_cudnn_is_off_in_every_network_and_then_put_back(predictor, method):
    def record(module, inputs):
        if not list(module.children()):
            seen.add(torch.backends.cuda.cudnn_sdp_enabled())

    seen = set()
    with register_module_forward_pre_hook(record):
        predictor.predict(labelled(), ["a date"], method=method)
    assert seen == {False}
    assert torch.backends.cuda.cudnn_sdp_enabled()


@every_method
def test_white_space_around_one_of_several_columns_changes_nothing(predictor, method):
    def predict(space):
        shown = [{"a": row["input"] + space, "b": space + "too", **row} for row in labelled()]
        return predictor.predict(shown, shown[:2], method=method, input_column=["a", "b"])

    assert_alike(predict("\n"), predict(""))


@pytest.mark.parametrize("method", ["calibrated", "direct", "channel"])
def test_white_space_around_an_option_changes_no_score(predictor, method):
    shown = [*labelled(), {"input": "a wren", "output": "bird"}]
    [spaced], [bare] = (
        predictor.predict(shown, ["a date"], options.split(","), method)
        for options in ("bird, fruit, tool", "bird,fruit,tool")
    )
    assert list(spaced.scores.values()) == pytest.approx(list(bare.scores.values()), abs=1e-3)


def test_a_member_of_an_enum_comes_back_as_one(predictor):
    kinds = enum.StrEnum("Kind", "fruit tool")
    assert type(predictor.predict(labelled(list(kinds)), ["a date"])[0].label) is kinds


def test_scores_that_are_not_numbers_are_refused(predictor):
    class Broken:
        def __init__(self, brief):
            self.examples = metaicl.Readings(torch.eye(len(brief.examples))[:, :2])

        def read(self, texts):
            return metaicl.Readings(torch.full([len(texts), 2], torch.nan))

    with pytest.raises(metaicl.InputError, match="'a date' are not numbers"):
        predictor.predict(labelled((1, 2)), ["a date"], readers={"broken": Broken})


def test_an_encoder_is_found_from_home_and_beside_a_dead_link(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (save_tiny_sentence_encoder(tmp_path / "encoder") / "notes.md").symlink_to("gone.md")
    for encoder in ("~/encoder", tmp_path / "encoder"):
        assert metaicl.predict(labelled(), ["a date"], model=False, encoder=encoder)[0].label
