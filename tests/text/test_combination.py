"""The combined method: with random models for what it promises, and real ones for its answers."""

import json
import random
import re
from pathlib import Path

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from tiny import save_tiny_sentence_encoder

import metaicl
from metaicl.classifier.readers import Readings
from metaicl.text import combination, runs
from metaicl.text import settings as text_settings

# Taken on import, before the tiny ones stand in for them.
REAL = [(combination, name, getattr(combination, name)) for name in ("MULTILINGUAL", "ENGLISH")]
REAL += [(module, "META_TRAINED", runs.META_TRAINED) for module in (runs, text_settings)]


def rows(count, seed=0, labels=("digits", "letters")):
    chance, alphabets = random.Random(seed), ["0123456789", "abcdefghij"]
    texts = ("".join(chance.choices(alphabets[n % 2], k=6)) for n in range(count))
    return [{"input": text, "output": labels[n % 2]} for n, text in enumerate(texts)]


def share_right(predictions, asked):
    return sum(p.label == row["output"] for p, row in zip(predictions, asked, strict=True)) / len(
        asked
    )


texts = st.text("ab 1é.\n", min_size=1, max_size=40).filter(str.strip)
demonstrations = st.fixed_dictionaries({"input": texts, "output": st.sampled_from("xyz")})


@settings(max_examples=25)
@given(st.lists(demonstrations, max_size=10), st.lists(texts, min_size=1, max_size=3), st.randoms())
def test_a_result_is_a_distribution_that_no_order_or_other_input_changes(
    predictor, shown, asked, chance
):
    together = predictor.predict(shown, asked, list("xyz"))
    shuffled = chance.sample(shown, len(shown))
    for text, prediction in zip(asked, together, strict=True):
        [alone] = predictor.predict(shuffled, [text], list("zyx"))
        assert alone.probabilities == pytest.approx(prediction.probabilities, abs=2e-3)
        assert sum(prediction.probabilities.values()) == pytest.approx(1)
        assert (prediction.method, prediction.demonstrations_used) == ("combined", len(shown))


@pytest.mark.parametrize("labels", [("digits", "letters"), ("letters", "digits"), ("Q1", "Q2")])
def test_examples_outweigh_names_that_mislead_or_say_nothing(predictor, labels):
    asked = rows(60, seed=1, labels=labels)
    assert share_right(predictor.predict(rows(24, labels=labels), asked), asked) >= 0.95


def test_a_rare_label_is_still_found(predictor):
    shown = [row for n, row in enumerate(rows(120)) if row["output"] == "digits" or n < 10]
    asked = rows(60, seed=1)
    assert share_right(predictor.predict(shown, asked), asked) >= 0.9


def test_a_thousand_labels_with_more_examples_than_the_head_holds_exactly():
    chance = random.Random(0)
    words = ["".join(chance.choices("abcdefghijklmnop", k=7)) for _ in range(1000)]
    shown = [
        {"input": f"{word} {end}", "output": n} for n, word in enumerate(words) for end in "xyz"
    ]
    predictions = metaicl.predict(
        shown, [f"{word} w" for word in words[:50]], model=False, encoder=False
    )
    assert [p.label for p in predictions] == list(range(50))


def test_a_description_lets_a_code_with_no_examples_win(predictor):
    options = {"Q1": "digits", "Q2": "letters", "Q3": "returns and refunds"}
    shown = rows(8, labels=("Q1", "Q2"))
    [p] = metaicl.predict(shown, ["returns and refunds"], options, model=False, encoder=False)
    assert p.label == "Q3"


@pytest.mark.parametrize(
    "change",
    [
        {"instruction": "Sort it."},
        {"encoder": False},
        {"options": {"digits": "0 to 9", "letters": ""}},
    ],
)
def test_no_choice_is_ignored(predictor, change):
    [plain], [changed] = (predictor.predict(rows(8), ["a1"], **each) for each in ({}, change))
    assert changed.scores != pytest.approx(plain.scores, abs=1e-4)


def test_how_a_label_is_capitalised_spaced_or_stored_changes_nothing(predictor):
    spellings = ["bird", "café", "tool"], ["bird", "Cafe\u0301", " Tool"]
    tidy, untidy = (predictor.predict([], ["café"], options)[0].scores for options in spellings)
    assert list(untidy.values()) == pytest.approx(list(tidy.values()), abs=1e-4)


def test_an_encoder_that_pools_in_an_unknown_way_is_refused(predictor, tmp_path):
    (save_tiny_sentence_encoder(tmp_path) / "1_Pooling").mkdir()
    (tmp_path / "1_Pooling/config.json").write_text('{"pooling_mode_lasttoken": true}')
    with pytest.raises(metaicl.InputError, match="pools by lasttoken"):
        predictor.predict(rows(4), ["a1"], encoder=tmp_path)


def test_the_order_of_two_columns_counts(predictor):
    shown = [{"a": row["input"], "b": "fig", "output": row["output"]} for row in rows(8)]
    asked = [{"a": "plum pear", "b": "saw"}, {"a": "plum", "b": "pear saw"}]
    one, other = predictor.predict(shown, asked, input_column=["a", "b"])
    assert one.scores != pytest.approx(other.scores, abs=1e-4)


def test_a_shortlist_keeps_its_labels_odds(predictor):
    shown = [*rows(8), {"input": "?!", "output": "marks"}]
    whole, short = predictor.predict(shown, ["a1", {"input": "a1", "options": ["marks", "digits"]}])
    odds = [p.scores["marks"] - p.scores["digits"] for p in (whole, short)]
    assert odds[0] == pytest.approx(odds[1], abs=1e-4)


def test_an_input_with_options_of_its_own_goes_to_the_language_model(predictor):
    asked = ["a1", {"input": "2 + 2 =", "options": ["4", "5"]}]
    label, own = predictor.predict(rows(8), asked)
    [direct] = predictor.predict(rows(8), asked[1:], method="direct")
    assert (label.method, own.method) == ("combined", "direct")
    assert own.scores == pytest.approx(direct.scores, abs=1e-4)
    with pytest.raises(metaicl.InputError, match="language model is turned off"):
        metaicl.predict(rows(8), asked, model=False)


class Length:
    def __init__(self, brief):
        self.examples = self.read(brief.examples)

    def read(self, texts):
        return Readings(torch.tensor([[len(text) % 2, 1 - len(text) % 2] for text in texts]))


def test_a_reader_of_ones_own_is_trusted_as_far_as_it_explains_the_examples(predictor):
    def parities(count, seed):
        chance = random.Random(seed)
        texts = ("".join(chance.choices("abcdefgh", k=chance.randint(9, 30))) for _ in range(count))
        return [{"input": text, "output": len(text) % 2} for text in texts]

    shown, asked = parities(24, 0), parities(40, 1)
    assert share_right(predictor.predict(shown, asked), asked) < 0.75
    assert share_right(predictor.predict(shown, asked, readers={"length": Length}), asked) >= 0.95


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"method": "direct", "encoder": "mine"}, "only the combined method"),
        ({"method": "direct", "readers": {"length": Length}}, "only the combined method"),
        ({"method": "combined", "protocol": "paper"}, "paper's protocol is for"),
        ({"readers": {"n-grams": Length}}, "rename yours"),
        ({"encoder": "no/such/folder"}, "cannot load the model 'no/such/folder'"),
        ({"colour": "red"}, "unknown key 'colour'"),
    ],
)
def test_bad_choices_name_their_cause(predictor, arguments, message):
    with pytest.raises(metaicl.InputError, match=message):
        predictor.predict(rows(4), ["a1"], **arguments)


def test_a_decoder_is_refused_as_an_encoder(predictor, tiny_model):
    with pytest.raises(metaicl.InputError, match="must be a sentence encoder"):
        predictor.predict(rows(4), ["a1"], encoder=tiny_model)


@pytest.fixture
def real_defaults(real_data, monkeypatch):
    for each in REAL:
        monkeypatch.setattr(*each)


def test_everyday_inputs_get_the_right_labels_in_all_cases_but_one(real_defaults, real_data):
    missed = []
    for line in (real_data.parent / "cases/answers.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        arguments = {k: case.get(k) for k in ("demonstrations", "inputs", "options", "instruction")}
        labels = [p.label for p in metaicl.predict(**arguments)]
        if sum(map(str.__eq__, labels, case["expected"])) < case["at_least"]:
            missed.append(case["name"])
    # With two examples a label, the language model goes by whether a text is a question.
    assert set(missed) <= {"the README's example"}


def test_the_readmes_example_prints_the_right_label(real_defaults, capsys):
    readme = (Path(__file__).parents[2] / "README.md").read_text("utf-8")
    exec(re.findall(r"```python\n(.*?)```", readme, re.DOTALL)[0])
    assert capsys.readouterr().out.split()[0] == "billing"
