"""`metaicl.report`: compare results, and write that as Markdown or as one HTML page."""

import os
import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from pathlib import Path

from jinja2 import Environment, PackageLoader

from metaicl.errors import InputError, require_extra
from metaicl.progress import printable
from metaicl.results.comparison import Compared, compare
from metaicl.results.folder import SUMMARY
from metaicl.results.tables import ReportTable, detail_tables, one_line, summary_tables
from metaicl.storage import replacing, require_replaceable

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~$#!@:]|(?<=www)\.")


def report(
    *folders: Paths,
    baseline: str | os.PathLike[str] | None = None,
    output: Paths | None = None,
    overwrite: bool = False,
) -> list[Compared]:
    """Compare folders that `evaluate` wrote, and return each one's results and its gain.

    Args:
        folders: Paths, or a list of them. Files among them are passed over.
        baseline: The folder that gains are taken from. Default: the first.
        output: Files to write: Markdown (.md), or one self-contained page (.html).
        overwrite: Replace a file that is not an unedited report on the same folders.
    """
    places = [path.resolve() for given in folders for path in _paths(given) if not _is_beside(path)]
    if not places:
        raise InputError("name the folders to compare, such as `metaicl report results/*`")
    base = Path(baseline or places[0]).expanduser().resolve()
    job, files = ("report", str(base), sorted(set(map(str, places)))), _paths(output or ())
    for path in files:
        require_page(path, job, overwrite=overwrite)
        if path.suffix.lower() == ".html":
            require_extra("plots", "a page with plots")

    entries = compare(places, base)

    for path in files:
        write_page(entries, path, job, overwrite=overwrite)
    return entries


def require_page(path: Path, job: object, *, overwrite: bool) -> None:
    if path.suffix.lower() not in (".md", ".html"):
        raise InputError(f"cannot write {path}: name a file ending in .md or .html")
    require_replaceable(path, job, overwrite=overwrite)


def write_page(entries: Sequence[Compared], path: Path, job: object, *, overwrite: bool) -> None:
    plots = None
    if path.suffix.lower() == ".html":
        from metaicl.results.plots import draw_plots  # matplotlib takes a second to import

        plots = draw_plots(entries)
    summaries, details = summary_tables(entries), detail_tables(entries)
    write_tables(summaries, path, job, overwrite=overwrite, plots=plots, details=details)


def write_tables(
    tables: Sequence[ReportTable],
    path: Path,
    job: object,
    *,
    overwrite: bool,
    plots: object = None,
    details: Sequence[ReportTable] = (),
) -> None:
    """As Markdown, or as a page that loads nothing and runs nothing, and has the plots."""
    if path.suffix.lower() == ".md":
        page = markdown_page([*tables, *details])
    else:
        templates = Environment(loader=PackageLoader("metaicl.results", "."), autoescape=True)
        templates.filters["base64"] = lambda text: b64encode(text.encode()).decode()
        template = templates.get_template("page.html")
        page = printable(template.render(summaries=tables, plots=plots or {}, details=details))
    with replacing(path, job, overwrite=overwrite) as draft:
        draft.write_text(page, encoding="utf-8")


def _paths(given: Paths) -> list[Path]:
    several = [given] if isinstance(given, str | os.PathLike) else given
    return [Path(path).expanduser() for path in several]


def _is_beside(path: Path) -> bool:
    """Whether it is a file that `results/*` finds beside the folders, such as an earlier report."""
    return path.is_file() and path.name != SUMMARY


def markdown_page(tables: Sequence[ReportTable]) -> str:
    def text(cell: str) -> str:
        return _MARKDOWN.sub(r"\\\g<0>", one_line(cell))

    def line(cells: Sequence[str]) -> str:
        return f"| {' | '.join(map(text, cells))} |\n"

    sections = []
    for table in tables:
        rule = "|---" + "|--:" * (len(table.header) - 1) + "|\n"
        sections.append(f"## {table.title}\n")
        sections.append(line(table.header) + rule + "".join(map(line, table.rows)))
        sections += [text(note) + "\n" for note in table.notes]
    return "\n".join(sections)
