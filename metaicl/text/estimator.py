"""`metaicl.Classifier`, which is a scikit-learn estimator, and `metaicl.fit`, for tables."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted

from metaicl.classifier.check import Check
from metaicl.classifier.folder import require_saveable, undamaged
from metaicl.classifier.memory import Memory
from metaicl.classifier.prediction import Prediction
from metaicl.data.examples import Example
from metaicl.data.labels import NO_LABEL
from metaicl.data.parsing import (
    UNLABELLED,
    Columns,
    Demonstrations,
    Labelled,
    is_data_frame,
    read_inputs,
    read_labelled,
)
from metaicl.data.tables import plain, whole
from metaicl.digests import digest_of
from metaicl.errors import InputError
from metaicl.pretrained import model_name
from metaicl.settings import Precision
from metaicl.text.choosing import rows_to_label
from metaicl.text.labeller import Job, Labeller
from metaicl.text.pins import ENCODER, MODEL, pins_of
from metaicl.text.predictor import Device, load_predictor
from metaicl.text.saved import Fit, Packed
from metaicl.text.settings import ModelName, Scoring

Texts = Iterable[Any]
"""Texts, or a DataFrame or an array whose columns are the parts of each."""

_LABEL = "(the label)"


class Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Labels texts by the combined method. Once it is fitted, threads may share it.

    The arguments are those of `metaicl.predict`. No model is loaded until one is needed.
    """

    def __init__(
        self,
        model: ModelName = None,
        instruction: str | None = None,
        options: Iterable[Any] | None = None,
        *,
        encoder: ModelName = None,
        label_separator: str | None = None,
        device: Device = None,
        trust_remote_code: bool = False,
        precision: Precision = "auto",
    ) -> None:
        self.model = model
        self.instruction = instruction
        self.options = options
        self.encoder = encoder
        self.label_separator = label_separator
        self.device = device
        self.trust_remote_code = trust_remote_code
        self.precision = precision

    def fit(self, X: Texts, y: Iterable[Any]) -> Self:
        """`y` has a label, or a list of labels, for each text. Both may be empty, given `options`.

        The models read again only what they did not read in this classifier's last fit.
        """
        (rows, names), labels = _rows(X), _labels(y)
        if len(rows) != len(labels):
            raise InputError(f"there are {len(rows):,} texts, but {len(labels):,} labels")
        columns = Columns(input_column=names, output_column=_LABEL)
        shown = [row | {_LABEL: label} for row, label in zip(rows, labels, strict=True)]
        labelled = read_labelled(shown, self.options, columns, self.label_separator)
        return self.fit_labelled(labelled, Columns(input_column=names), origin=digest_of(labelled))

    def fit_labelled(self, labelled: Labelled, columns: Columns, origin: object) -> Self:
        """For parsed rows. Fits of one `origin` may be saved over each other."""
        if not labelled.options:
            raise InputError("a classifier needs examples of two labels, or a list of options")
        outputs = {example.output for example in labelled.demonstrations}
        if outputs and outputs.isdisjoint([*labelled.options, NO_LABEL]):
            raise InputError(
                f"no example's label is among the options, starting with {min(outputs)!r}"
            )
        earlier = getattr(self, "fit_", None)
        job = self._job(labelled, Memory(earlier and earlier.labeller.job.memory))
        fit = Fit(
            Labeller(job),
            Columns(**columns.model_dump(include={"input_column", "output_column"})),
            {},
        )
        if not fit.labels:
            raise InputError("a classifier is for one set of labels, and each row has its own")
        fit.labeller.classifier(fit.labels)
        pins = pins_of(job, self.model, self.trust_remote_code)
        return self._hold(replace(fit, pins=pins), origin)

    def predictions(self, X: Texts) -> Iterator[Prediction]:
        """One for each text, in order and lazily, so there may be any number."""
        check_is_fitted(self)
        labeller: Labeller = self.fit_.labeller
        return labeller.predictions(
            self._asked(X, labeller.job.labelled, self.fit_.columns.input_column)
        )

    def predict(self, X: Texts) -> np.ndarray:
        """Each text's label, or its tuple of labels. An empty text gets None."""
        labels = [p.label if p.labels is None else p.labels for p in self.predictions(X)]
        is_plain = not any(label is None or isinstance(label, tuple) for label in labels)
        return np.fromiter(labels, self.classes_.dtype if is_plain else object, len(labels))

    def predict_proba(self, X: Texts) -> np.ndarray:
        """(texts, labels), in the order of `classes_`. An empty text gets NaN."""
        rows = [
            [p.probabilities.get(label, 0 if p.method else np.nan) for label in self.classes_]
            for p in self.predictions(X)
        ]
        return np.array(rows, dtype=float).reshape(-1, len(self.classes_))

    def check(self) -> Check:
        """How good it is on its own examples, each of which is left out in turn."""
        check_is_fitted(self)
        check: Check | None = self.fit_.check
        if check is None:
            raise InputError("a check leaves examples out, so it needs at least two different ones")
        return check

    def to_label(self, X: Texts, count: int = 20) -> list[int]:
        """The indices of the texts that are most worth labelling next, best first.

        It need not be fitted. Copies of a text and of an example are passed over.
        """
        if fit := getattr(self, "fit_", None):
            asked = self._asked(X, UNLABELLED, fit.columns.input_column)
            return rows_to_label(asked, count, fit.labeller.job, fit.classifier)
        asked = self._asked(X, UNLABELLED, _names_of(X))
        return rows_to_label(asked, count, self._job(UNLABELLED, Memory()), None)

    def save(self, folder: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write a small folder. `overwrite` replaces a classifier of other examples or settings."""
        check_is_fitted(self)
        job = self._saving(self.origin_)
        self.fit_.save(Path(folder).expanduser(), job, overwrite=overwrite)

    def require_saveable(self, folder: Path, origin: object, *, overwrite: bool) -> None:
        """Find out before the fit whether `save` would refuse."""
        require_saveable(folder, self._saving(origin), overwrite=overwrite)

    @classmethod
    def load(
        cls,
        folder: str | os.PathLike[str],
        *,
        model: str | os.PathLike[str] | None = None,
        encoder: str | os.PathLike[str] | None = None,
        device: Device = None,
        trust_remote_code: bool = False,
        precision: Precision = "auto",
    ) -> Self:
        """It fits nothing again. `model` and `encoder` say where those folders are now.

        Raises:
            InputError: If one of its models is missing, or is not the same as it was.
        """
        packed = Packed.read(Path(folder).expanduser())
        return cls.unpacked(packed, model, encoder, device, trust_remote_code, precision)

    @classmethod
    def unpacked(
        cls,
        packed: Packed,
        model: ModelName,
        encoder: ModelName,
        device: Device,
        trust_remote_code: bool,
        precision: Precision,
    ) -> Self:
        """`load`, for a folder that has been read already."""
        places = {MODEL: model, ENCODER: encoder}
        moved = {role: model_name(place) for role, place in places.items() if place}
        with undamaged(packed.folder):
            fit = packed.unpack(device, trust_remote_code, precision, moved)
        labelled = packed.labelled
        described = {
            labelled.values.get(k, k): labelled.descriptions.get(k) for k in labelled.options
        }
        return cls(
            moved.get(MODEL, packed.model),
            packed.scoring.instruction,
            described if labelled.are_listed or labelled.descriptions else None,
            encoder=moved.get(ENCODER, packed.scoring.encoder),
            label_separator=labelled.label_separator,
            device=device,
            trust_remote_code=trust_remote_code,
            precision=precision,
        )._hold(fit, origin=digest_of(packed.state))

    def __getstate__(self) -> dict[str, Any]:
        """Loaded models cannot be pickled, and are found again by their pins."""
        state: dict[str, Any] = super().__getstate__()
        return state | {"fit_": self.fit_.pack()} if "fit_" in state else state

    def __setstate__(self, state: dict[str, Any]) -> None:
        if packed := state.get("fit_"):
            loading = state["device"], state["trust_remote_code"], state["precision"]
            state = state | {"fit_": packed.unpack(*loading, {})}
        super().__setstate__(state)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.one_d_array = tags.input_tags.string = True
        return tags

    def _hold(self, fit: Fit, origin: object) -> Self:
        labelled = fit.labeller.job.labelled
        values: list[Any] = [labelled.values.get(label, label) for label in labelled.options]
        kinds = set(map(type, values))
        are_numbers = len(kinds) == 1 and kinds <= {bool, int, float}
        ordered = sorted(values) if are_numbers else sorted(values, key=str)
        self.classes_ = np.array(ordered, dtype=None if are_numbers else object)
        self.fit_, self.origin_ = fit, origin
        return self

    def _job(self, labelled: Labelled, memory: Memory) -> Job:
        scoring = Scoring.parse({"instruction": self.instruction, "encoder": self.encoder})
        loading = self.model, self.device, self.trust_remote_code, self.precision
        models = load_predictor(*loading, encoder=scoring.encoder).models
        return Job(labelled, scoring, models, {}, memory)

    def _saving(self, origin: object) -> object:
        return "fit", origin, str(self.model), self.instruction, str(self.encoder)

    def _asked(self, X: Any, labelled: Labelled, names: Sequence[str]) -> Iterator[Example]:
        if is_data_frame(X) and X.shape[1] == len(names) == 1:
            X = X.iloc[:, 0]
        if isinstance(X, Iterable) and not (_is_table(X) or isinstance(X, str | Mapping)):
            X = (_by_name(item, names) for item in X)
        return read_inputs(X, labelled, Columns(input_column=tuple(names)), needs_text=False)


def fit(
    demonstrations: Demonstrations,
    options: Iterable[Any] | None = None,
    model: ModelName = None,
    **choices: Any,
) -> Classifier:
    """Fit a `Classifier` to a table. The arguments are those of `metaicl.predict`."""
    own = {key: choices.pop(key) for key in Classifier().get_params() if key in choices}
    classifier, columns = Classifier(model, options=options, **own), Columns.parse(choices)
    labelled = read_labelled(demonstrations, options, columns, classifier.label_separator)
    origin: object = digest_of(labelled)
    if isinstance(demonstrations, str | os.PathLike):  # whose rows may be corrected and added to
        listed = (labelled.options, labelled.descriptions) if labelled.are_listed else None
        origin = (
            Path(demonstrations).expanduser().resolve(),
            columns,
            listed,
            labelled.label_separator,
        )
    return classifier.fit_labelled(labelled, columns, origin)


def _rows(X: Any) -> tuple[list[Any], tuple[str, ...]]:
    """As mappings, with the names of their input columns."""
    if is_data_frame(X):
        names = _names_of(X)
        return [_by_name(row, names) for row in X.itertuples(index=False, name=None)], names
    if isinstance(X, str | bytes | Mapping) or not isinstance(X, Iterable):
        raise InputError(f"the texts must be a list or a DataFrame, not {type(X).__name__}")
    names = _names_of(items := list(X))
    rows = (_by_name(item, names) for item in items)
    return [row if isinstance(row, Mapping) else {names[0]: row} for row in rows], names


def _names_of(X: Any) -> tuple[str, ...]:
    if is_data_frame(X):
        return tuple(map(str, X.columns))
    first = plain(X[0]) if isinstance(X, list | tuple | np.ndarray) and len(X) else None
    width = len(first) if isinstance(first, list | tuple) else 1
    return tuple(f"column {n + 1}" for n in range(width)) if width > 1 else ("input",)


def _by_name(item: object, names: Sequence[str]) -> object:
    if isinstance(item := plain(item), int | float):  # as a spreadsheet's cell may be
        return str(whole(item))
    if not isinstance(item, list | tuple):
        return item
    if len(item) != len(names):
        raise InputError(f"a row has {len(item)} columns, where the examples have {len(names)}")
    return dict(zip(names, item, strict=True))


def _labels(y: Any) -> list[Any]:
    if isinstance(y, str | bytes | Mapping) or not isinstance(y, Iterable):
        raise InputError(f"the labels must be a list, not {type(y).__name__}")
    if getattr(y, "ndim", 1) == 1:
        return list(y)
    if (table := np.asarray(y)).shape[1:] != (1,):
        raise InputError("the labels have several columns; give each text a list of its labels")
    return list(table[:, 0])


def _is_table(X: object) -> bool:
    return is_data_frame(X) or hasattr(type(X), "column_names")
