// The Summaries view: one cluster's summaries beside its sources.

import { createElement, getElement, setChildren } from "report/dom.js";
import { renderPassage, renderVerdict } from "report/inspector.js";
import { renderClusterControls, renderFailureControls } from "report/navigation.js";
import { renderSources } from "report/sources.js";
import { clusterEntries, clusterIndices, readCluster } from "report/store.js";
import { createSummaryCard } from "report/summary_card.js";

const cards = getElement("cards");
let rendered = {};

export async function renderSummaries(address) {
  const id = address.cluster ?? clusterEntries[0].id;
  renderClusterControls(id, address.system);
  getElement("workspace").hidden = !clusterIndices.has(id);
  if (!clusterIndices.has(id)) throw new Error(`This report has no cluster with the id "${id}".`);

  const cluster = await readCluster(id);
  const summary = cluster.summaries.find(({ system }) => system === address.system);
  const sentence = summary?.sentences[address.sentence - 1];
  const sentenceIndex = sentence ? address.sentence - 1 : null;
  if (cluster !== rendered.cluster) {
    renderCards(cluster);
    scrollTo(0, 0);
    getElement("sources").scrollTop = 0;
  }
  if (cluster !== rendered.cluster || summary !== rendered.summary || sentence !== rendered.sentence) {
    renderVerdict(cluster, sentence);
    renderSources(cluster, sentence?.passages ?? [], (summary ?? cluster.summaries[0]).omitted);
  }
  rendered = { cluster, summary, sentence };
  markSelection(summary, sentenceIndex);
  renderPassage(sentence?.passages ?? [], Number(address.passage));
  await renderFailureControls(address, { id, system: summary?.system, sentence: sentenceIndex });
}

function renderCards(cluster) {
  const { stratum } = clusterEntries[clusterIndices.get(cluster.id)];
  const notes = [
    cluster.query && `Query: ${cluster.query}`,
    cluster.label !== null && `The input labels this row as ${cluster.label ? "supported" : "not supported"}.`,
    stratum && `Disagreement between the sources: ${stratum}.`,
    !cluster.isComplete && "This file has only the cited passages of this cluster; clusters.jsonl has its whole sources.",
  ];
  const createReference = (text) =>
    createElement(
      "article",
      { class: "card" },
      createElement("header", {}, createElement("h2", {}, "Reference"), createElement("small", {}, "From the input")),
      createElement("p", { class: "prose" }, text),
    );
  setChildren(
    cards,
    notes.map((note) => note && createElement("p", { class: "muted" }, note)),
    cluster.summaries.map((summary) => createSummaryCard(cluster, summary)),
    cluster.references.map(createReference),
  );
}

/** Mark the selected card and sentence, and bring them into view. */
function markSelection(summary, sentenceIndex) {
  const card = summary && [...cards.children].find(({ dataset }) => dataset.system === summary.system);
  const sentence = card?.querySelectorAll(".sentence")[sentenceIndex];
  for (const element of cards.querySelectorAll(".card, .sentence")) {
    element.ariaCurrent = element === card || element === sentence ? "true" : null;
  }
  if (sentence && !document.activeElement.closest(".stepper")) sentence.focus({ preventScroll: true });
  (sentence ?? card?.firstChild)?.scrollIntoView({ block: "nearest" });
}
