"""Rendering the page from its templates, with its scripts, styles and data inlined."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Sequence
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from decoding.metrics.catalog import get_metric_info
from decoding.reporting.aggregation import get_system_labels
from decoding.reporting.comparisons import Comparisons
from decoding.reporting.failures import FAILURE_VERDICTS
from decoding.reporting.page import layout, plots
from decoding.reporting.page.glossary import CHECK_DESCRIPTIONS, describe_system
from decoding.reporting.page.review_data import collect_review_data, encode_block
from decoding.reporting.tables import Results, build_check_tables, describe_unfinished, format_cell
from decoding.run.directory import RunDirectory
from fadco_core.statistics import MIN_DIFFERING_UNITS

_PACKAGE = "decoding.reporting.page"
_STYLE_NAMES = ("base", "results", "lists", "summaries")


def render_page(runs: Sequence[RunDirectory], results: Results, comparisons: Comparisons) -> str:
    """Render the page. All input text is escaped, and the page makes no request."""
    environment = Environment(
        loader=PackageLoader(_PACKAGE, "data/templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["format_count"] = lambda count, noun: f"{count:,} {noun}{'' if count == 1 else 's'}"
    environment.globals |= {
        "describe_system": describe_system,
        "format_cell": format_cell,
        "get_metric_info": get_metric_info,
        "layout": layout,
        "metric_tables": layout.split_metrics(results["systems"]),
        "results": results,
    }
    review = collect_review_data(runs)
    comparison_template = environment.get_template("comparison.html")
    comparison_blocks = {
        f"comparison-{index}": encode_block(comparison_template.render(baseline=baseline, differences=differences))
        for index, (baseline, differences) in enumerate(comparisons.items())
        if differences
    }
    import_map = _build_import_map()
    return environment.get_template("page.html").render(
        runs=runs,
        system_labels=get_system_labels(runs),
        notices=describe_unfinished(results),
        review=review,
        failure_verdicts=FAILURE_VERDICTS,
        min_differing_units=MIN_DIFFERING_UNITS,
        check_tables=build_check_tables(results),
        check_descriptions=CHECK_DESCRIPTIONS,
        scatter_plot=plots.build_scatter_plot(results["systems"]),
        stage_plot=plots.build_stage_plot(results["stage_seconds"]),
        blocks=review.blocks | comparison_blocks,
        styles="".join((files(_PACKAGE) / f"data/styles/{name}.css").read_text("utf-8") for name in _STYLE_NAMES),
        import_map=import_map,
        import_map_hash=b64encode(hashlib.sha256(import_map.encode()).digest()).decode(),
    )


def _build_import_map() -> str:
    """Map `report/NAME.js` to a data URL of each script, so that they load as modules without a bundler."""
    imports = {
        f"report/{path.name}": f"data:text/javascript;charset=utf-8;base64,{b64encode(path.read_bytes()).decode()}"
        for path in (files(_PACKAGE) / "data/scripts").iterdir()
    }
    return json.dumps({"imports": imports}, sort_keys=True)
