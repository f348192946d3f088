"""`make gpu`'s benchmark, at a size at which a CPU can show that it still runs."""

from typing import get_args

import pytest
from benchmark_gpu import Part, benchmark


@pytest.mark.parametrize("part", get_args(Part))
def test_each_part_prints_a_table_beside_its_peer(part, capsys):
    benchmark(part, device="cpu", toy=True)
    *_, rule, row = [line for line in capsys.readouterr().out.splitlines() if line][:4]
    assert rule.startswith("|---")
    assert "x) |" in row
