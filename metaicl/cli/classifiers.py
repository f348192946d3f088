"""`metaicl fit|check|to-label`"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from metaicl.cli.flags import Flags
from metaicl.data.export import Destination
from metaicl.errors import InputError
from metaicl.progress import note
from metaicl.text.settings import Reading
from metaicl.text.sheets import Examples, Loading, Query, fitted, write_rows_to_label

if TYPE_CHECKING:
    from metaicl.classifier.check import Check

_PRINTED_DOUBTS, _WRITTEN_DOUBTS = 20, 1000


def fit(
    *,
    output: Path,
    examples: Flags[Examples] = Examples(),
    overwrite: bool = False,
    loading: Flags[Loading] = Loading(),
    reading: Flags[Reading] = Reading(),
) -> None:
    """Fit a classifier to labelled rows, save it, and print how good it is on them.

    Example: metaicl fit --demonstrations labelled.csv --output tickets

    Args:
        output: The folder for the classifier, which `metaicl predict --classifier` takes.
        overwrite: Replace a classifier that was fitted to another file or with other settings.
    """
    print_check(fitted(examples, loading, reading, output, overwrite).fit_.check)
    note(f"Saved {output}. Its README.md says which of your texts it holds.")


def check(
    *,
    examples: Flags[Examples] = Examples(),
    output: Path | None = None,
    overwrite: bool = False,
    loading: Flags[Loading] = Loading(),
    reading: Flags[Reading] = Reading(),
) -> None:
    """Say how good the labels would be, by leaving out each labelled row in turn.

    Example: metaicl check --demonstrations labelled.csv --output check.html

    Args:
        output: A file to write as well: one self-contained page (.html), or Markdown (.md).
        overwrite: Replace a file that is not an unedited check of the same rows.
    """
    if not examples.demonstrations:
        raise InputError("name a file of labelled rows with --demonstrations")
    job = "check", examples.as_job(), loading.as_job(), reading
    show_check(
        lambda: fitted(examples, loading, reading, None, overwrite).check(), output, job, overwrite
    )


def show_check(
    check: Callable[[], "Check"], page: Path | None, job: object, overwrite: bool
) -> None:
    from metaicl.results.reporting import require_page, write_tables

    if page:
        require_page(page, job, overwrite=overwrite)
    found = check()
    if page:
        write_tables(found.tables(_WRITTEN_DOUBTS), page, job, overwrite=overwrite)
    print_check(found)
    if page:
        note(f"Saved {page}")


def print_check(check: "Check | None") -> None:
    from metaicl.results.tables import print_table

    for table in check.tables(_PRINTED_DOUBTS) if check else ():
        print_table(table)


def to_label(
    *,
    query: Flags[Query],
    count: int = 20,
    output: Path | None = None,
    overwrite: bool = False,
    loading: Flags[Loading] = Loading(),
    reading: Flags[Reading] = Reading(),
) -> None:
    """Pick the rows that are most worth labelling next. None need be labelled yet.

    Example: metaicl to-label --demonstrations labelled.csv --inputs new.csv --output next.csv

    Args:
        count: How many rows.
        output: A file in any of the inputs' formats. Default: JSON Lines on standard output.
        overwrite: Replace an output that was edited, or that another command wrote.
    """
    job = "to-label", query.as_job(), loading.as_job(), reading, count
    destination = Destination(output, job, overwrite)
    write_rows_to_label(query, loading, reading, count, destination)
