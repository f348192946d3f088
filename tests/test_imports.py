"""Which parts of the package may import which."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MAY_IMPORT = {
    "core": set(),
    "text": set(),
    "vision": set(),
    "data_prep": set(),
    "report": set(),
    "demo": {"text"},
    "cli": {"text", "vision", "data_prep", "report", "demo"},
    "entry": {"text", "cli"},  # `import metaicl` and `python -m metaicl`
}


def part_of(module):
    name = [*module.split("."), ""][1]
    return "entry" if name in ("__init__", "__main__") else name if name in MAY_IMPORT else "core"


def imported_parts(source, module):
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            names += [f"{base}.{alias.name}" for alias in node.names]
    return {part_of(name) for name in names if name.startswith("metaicl.")}


def test_each_part_imports_only_the_core_and_what_it_may():
    for folder, prefix in {"metaicl": (), "data_prep": ("metaicl",)}.items():
        for path in (ROOT / folder).rglob("*.py"):
            module = ".".join(prefix + path.relative_to(ROOT).with_suffix("").parts)
            own = part_of(module)
            assert imported_parts(path.read_bytes(), module) <= {"core", own, *MAY_IMPORT[own]}, (
                path
            )


@pytest.mark.parametrize(
    "line",
    ["import metaicl.vision", "from metaicl import vision", "def f(): from ..vision import x"],
)
def test_every_way_to_write_an_import_is_seen(line):
    assert imported_parts(line, "metaicl.text.model") == {"vision"}
