// One system's summary of a cluster, with its repairs and candidates.

import { buildSelection, pushAddress } from "report/address.js";
import { createElement } from "report/dom.js";
import { createRepairLog } from "report/repairs.js";
import { formatCount, formatReason } from "report/text.js";

const MAX_CARDS_WITH_OPEN_REPAIRS = 1;
const COPY_FEEDBACK_MILLISECONDS = 2000;
const CANDIDATE_SCORES = { score: "score", likelihood: "likelihood", support: "support", risk: "NEHR" };

export function createSummaryCard(cluster, summary) {
  const sentences = summary.sentences.map((sentence, index) => {
    const onclick = () => pushAddress(buildSelection({ id: cluster.id, system: summary.system, sentence: index }));
    return [summary.separators[index], createSentence(sentence, onclick)];
  });
  return createElement(
    "article",
    { class: "card", "data-system": summary.system },
    createElement(
      "header",
      {},
      createElement("h2", {}, summary.system),
      createElement("small", {}, describeVerdicts(summary)),
      createElement("button", { onclick: (event) => copyText(summary.markdown, event.target) }, "Copy with citations"),
    ),
    summary.warning && createElement("p", { class: "notice" }, formatReason(summary.warning)),
    sentences.length > 0
      ? createElement("p", { class: "prose summary" }, sentences, summary.separators.at(-1))
      : createElement("p", { class: "muted" }, "The summary is empty."),
    summary.repairs.length > 0 && createRepairLog(summary, cluster.summaries.length <= MAX_CARDS_WITH_OPEN_REPAIRS),
    summary.candidates.length > 0 && createCandidateList(summary),
  );
}

/** Return the text of `sentence`, with its ungrounded entities marked. */
export function createSentenceParts({ parts }) {
  return parts.map((text, index) => (index % 2 ? createElement("mark", { title: "Not in the sources" }, text) : text));
}

function createSentence(sentence, onclick) {
  const { verdict, passages } = sentence;
  const citations = [...new Set(passages.map((passage) => passage.document + 1))].join(",");
  // A <button> cannot wrap across lines as inline text.
  return createElement(
    "span",
    {
      class: "sentence",
      role: "button",
      tabindex: 0,
      "data-verdict": verdict,
      "data-label": verdict === "supported" ? citations : verdict !== "no-claim" && verdict,
      onclick,
    },
    createSentenceParts(sentence),
  );
}

function describeVerdicts({ sentences, isRejected }) {
  const claims = sentences.filter(({ verdict }) => verdict !== "no-claim");
  const supportedCount = claims.filter(({ verdict }) => verdict === "supported").length;
  const tally = claims.length ? `${supportedCount} of ${claims.length} supported` : "No claim";
  return isRejected ? `${tally}; rejected` : tally;
}

function createCandidateList({ candidates, candidateCount }) {
  const items = candidates.map((candidate) => {
    const scores = Object.entries(CANDIDATE_SCORES)
      .filter(([key]) => candidate[key] !== null)
      .map(([key, name]) => `${name} ${candidate[key]}`);
    const status = candidate.chosen ? ["selected"] : candidate.score === null ? ["excluded"] : [];
    const caption = createElement("small", {}, [...status, candidate.origin, ...scores].join(" · "));
    return createElement("li", {}, caption, createElement("p", { class: "prose" }, candidate.text));
  });
  const suffix = candidates.length < candidateCount ? `, of which these are the best ${candidates.length}` : "";
  const title = createElement("summary", {}, formatCount(candidateCount, "candidate"), suffix);
  return createElement("details", { class: "candidates" }, title, createElement("ol", {}, items));
}

/** Copy `text`. Where the browser denies the clipboard, as over plain HTTP, show it selected instead. */
async function copyText(text, button) {
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy with citations"), COPY_FEEDBACK_MILLISECONDS);
  } catch {
    const field = createElement("textarea", { readonly: "", rows: 8, "aria-label": "The summary with citations" }, text);
    button.closest(".card").querySelector("textarea")?.remove();
    button.parentElement.after(field);
    field.select();
  }
}
