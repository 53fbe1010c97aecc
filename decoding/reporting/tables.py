"""Tables of results, and their Markdown, LaTeX and CSV formats."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from decoding.metrics.catalog import METRICS, RATE_INFO, MetricInfo, get_metric_info
from decoding.reporting.comparisons import Intervals, Significance, classify_test
from fadco_core.statistics import ConfidenceInterval

type Results = dict[str, Any]
"""The content of `metrics.json`."""

_LATEX_ESCAPES = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": "$<$",
    ">": "$>$",
    "|": "$|$",
}


class Cell(NamedTuple):
    """A formatted value, and its interval and test if it has them."""

    value: str
    interval: str = ""
    p_value: str = ""
    significance: Significance | None = None

    def __str__(self) -> str:
        conclusion = f"({self.significance})" if self.significance else ""
        return " ".join(filter(None, (self.value, self.interval, self.p_value, conclusion)))


class Table(NamedTuple):
    """A row for each system, and a column for each metric."""

    title: str
    columns: list[str]
    rows: dict[str, list[Cell]]


def sort_metric_names(name_lists: Iterable[Iterable[str]]) -> list[str]:
    """Return the distinct names: the built-in metrics in catalog order, and then the others in order of appearance."""
    names = dict.fromkeys(name for name_list in name_lists for name in name_list)
    return [name for name in METRICS if name in names] + [name for name in names if name not in METRICS]


def format_cell(interval: ConfidenceInterval | None, info: MetricInfo = RATE_INFO, sign: str = "") -> Cell:
    """Format `interval` with the scale and decimals of `info`. A `sign` of "+" marks positive values.

    Bounds and p-values are omitted where there are too few observations for them to mean anything.
    """
    if interval is None:
        return Cell("–")
    mean, low, high = (f"{interval[key] * info.scale:{sign}z.{info.decimals}f}" for key in ("mean", "low", "high"))
    significance = classify_test(interval) if "differing" in interval else None
    if significance in (Significance.TOO_FEW, Significance.IDENTICAL) or interval.get("observations") == 1:
        return Cell(mean, significance=significance)
    p_value = interval.get("p")
    test = "" if p_value is None else "p<0.001" if p_value < 0.001 else f"p={p_value:.3f}"
    return Cell(mean, f"[{low}, {high}]", test, significance)


def build_table(title: str, systems: dict[str, Intervals], sign: str = "") -> Table:
    """Build a table of every metric that any of `systems` has."""
    columns = sort_metric_names(systems.values())
    rows = {
        system: [format_cell(intervals.get(metric), get_metric_info(metric), sign) for metric in columns]
        for system, intervals in systems.items()
    }
    return Table(title, columns, rows)


def build_tables(results: Results) -> list[Table]:
    """Build the tables of `results`, starting with the means. If a run is unfinished, every title says so."""
    tables = [build_table("Means, with 95% intervals; rates in percent", results["systems"])]
    if results["differences"]:
        title = f"Paired differences from {results['baseline']}"
        if level := results.get("significance_level"):  # The tables of release 0.1.0 must be rebuilt as it wrote them.
            title += f", by a two-sided sign-flip test at the {level:.0%} level"
        tables.append(build_table(title, results["differences"], "+"))
    for name, stratum in results.get("strata", {}).items():
        if cluster_count := stratum["clusters"]:
            tables.append(build_table(f"{name.title()} disagreement, {cluster_count} clusters", stratum["systems"]))
    tables += build_check_tables(results)
    notice = "".join(f"{line}. " for line in describe_unfinished(results))
    return [table._replace(title=notice + table.title) for table in tables]


def build_check_tables(results: Results) -> list[Table]:
    """Build the tables of directional checks and of agreement with labels, where `results` has them."""
    tables = []
    if checks := results["directions"]:
        rows = {
            f"{check['metric']}: {check['system']} beats {check['against']}": [
                Cell("yes" if check["holds"] else "no"),
                format_cell(check, METRICS[check["metric"]], "+"),
            ]
            for check in checks
        }
        tables.append(Table("Directional checks", ["holds", "difference"], rows))
    if agreement := dict(results.get("labels", {})):
        title = f"Agreement with {agreement.pop('rows')} labels, in percent"
        tables.append(Table(title, list(agreement), {"verifier": list(map(format_cell, agreement.values()))}))
    return tables


def describe_unfinished(results: Results) -> list[str]:
    """Return a line for each unfinished run of `results`."""
    return [
        f"{path} is unfinished: {counts['done']} of {counts['done'] + counts['pending']} clusters are reported"
        for path, counts in results.get("unfinished", {}).items()
    ]


def format_markdown(tables: list[Table]) -> str:
    """Format each table under its title."""

    def escape_text(text: str) -> str:
        return re.sub(r"[\\`*<>|&!(]|(?<!\w)_", lambda match: f"\\{match[0]}", " ".join(text.split()))

    def format_table(table: Table) -> str:
        lines = [["", *map(escape_text, table.columns)], ["---", *["---:"] * len(table.columns)]]
        lines += [[escape_text(name), *map(str, cells)] for name, cells in table.rows.items()]
        return f"{escape_text(table.title)}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)

    return "\n".join(map(format_table, tables))


def format_latex(tables: list[Table]) -> str:
    """Format each table as a booktabs `tabular`."""

    def escape_text(text: str) -> str:
        text = " ".join(text.replace("–", "--").split())
        return re.sub(r"[\\~^<>|&%$#_{}]", lambda match: _LATEX_ESCAPES.get(match[0], f"\\{match[0]}"), text)

    def format_row(cells: list[str]) -> str:
        return " & ".join(f"{{{escape_text(text)}}}" for text in cells) + r" \\"

    def format_table(table: Table) -> str:
        header = [
            rf"\begin{{table}}\caption{{{escape_text(table.title)}}}",
            rf"\begin{{tabular}}{{l{'r' * len(table.columns)}}}",
        ]
        rows = [format_row([name, *map(str, cells)]) for name, cells in table.rows.items()]
        body = [r"\toprule", format_row(["", *table.columns]), r"\midrule", *rows, r"\bottomrule"]
        return "\n".join([*header, *body, r"\end{tabular}", r"\end{table}", ""])

    return "\n".join(map(format_table, tables))


def format_csv(systems: dict[str, Intervals]) -> str:
    """Format a line for each system and metric, at full precision. A name that resembles a formula is escaped."""

    def escape_text(text: str) -> str:
        return f"'{text}" if text.lstrip().startswith(tuple("=+-@")) else text

    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(["system", "metric", "mean", "low", "high"])
    writer.writerows(
        [escape_text(system), escape_text(metric), interval["mean"], interval["low"], interval["high"]]
        for system, intervals in systems.items()
        for metric, interval in intervals.items()
    )
    return output.getvalue()
