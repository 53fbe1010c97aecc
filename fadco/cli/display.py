"""Terminal output of `decode.py`. Input text is never interpreted as markup or control codes."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Console
from rich.padding import Padding
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from decoding.reporting.junit import ClaimCounts
from decoding.reporting.tables import Results, build_tables
from decoding.results import Summary
from fadco.cli.runner import sanitize_text
from fadco_core.corpus.cluster import Cluster
from fadco_core.text.spans import Span

_VERDICT_COLORS = {
    "supported": "green",
    "unsupported": "yellow",
    "contradicted": "red",
    "disputed": "magenta",
    "no-claim": "dim",
}
_DIFF_COLORS = {"-": "red", "+": "green"}
_MAX_QUOTE_CHARACTERS = 200
_SYSTEMS_PER_TABLE = 5


def track_progress(batches: Sequence[list[str]]) -> Iterator[list[str]]:
    """Yield `batches`, with a bar that counts their clusters."""
    columns = "Clusters", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), refresh_per_second=1) as bar:
        task = bar.add_task("", total=sum(map(len, batches)))
        for batch in batches:
            yield batch
            bar.advance(task, len(batch))


def print_summaries(cluster: Cluster, summaries: Iterable[Summary]) -> None:
    """Print each sentence with its verdict and its evidence."""
    console = Console()
    for summary in summaries:
        console.rule(Text(sanitize_text(f"{cluster.id}: {summary.system}")), align="left")
        if summary.warning:
            console.print(Text(sanitize_text(f"Warning: {summary.warning}"), "yellow"))
        for sentence in summary.sentences:
            console.print(
                Text.assemble(
                    (f"[{sentence.verdict}] ", _VERDICT_COLORS[sentence.verdict]), sanitize_text(sentence.text)
                )
            )
            notes = [sentence.reason] if sentence.reason else []
            citations = [("against", span) for span in sentence.against]
            citations += [
                ("source" if sentence.verdict in ("supported", "disputed") else "closest", span)
                for span in sentence.evidence
                if span not in sentence.against
            ]
            for role, span in citations:
                quote = Span(span.document, span.start, span.end).get_text(cluster.documents)
                quote = quote if len(quote) <= _MAX_QUOTE_CHARACTERS else f"{quote[:_MAX_QUOTE_CHARACTERS]}…"
                notes.append(f"{role}: {span.describe_source()}: {quote}")
            for note in notes:
                console.print(Padding(Text(sanitize_text(note), "dim"), (0, 0, 0, 4), expand=False))
        console.print()


def print_repairs(summary: Summary) -> None:
    """Print the diff of a repaired text, the reason for each edit, and any claim that still fails."""
    console = Console()
    console.rule(Text(sanitize_text(f"{summary.id}: {summary.system}")), align="left")
    for line in summary.to_diff().splitlines()[2:]:
        console.print(Text(line[0] + sanitize_text(line[1:]), _DIFF_COLORS.get(line[0], "dim")), soft_wrap=True)
    console.print("" if summary.repairs else "Nothing was changed.")
    for repair in summary.repairs:
        console.print(Text.assemble((f"[{repair.action}] ", "cyan"), sanitize_text(repair.before)))
        console.print(Padding(Text(sanitize_text(repair.reason or ""), "dim"), (0, 0, 0, 4), expand=False))
    for line in summary.describe_failures().splitlines():
        console.print(Text(sanitize_text(f"Not repaired: {line}"), "yellow"))
    console.print()


def print_gate(counts: ClaimCounts, min_rate: float, has_passed: bool) -> None:
    """Print whether a run meets `--fail-under`, with the counts that decided it."""
    parts = [f"{counts.supported} of {counts.supported + counts.failed} claims are supported"]
    parts += [f"texts with no claim: {counts.claimless_rows}"] * bool(counts.claimless_rows)
    parts += [f"the rate is {counts.pass_rate:.4g}, and --fail-under is {min_rate:g}"]
    parts += [f"skipped rows or files: {counts.skipped_rows}"] * bool(counts.skipped_rows)
    print(f"{'PASSED' if has_passed else 'FAILED'}: {'; '.join(parts)}")


def print_results(results: Results) -> None:
    """Print the means, with a row per metric and a column per system, and any agreement with labels."""
    console, (means, *other_tables) = Console(), build_tables(results)
    names = list(means.rows)
    for offset in range(0, len(names), _SYSTEMS_PER_TABLE):
        column_names = names[offset : offset + _SYSTEMS_PER_TABLE]
        table = Table("rates in %", box=None, pad_edge=False)
        for name in column_names:
            table.add_column(Text(sanitize_text(name)), justify="right", overflow="fold")
        for column, metric in enumerate(means.columns):
            cells = [means.rows[name][column] for name in column_names]
            table.add_row(
                Text(sanitize_text(metric)), *(Text(str(cell) if len(names) < 3 else cell.value) for cell in cells)
            )
        console.print(table, "")
    if "labels" in results:
        console.print(Text(sanitize_text(other_tables[-1].title)))
        for name, cell in zip(other_tables[-1].columns, other_tables[-1].rows["verifier"], strict=True):
            console.print(Text(f"  {name}: {cell}"))
