"""`metaicl predict|generate`"""

from pathlib import Path

import metaicl
from metaicl.classifier.columns import Presentation
from metaicl.cli.flags import Flags
from metaicl.text.settings import Scoring, Writing
from metaicl.text.sheets import Files, Loading, Query


def predict(
    *,
    query: Flags[Query],
    output: Path | None = None,
    overwrite: bool = False,
    presentation: Flags[Presentation] = Presentation(),
    loading: Flags[Loading] = Loading(),
    scoring: Flags[Scoring] = Scoring(),
) -> None:
    """Label a file of inputs, from a file of demonstrations or with a saved classifier.

    Example: metaicl predict --demonstrations labelled.csv --inputs new.csv --output labels.csv

    Args:
        output: A file in any of the inputs' formats. Default: JSON Lines on standard output.
        overwrite: Replace an output that was edited, or that another command wrote.
    """
    flags = query.given() | presentation.given() | loading.given() | scoring.given()
    metaicl.predict_file(output=output, overwrite=overwrite, **flags)


def generate(
    *,
    files: Flags[Files],
    output: Path | None = None,
    overwrite: bool = False,
    loading: Flags[Loading] = Loading(),
    writing: Flags[Writing] = Writing(),
) -> None:
    """Write a free-form answer to each input, in the manner of the demonstrations.

    Example: metaicl generate --demonstrations answered.csv --inputs new.csv --output answers.csv

    Args:
        output: A file in any of the inputs' formats. Default: JSON Lines on standard output.
        overwrite: Replace an output that was edited, or that another command wrote.
    """
    flags = files.given() | loading.given() | writing.given()
    metaicl.generate_file(output=output, overwrite=overwrite, **flags)
