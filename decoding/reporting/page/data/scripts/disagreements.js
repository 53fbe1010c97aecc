// The Disagreements view: conflicting source passages side by side, with the differing words marked.

import { buildSelection, formatAddress } from "report/address.js";
import { createElement, getElement, renderPagedList } from "report/dom.js";
import { createDiff } from "report/repairs.js";
import { readJson } from "report/store.js";
import { formatReason } from "report/text.js";

const list = getElement("disagreement-list");

export async function renderDisagreements() {
  if (!list.hasChildNodes()) renderPagedList(list, await readJson("disagreements"), createRow);
}

function createRow(disagreement) {
  const sides = ["delete", "insert"].map((change, side) =>
    createElement(
      "blockquote",
      { class: "quotation" },
      createElement("cite", {}, disagreement.sources[side]),
      createDiff(disagreement.diff, { equal: "span", [change]: "strong" }),
    ),
  );
  return createElement(
    "a",
    { class: "row", href: formatAddress(buildSelection(disagreement)) },
    createElement("p", {}, createElement("b", {}, disagreement.id), " · ", formatReason(disagreement.reason)),
    createElement("div", { class: "side-by-side" }, sides),
  );
}
