// The Failures view: every failed sentence of the run, with its reason and its most relevant passage.

import { buildSelection, formatAddress, pushAddress, replaceAddress } from "report/address.js";
import { createBadge, createElement, getElement, renderPagedList } from "report/dom.js";
import { createQuotation } from "report/passages.js";
import { readCluster, readJson } from "report/store.js";
import { createSentenceParts } from "report/summary_card.js";
import { formatCount, formatNumber, formatReason, searchItems } from "report/text.js";

const searchInput = getElement("failure-search");
const systemSelect = getElement("failure-system");
const verdictSelect = getElement("failure-verdict");
let lastFiltered = {};
let renderedFailures = null;

searchInput.addEventListener("input", () => replaceAddress({ q: searchInput.value }));
systemSelect.addEventListener("change", () => pushAddress({ of: systemSelect.value }));
verdictSelect.addEventListener("change", () => pushAddress({ verdict: verdictSelect.value }));

/** Return the failures that pass the address's filter. The array is the same while the filter is. */
export async function filterFailures({ q = "", of = "", verdict = "" }) {
  const key = JSON.stringify([q, of, verdict]);
  if (key !== lastFiltered.key) {
    const candidates = (await readJson("failures")).filter(
      (failure) => (!of || failure.system === of) && (!verdict || failure.verdict === verdict),
    );
    lastFiltered = { key, failures: searchItems(candidates, q, ({ id, text, reason }) => `${id} ${text} ${reason}`) };
  }
  return lastFiltered.failures;
}

export async function renderFailures(address) {
  // These precede any await, during which the user could type more.
  if (searchInput.value !== (address.q ?? "")) searchInput.value = address.q ?? "";
  systemSelect.value = address.of ?? "";
  verdictSelect.value = address.verdict ?? "";
  const failures = await filterFailures(address);
  if (failures === renderedFailures) return;
  renderedFailures = failures;
  getElement("failure-status").textContent = describeCount(failures.length, (await readJson("failures")).length);
  renderPagedList(getElement("failure-list"), failures, createRow);
}

function describeCount(count, total) {
  if (!total) return "Every sentence passed.";
  return count === total ? formatCount(total, "failure") : `${formatNumber(count)} of ${formatCount(total, "failure")}`;
}

function createRow(failure) {
  const text = createElement("p", { class: "prose" }, failure.text);
  const reason = createElement("p", { class: "reason" }, formatReason(failure.reason));
  const origin = createElement("span", { class: "muted" }, failure.id, " · ", failure.system);
  const row = createElement(
    "a",
    { class: "row failure", href: formatAddress(buildSelection(failure)) },
    createElement("div", {}, createElement("p", {}, createBadge(failure.verdict), " ", origin), text, reason),
  );
  if (failure.sentence !== null) appendEvidence(row, text, failure);
  return row;
}

async function appendEvidence(row, text, failure) {
  const cluster = await readCluster(failure.id);
  const sentence = cluster.summaries.find(({ system }) => system === failure.system).sentences[failure.sentence];
  const passage = sentence.passages.find(({ role }) => role !== "supporting");
  text.replaceChildren(...createSentenceParts(sentence));
  if (passage) row.append(createQuotation(cluster, passage));
}
