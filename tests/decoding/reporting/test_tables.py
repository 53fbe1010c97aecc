"""Formatting of result tables."""

import pytest

from decoding.reporting import tables

pytestmark = pytest.mark.offline


def test_names_are_escaped_in_every_export():
    systems = {r"=a|b_c&\input{x}<i>": {"rouge1": {"mean": 0.4, "low": 0.3, "high": 0.5}}}
    table = [tables.build_table("Title", systems)]
    assert r"| =a\|b_c\&\\input{x}\<i\> | 40.0 [30.0, 50.0] |" in tables.format_markdown(table)
    assert r"{=a$|$b\_c\&\textbackslash{}input\{x\}$<$i$>$} & {40.0 [30.0, 50.0]}" in tables.format_latex(table)
    assert tables.format_csv(systems).splitlines()[1].startswith("'=a")


def test_a_cell_shows_neither_a_negative_zero_nor_a_zero_p_value():
    interval = {"mean": -0.0001, "low": -0.01, "high": 0.01, "p": 1 / 2001}
    assert str(tables.format_cell(interval, sign="+")) == "+0.0 [-1.0, +1.0] p<0.001"
