"""What the commands do with files: label or answer one, fit a classifier, and pick rows to label.

Importing this module is cheap, so that a bad file is refused before torch is loaded.
"""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from pydantic import field_validator, model_validator

from metaicl.classifier.columns import OurColumns, Presentation
from metaicl.classifier.folder import name_of
from metaicl.data.examples import Example, label_key
from metaicl.data.export import Destination, require_room
from metaicl.data.input_table import InputTable, open_inputs
from metaicl.data.parsing import (
    UNLABELLED,
    Columns,
    Labelled,
    label_text,
    read_answered,
    read_labelled,
    with_descriptions,
)
from metaicl.data.tables import Row, column_name
from metaicl.digests import code_fingerprint
from metaicl.errors import InputError
from metaicl.progress import note
from metaicl.settings import Precision, Settings
from metaicl.text.settings import OFF, Reading, Scoring, Writing

if TYPE_CHECKING:
    from metaicl.classifier.prediction import Prediction
    from metaicl.text.estimator import Classifier
    from metaicl.text.labeller import Labeller
    from metaicl.text.predictor import Predictor
    from metaicl.text.saved import Packed

_MOST_TO_CHECK = 500  # for the line that ends a job
_FIRST_FIELDS = "label", "probability", "runner_up", "unfamiliar"


class _Demonstrated(Columns):
    demonstrations: Path | None = None
    """A file of examples, each with its output."""

    @field_validator("*")
    @classmethod
    def _may_start_at_home(cls, value: object) -> object:
        return value.expanduser() if isinstance(value, Path) else value

    def paths(self) -> dict[str, Path]:
        return {name: value.resolve() for name, value in self if isinstance(value, Path)}

    def as_job(self) -> object:
        """All that was asked, but not what the files hold, which users go on correcting."""
        return self.model_dump() | self.paths()

    def demonstration_columns(self) -> Columns:
        return self


class Examples(_Demonstrated):
    """The labelled rows, and all else that is said about the labels."""

    options: list[str] | None = None
    """The candidate labels, with spaces between. Default: the demonstrations' outputs."""
    descriptions: Path | None = None
    """A file that says what labels mean, with the columns `label` and `description`."""
    label_separator: str | None = None
    """What stands between labels where a row may have several, such as ';'."""

    def labelled(self) -> Labelled:
        if self.options and len(self.options) == 1 and "," in (label := self.options[0]):
            raise InputError(f"--options got the one label {label!r}; put spaces between labels")
        labelled = read_labelled(
            self.demonstrations or [],
            self.options,
            self.demonstration_columns(),
            self.label_separator,
        )
        if self.descriptions is None:
            return labelled
        adds = not self.options
        return with_descriptions(labelled, self.descriptions, self.encoding, may_add_labels=adds)


class Files(_Demonstrated):
    """The demonstrations, and the rows to answer."""

    inputs: Path
    """An Excel, CSV, TSV, JSON, JSON Lines or Parquet file of the rows to answer."""
    demonstrations_sheet: str | None = None
    """For the demonstrations, in place of --sheet."""
    demonstrations_encoding: str | None = None
    """For the demonstrations, in place of --encoding."""

    def demonstration_columns(self) -> Columns:
        own = {"sheet": self.demonstrations_sheet, "encoding": self.demonstrations_encoding}
        return Columns.among(self.given() | {key: own[key] for key in own if own[key]})


class Query(Files, Examples):
    classifier: Path | None = None
    """A folder that `metaicl fit` wrote, in place of --demonstrations."""

    @model_validator(mode="after")
    def _has_one_source_of_labels(self) -> Self:
        for name in ("demonstrations", "options", "descriptions"):
            if self.classifier and getattr(self, name):
                raise ValueError(f"a saved classifier has its labels already; leave out --{name}")
        return self


class Loading(Settings):
    model: str | None = None
    """A run's folder, a model's folder or a Hub id, or none. Default: the method's own."""
    device: str | None = None
    """Such as cpu, cuda:1 or mps. Default: a GPU if there is one, but never mps."""
    trust_remote_code: bool = False
    """Let the model run Python code of its own."""
    precision: Precision = "auto"
    """auto is bf16 on a GPU for a model of yours that was published in it, and otherwise fp32."""

    @field_validator("model", "device", mode="before")
    @classmethod
    def _is_named_by_text(cls, name: object) -> object:
        return OFF if name is False else name and str(name)

    def as_job(self) -> object:
        return (
            Path(self.model).resolve() if self.model and Path(self.model).exists() else self.model
        )

    def predictor(self, device: Any, scoring: Scoring) -> "Predictor":
        from metaicl.text.predictor import load_predictor

        trust, precision = self.trust_remote_code, scoring.precision_for(self.precision)
        return load_predictor(self.model, device, trust, precision, encoder=scoring.encoder)


def predict_file(
    *, output: str | os.PathLike[str] | None = None, overwrite: bool = False, **flags: Any
) -> None:
    """Label a file of any size. The keywords are the flags of `metaicl predict`.

    If it is interrupted, the same call goes on where it stopped.
    """
    query, loading = Query.among(flags), Loading.among(flags)
    presentation = Presentation.among(flags)
    scoring = Scoring.parse(_other_than(flags, Query, Loading, Presentation))
    job = "predict", query.as_job(), loading.as_job(), scoring.model_dump(), presentation
    destination = _usable(output, job, overwrite, query)
    packed = _read_saved(query.classifier, scoring) if query.classifier else None
    labelled = packed.labelled if packed else query.labelled()
    columns = _with_saved(query, packed.columns) if packed else query
    with open_inputs(query.inputs, labelled, columns, destination.path) as table:
        from metaicl.text.pins import pins_of
        from metaicl.training.launch import joined_processes

        with joined_processes(loading.device) as processes:
            if packed:
                labeller = _unpacked(packed, loading, scoring, processes.device).fit_.labeller
                causes: object = packed.state, name_of(packed.vectors)
            else:
                labeller = loading.predictor(processes.device, scoring).fit(labelled, scoring)
                pins = pins_of(labeller.job, loading.model, loading.trust_remote_code).values()
                shown = labelled.demonstrations, labelled.descriptions, labelled.has_several
                causes = shown, labeller.job.format, scoring, [pin.revision for pin in pins]
            ours = _our_columns(table, labelled, query, presentation, destination)
            causes = code_fingerprint(), causes, loading.precision, ours
            _label(table, labeller, ours, causes, presentation.reject, destination, processes)


def _label(
    table: InputTable,
    labeller: "Labeller",
    ours: OurColumns,
    causes: object,
    reject: float,
    destination: Destination,
    processes: Any,
) -> None:
    from metaicl.classifier.streaming import Work

    for batch in table.rows.batches():
        labeller.require_answerable([example for _, _, example in batch])
    counts, shown = Counter[str](), len(labeller.job.labelled.demonstrations)

    def answer(batch: Sequence[Example]) -> list[Row]:
        return [ours.kept(_fields(p)) for p in labeller.predictions(batch)]

    def write(answers: Iterable[Row]) -> None:
        cells = map(ours.cells, _counted(answers, counts, shown, _label_remark))
        table.write_beside(cells, ours.names, destination)

    work = Work(labeller.batches(table.examples()), table.count, answer, causes)
    work.run(processes, destination, write, reject=reject, input_bytes=table.characters)
    _note_counts(counts, table)
    if processes.is_main_process and table.count:
        _note_check(labeller)


def _our_columns(
    table: InputTable,
    labelled: Labelled,
    query: Query,
    presentation: Presentation,
    destination: Destination,
) -> OurColumns:
    from metaicl.classifier.prediction import Prediction

    names = dict.fromkeys([*_FIRST_FIELDS, *(field.name for field in fields(Prediction))])
    if not labelled.has_several:
        del names["labels"]
    asked = table.examples() if presentation.all_probabilities else ()
    labels = dict.fromkeys(label for example in asked for label in example.options)
    separator = query.label_separator or labelled.label_separator or ";"
    ours = OurColumns(list(names), destination.is_sheet, list(labels), separator)
    if destination.path:
        require_room(destination.path, 0, dict.fromkeys([*table.names, *ours.names]))
    return ours


def generate_file(
    *, output: str | os.PathLike[str] | None = None, overwrite: bool = False, **flags: Any
) -> None:
    """Answer a file of any size. The keywords are the flags of `metaicl generate`.

    If it is interrupted, the same call goes on where it stopped.
    """
    files, loading = Files.among(flags), Loading.among(flags)
    writing = Writing.parse(_other_than(flags, Files, Loading))
    job = "generate", files.as_job(), loading.as_job(), writing
    destination = _usable(output, job, overwrite, files)
    shown = read_answered(files.demonstrations or [], files.demonstration_columns())
    with open_inputs(files.inputs, UNLABELLED, files, destination.path) as table:
        from metaicl.classifier.streaming import Work
        from metaicl.pretrained import model_name, model_revision
        from metaicl.text.generation import Answer, Writer
        from metaicl.training.launch import joined_processes

        ours = OurColumns([field.name for field in fields(Answer)], destination.is_sheet)
        counts = Counter[str]()

        def write(answers: Iterable[Row]) -> None:
            cells = map(ours.cells, _counted(answers, counts, len(shown), _answer_remark))
            table.write_beside(cells, ours.names, destination)

        with joined_processes(loading.device) as processes:
            models = loading.predictor(processes.device, Scoring()).models
            writer = Writer(models.writer(), shown, writing)
            revision = loading.model and model_revision(model_name(loading.model))
            Work(
                writer.batches(table.examples()),
                table.count,
                lambda batch: list(map(vars, writer.answers(batch))),
                (code_fingerprint(), shown, writing, revision, loading.precision),
            ).run(processes, destination, write, input_bytes=table.characters)
        _note_counts(counts, table)


def fitted(
    examples: Examples, loading: Loading, reading: Reading, folder: Path | None, overwrite: bool
) -> "Classifier":
    """Fit a classifier, and save it if there is a `folder`."""
    labelled, origin = examples.labelled(), examples.as_job()
    classifier = _unfitted(loading, reading)
    if folder:
        classifier.require_saveable(folder, origin, overwrite=overwrite)
    classifier.fit_labelled(labelled, examples, origin)
    if folder:
        classifier.save(folder, overwrite=overwrite)
    return classifier


def write_rows_to_label(
    query: Query, loading: Loading, reading: Reading, count: int, destination: Destination
) -> None:
    """The user's own rows, each with its place in their file, and an empty cell for its label."""
    destination.require_usable(query.paths().values())
    columns: Columns = query
    done: set[str] = set()
    if query.classifier:
        packed = _read_saved(query.classifier, reading)
        classifier = _unpacked(packed, loading, reading, loading.device)
        columns = _with_saved(query, classifier.fit_.columns)
    else:
        classifier, labelled = _unfitted(loading, reading), query.labelled()
        if labelled.options:
            classifier.fit_labelled(labelled, query, None)
        else:  # one label so far, or none
            done = {label_key(example.input) for example in labelled.demonstrations}
    with open_inputs(query.inputs, UNLABELLED, columns, None) as table:
        asked = (None if label_key(each.input) in done else each for each in table.examples())
        chosen = dict.fromkeys(classifier.to_label(asked, count), ("", Row()))
        for index, (place, row, _) in enumerate(table.rows):
            if index in chosen:
                chosen[index] = place.removeprefix(f"{query.inputs}: "), row
        has_column = column_name(columns.output_column) in table.names
        ours = ["place"] if has_column else ["place", columns.output_column]
        table.write(((row, {"place": place}) for place, row in chosen.values()), ours, destination)
    if table.count and len(chosen) < count:
        note(f"Only {len(chosen):,} rows have a text that is new.")


def _unfitted(loading: Loading, reading: Reading) -> "Classifier":
    from metaicl.text.estimator import Classifier

    return Classifier(**dict(loading), **dict(reading))


def _read_saved(folder: Path, choices: Reading) -> "Packed":
    for name in choices.model_dump(exclude_defaults=True).keys() - {"encoder"}:
        flag = name.replace("_", "-")
        raise InputError(f"a saved classifier's settings are fixed; leave out --{flag}")
    from metaicl.text.saved import Packed

    return Packed.read(folder)


def _unpacked(packed: "Packed", loading: Loading, reading: Reading, device: Any) -> "Classifier":
    from metaicl.text.estimator import Classifier

    return Classifier.unpacked(
        packed, encoder=reading.encoder, **dict(loading) | {"device": device}
    )


def _other_than(flags: Mapping[str, Any], *kinds: type[Settings]) -> dict[str, Any]:
    return {k: v for k, v in flags.items() if not any(k in kind.model_fields for kind in kinds)}


def _usable(
    output: str | os.PathLike[str] | None, job: object, overwrite: bool, files: Files
) -> Destination:
    destination = Destination(Path(output).expanduser() if output else None, job, overwrite)
    destination.require_usable(files.paths().values())
    return destination


def _with_saved(query: Query, saved: Columns) -> Columns:
    return Columns.among(saved.given() | query.given())


def _fields(p: "Prediction") -> Row:
    """With labels as text, as JSON's keys are, or `label` could not be looked up in `scores`."""
    text = {label: label_text(label) for label in p.scores}
    return vars(p) | {
        "label": text.get(p.label),
        "probability": p.probability,
        "runner_up": text.get(p.runner_up),
        "labels": None if p.labels is None else [text[label] for label in p.labels],
        "scores": dict(zip(text.values(), p.scores.values(), strict=True)),
        "probabilities": dict(zip(text.values(), p.probabilities.values(), strict=True)),
    }


def _counted(
    answers: Iterable[Row], counts: Counter[str], shown: int, remark: Callable[[Row], str]
) -> Iterator[Row]:
    """Count, on their way, the rows that need a second look."""
    for row in answers:
        if own := remark(row):
            counts[own] += 1
        elif row["demonstrations_used"] < shown and row.get("method") != "combined":  # it takes all
            counts[f"Rows with which not all {shown} demonstrations fitted in the context"] += 1
        if row["truncated"]:
            counts["Rows for which text was cut to fit the context"] += 1
        yield row


def _label_remark(row: Row) -> str:
    if row["method"] is None:
        return "Rows with no text, which got no label"
    is_rejected = row["label"] is None and row["labels"] is None
    return "Rows that were rejected, and got no label" if is_rejected else ""


def _answer_remark(row: Row) -> str:
    if row["text"] is None:
        return "Rows with no text, which got no answer"
    return "Answers that were stopped at --max-tokens" if row["hit_limit"] else ""


def _note_counts(counts: Counter[str], table: InputTable) -> None:
    for what, count in counts.items():
        note(f"{what}: {count:,} of {table.count:,}.")


def _note_check(labeller: "Labeller") -> None:
    from metaicl.text.combination import Combination

    fitter, labels = labeller.fitter, labeller.labels(labeller.job.labelled.options)
    if (
        isinstance(fitter, Combination)
        and labels
        and (check := fitter.check(labels, _MOST_TO_CHECK))
    ):
        note(str(check))
