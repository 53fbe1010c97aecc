// The controls that move between clusters and between failures.

import { buildSelection, formatAddress, pushAddress } from "report/address.js";
import { createElement, getElement, renderPagedList, setButtonAction } from "report/dom.js";
import { filterFailures } from "report/failures.js";
import { clusterEntries, clusterIndices } from "report/store.js";
import { formatCount, formatNumber, searchItems } from "report/text.js";

const picker = getElement("cluster-picker");
const searchInput = getElement("cluster-search");
const list = getElement("cluster-list");
const systemIndices = new Map([...getElement("failure-system").options].map(({ value, index }) => [value, index]));

getElement("choose-cluster").addEventListener("click", () => {
  searchInput.value = "";
  renderClusterList();
  picker.showModal();
});
searchInput.addEventListener("input", renderClusterList);
searchInput.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  list.querySelector("a")?.click();
});

/** Show the cluster `id`, which the report may lack. A step keeps `system`, to follow it through the run. */
export function renderClusterControls(id, system) {
  const index = clusterIndices.get(id);
  getElement("cluster-id").textContent = id;
  getElement("cluster-position").textContent =
    index === undefined ? "" : `${formatNumber(index + 1)} of ${formatNumber(clusterEntries.length)}`;
  for (const [name, entry] of [["previous", clusterEntries[index - 1]], ["next", clusterEntries[index + 1]]]) {
    setButtonAction(getElement(`${name}-cluster`), entry && (() => pushAddress(buildSelection({ id: entry.id, system }))));
  }
}

/** Show where `selection` lies among the failures that pass the address's filter. */
export async function renderFailureControls(address, selection) {
  if (!getElement("failure-position")) return;
  const failures = await filterFailures(address);
  const previousCount = failures.findLastIndex((failure) => compareSelections(failure, selection) < 0) + 1;
  const isFailure = previousCount < failures.length && compareSelections(failures[previousCount], selection) === 0;
  const position = isFailure
    ? `Failure ${formatNumber(previousCount + 1)} of ${formatNumber(failures.length)}`
    : formatCount(failures.length, "failure");
  getElement("failure-position").textContent = address.q || address.of || address.verdict ? `${position}, filtered` : position;
  for (const [name, failure] of [["previous", failures[previousCount - 1]], ["next", failures[previousCount + isFailure]]]) {
    setButtonAction(getElement(`${name}-failure`), failure && (() => pushAddress(buildSelection(failure))));
  }
}

/** Order by cluster, system and sentence. A missing system or sentence comes first. */
function compareSelections(first, second) {
  return (
    clusterIndices.get(first.id) - clusterIndices.get(second.id) ||
    systemIndices.get(first.system ?? "") - systemIndices.get(second.system ?? "") ||
    (first.sentence ?? -1) - (second.sentence ?? -1)
  );
}

function renderClusterList() {
  const query = searchInput.value.trim();
  const matches = searchItems(clusterEntries, query, ({ id, title }) => `${id} ${title}`);
  const exactMatchFirst = matches.toSorted((first, second) => (second.id === query) - (first.id === query));
  renderPagedList(list, exactMatchFirst, ({ id, title, failureCount }) =>
    createElement(
      "a",
      { class: "row", href: formatAddress(buildSelection({ id })), onclick: () => picker.close() },
      createElement("b", {}, id),
      failureCount > 0 && [" ", createElement("span", { class: "count" }, formatCount(failureCount, "failure"))],
      createElement("p", { class: "muted" }, title),
    ),
  );
  if (!matches.length) list.append(createElement("li", { class: "muted" }, "No cluster matches."));
}
