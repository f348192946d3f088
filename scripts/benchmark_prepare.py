"""Time `metaicl prepare` on generated sources of growing size, and measure its peak memory.

Each figure is for the whole command in a fresh process, start-up included.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import cyclopts
import numpy as np
import pyarrow as pa
import pyarrow.csv as csv
import pyarrow.parquet as parquet

SCHEMA = pa.schema({"premise": pa.string(), "hypothesis": pa.string(), "label": pa.int64()})
SOURCES = {"mirror": "{hub: made/up}", "csv": "{train: rows.csv}"}
TASK = """
input: "premise: {premise} [SEP] hypothesis: {hypothesis}"
output: "{label}"
labels: {0: entailment, 1: neutral, 2: contradiction}
cleanup: unescape
carve_out: {train: 0.8}
"""


def batches(rows: int) -> Iterator[pa.Table]:
    """Sentence pairs of 30 random words, about 210 characters a row."""
    random = np.random.default_rng(0)
    words = np.array([f"w{number:05}" for number in range(50_000)], dtype=object)
    for start in range(0, rows, 10_000):
        size = min(10_000, rows - start)
        texts = [[" ".join(row) for row in random.choice(words, (size, n))] for n in (20, 10)]
        yield pa.table([*texts, random.integers(3, size=size)], schema=SCHEMA)


def write_sources(folder: Path, rows: int) -> None:
    (folder / "made/up").mkdir(parents=True)
    with (
        parquet.ParquetWriter(folder / "made/up/train.parquet", SCHEMA) as mirror,
        csv.CSVWriter(folder / "rows.csv", SCHEMA) as table,
    ):
        for batch in batches(rows):
            mirror.write_table(batch)
            table.write_table(batch)


def measure(folder: Path, source: str, rows: int) -> tuple[float, float]:
    """Seconds, and peak resident memory in MB."""
    config, output = folder / f"{source}.yaml", folder / "collection"
    config.write_text(f"source: {SOURCES[source]}{TASK}")
    command = Path(sys.executable).with_name("metaicl")
    start = time.perf_counter()
    process = subprocess.Popen(
        [command, "prepare", config, "--mirror", folder, "--output", output],
        stdout=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    written = sum(parquet.read_metadata(path).num_rows for path in output.glob(f"{source}/*"))
    if status or written != rows:
        sys.exit(f"prepare wrote {written} of {rows} rows")
    return seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def main(*sizes: int) -> None:
    """Time sources with these numbers of rows, by default up to a million."""
    print(f"{'source':6} {'rows':>10} {'seconds':>8} {'rows/s':>8} {'peak MB':>8}")
    for rows in sizes or (100_000, 300_000, 1_000_000):
        with tempfile.TemporaryDirectory() as folder:
            write_sources(Path(folder), rows)
            for source in SOURCES:
                seconds, peak = measure(Path(folder), source, rows)
                print(f"{source:6} {rows:10,} {seconds:8.1f} {rows / seconds:8,.0f} {peak:8.0f}")


if __name__ == "__main__":
    cyclopts.run(main)
