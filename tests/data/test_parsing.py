"""Lists, DataFrames, Datasets and files, as `metaicl.predict` takes them."""

import datasets
import numpy as np
import pandas as pd
import pytest

import metaicl

SHOWN = {"Subject": ["fig", "saw"], "Body": ["ripe", ""], "Team": ["fruit", "tool"]}
ASKED = {"Subject": ["plum", "axe"], "Body": ["raw", "blunt"]}
COLUMNS = {"input_column": ["subject", "body"], "output_column": "team"}


def as_csv(columns, path):
    pd.DataFrame(columns).to_csv(path, index=False)
    return path


def as_dataset(columns, path):
    dataset = datasets.Dataset.from_dict(columns)
    return dataset.class_encode_column("Team") if "Team" in columns else dataset


@pytest.mark.parametrize(
    "form",
    [
        as_csv,
        as_dataset,
        lambda columns, path: str(as_csv(columns, path)),
        lambda columns, path: pd.DataFrame(columns),
        lambda columns, path: pd.DataFrame(columns).to_dict("records"),
    ],
)
def test_every_form_of_a_table_gives_what_the_list_gives(tiny_model, predictor, tmp_path, form):
    shown = [{"input": "fig ripe", "output": "fruit"}, {"input": "saw", "output": "tool"}]
    expected = predictor.predict(shown, ["plum raw", "axe blunt"], method="direct")
    tables = form(SHOWN, tmp_path / "shown.csv"), form(ASKED, tmp_path / "asked.csv")
    assert metaicl.predict(*tables, model=tiny_model, method="direct", **COLUMNS) == expected


def test_columns_with_names_that_mean_something_to_us_are_just_columns(predictor):
    frame = pd.DataFrame({"Body": ["a"], "options": [["gift", "wrap"]], "features": [1]})
    [ours] = predictor.predict([], frame, ["x", "y"], "direct", input_column="Body")
    [theirs] = predictor.predict(
        [], frame, method="direct", input_column="Body", options_column="options"
    )
    assert (list(ours.scores), list(theirs.scores)) == (["x", "y"], ["gift", "wrap"])


def test_a_mistyped_column_is_not_taken_for_an_empty_one(predictor):
    with pytest.raises(metaicl.InputError, match="no column 'Bdy'; the columns are Subject, Body"):
        predictor.predict(
            [], [{"Subject": "a", "Body": "b"}], ["x"], input_column=["Subject", "Bdy"]
        )


@pytest.mark.parametrize("name", ["asked.csv", "asked.parquet"])
def test_a_missing_column_is_named_beside_those_there_are(predictor, tmp_path, name):
    getattr(pd.DataFrame(ASKED), f"to_{name[6:]}")(tmp_path / name, index=False)
    with pytest.raises(metaicl.InputError, match=r"asked.*'input'.*Subject, ?Body"):
        predictor.predict([], tmp_path / name, ["a", "b"])


def as_parquet(columns, path):
    pd.DataFrame(columns).to_parquet(path.with_suffix(".parquet"))
    return path.with_suffix(".parquet")


@pytest.mark.parametrize("labels", [[1, True], [False, 0.0]])
def test_labels_that_python_takes_for_one_are_refused(predictor, labels):
    shown = [{"input": "fig", "output": labels[0]}, {"input": "saw", "output": labels[1]}]
    for given in [(shown, ["plum"]), ([], ["plum"], labels)]:
        with pytest.raises(metaicl.InputError, match="are equal"):
            predictor.predict(*given)


@pytest.mark.parametrize("labels", [[0, 7], [False, True], ["007", "NA"]])
@pytest.mark.parametrize(
    "form",
    [
        as_parquet,
        lambda columns, path: pd.DataFrame(columns),
        lambda columns, path: pd.DataFrame(columns).convert_dtypes(),
        lambda columns, path: pd.DataFrame(columns).to_dict("records"),
        lambda columns, path: datasets.Dataset.from_dict(columns),
    ],
)
def test_a_label_comes_back_as_the_type_it_went_in(predictor, tmp_path, form, labels):
    shown = form({"input": ["fig", "saw"], "output": labels}, tmp_path / "shown")
    [p] = predictor.predict(shown, ["plum"], method="direct")
    assert p.label in labels
    assert type(p.label) is type(labels[0])


@pytest.mark.parametrize("cell", [["x", "y"], np.array(["x", "y"]), '["x", "y"]', "['x', 'y']"])
def test_a_rows_options_may_be_a_list_or_be_written_as_one(predictor, cell):
    row = {"input": "fig", "options": cell}
    for inputs in ([row], pd.DataFrame([row], index=[5])):
        assert list(predictor.predict([], inputs, method="direct")[0].scores) == ["x", "y"]


@pytest.mark.parametrize("nothing", [pd.NA, pd.NaT, np.nan, None, " "])
def test_each_way_to_store_nothing_is_an_empty_cell(predictor, nothing, capsys):
    shown = [{"input": "fig", "output": label, "options": nothing} for label in ("a", "b", nothing)]
    texts = pd.Series(["plum", nothing], dtype=object)
    for inputs in (list(texts), texts, texts.to_frame("Input")):
        predictions = predictor.predict(shown, inputs, method="direct")
        assert [p.label is None for p in predictions] == [False, True]
        assert "1 row with no label, starting at demonstrations[2]" in capsys.readouterr().err
    with pytest.raises(metaicl.InputError, match="an option is missing"):
        predictor.predict([], ["plum"], ["a", nothing])


@pytest.mark.parametrize(
    ("inputs", "options", "message"),
    [
        (pd.DataFrame(["x"]), ["a"], "inputs: there is no column 'input'; the columns are 0"),
        (pd.DataFrame({"input": [None]}), ["a"], "inputs: no row has text"),
        (["x"], pd.DataFrame({"label": ["a", "b"]}), "not a DataFrame"),
        ([{"input": "x", "options": "['a' 'b']"}], None, "write options as a JSON list"),
    ],
)
def test_what_cannot_be_read_is_refused(predictor, inputs, options, message):
    with pytest.raises(metaicl.InputError, match=message):
        predictor.predict([], inputs, options)
