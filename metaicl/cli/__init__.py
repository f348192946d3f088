"""The command line. Commands import torch inside their bodies, so that `--help` is quick."""

import ast
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from cyclopts import App, CycloptsError, Parameter
from cyclopts.help import ColumnSpec, DefaultFormatter, DescriptionRenderer, HelpEntry, PanelSpec
from pydantic import ValidationError
from rich.box import HORIZONTALS

from metaicl.cli.process import keep_freed_memory, use_huge_pages
from metaicl.errors import InputError
from metaicl.progress import printable
from metaicl.settings import describe


def _with_default_as_typed(entry: HelpEntry) -> HelpEntry:
    default = entry.default
    if default and default.startswith("("):
        default = " ".join(map(str, ast.literal_eval(default)))
    return entry.copy(default=None if default in ("False", "") else default)


_COMPACT = DefaultFormatter(
    panel_spec=PanelSpec(box=HORIZONTALS, padding=0),
    column_specs=(
        ColumnSpec(lambda entry: " ".join(entry.display_labels), style="cyan"),
        ColumnSpec(lambda entry: DescriptionRenderer()(_with_default_as_typed(entry))),
    ),
)

app = App(
    name="metaicl",
    help="Teach a language model to learn new tasks from a few examples in its prompt.\n\n"
    "Example: metaicl predict --help",
    default_parameter=Parameter(negative=(), consume_multiple=True),
    help_formatter=_COMPACT,
    result_action="return_value",
)

COMMANDS = [
    *("demo", "predict", "fit", "check", "to-label", "generate", "prepare", "tasks", "train"),
    *("evaluate", "report", "inspect", "merge", "convert", "push-to-hub", "vision"),
]
_MODULES = {"inspect": "inspect", "vision": "vision"}
_MODULES |= dict.fromkeys(("fit", "check", "to-label"), "classifiers")
for position, name in enumerate(COMMANDS):
    module = import_module(f"{__name__}.{_MODULES.get(name, 'commands')}")
    app.command(getattr(module, name.replace("-", "_")))
    app[name].sort_key = position


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    use_huge_pages()
    command = (sys.argv[1:] if arguments is None else arguments)[:1]
    # Each batch of a file has other shapes, so kept kernels would only make its memory creep up.
    keep_freed_memory(48 if {"predict", "generate"} & {*command} else 256)
    try:
        status: int | None = app(arguments, print_error=False, exit_on_error=False)
        print(end="", flush=True)  # or a failure to write would come after we can explain it
    except (InputError, CycloptsError) as error:
        cause = error.__cause__
        return _failed(describe(cause) if isinstance(cause, ValidationError) else error, 2)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as under `| head`
        return _failed("the program that was reading the output has closed the pipe", 141)
    except OSError as error:  # such as a full disk
        return _failed(error, 2)
    return status or 0


def _failed(message: object, status: int) -> int:
    for stream, text in ((sys.stdout, ""), (sys.stderr, f"error: {printable(message)}\n")):
        try:
            print(text, end="", file=stream, flush=True)
        except OSError:  # Python would try again as it exits, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return status
