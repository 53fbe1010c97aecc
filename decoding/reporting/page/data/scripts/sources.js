// A cluster's documents, with the selected sentence's passages marked.

import { createElement, getElement, setChildren } from "report/dom.js";
import { ROLE_LABELS } from "report/passages.js";
import { createSlicer, formatCount } from "report/text.js";

const MAX_UNCITED_DOCUMENTS = 20;
/** Of a long uncited range, only this many characters show at each end until the user expands it. */
const CONTEXT_CHARACTERS = 1500;
const pane = getElement("sources");

/** Show the documents of `cluster`. `omitted` has the `[document, start, end]` ranges that the generator did not read. */
export function renderSources(cluster, passages, omitted) {
  const passagesByDocument = Map.groupBy(passages, (passage) => passage.document);
  const omittedByDocument = Map.groupBy(omitted, ([document]) => document);
  const createSection = (index) =>
    createDocument(cluster.documents[index], index, passagesByDocument.get(index) ?? [], omittedByDocument.get(index) ?? []);
  const indices = [...cluster.documents.keys()].filter((index) => cluster.documents[index].length > 0);
  const shownIndices = indices.filter((index, rank) => rank < MAX_UNCITED_DOCUMENTS || passagesByDocument.has(index));
  const onclick = () => setChildren(pane, indices.map(createSection)).focus();
  setChildren(
    pane,
    shownIndices.map(createSection),
    shownIndices.length < indices.length &&
      createElement("button", { onclick }, `Show all ${formatCount(indices.length, "document")}`),
  );
}

/** Outline `passage`, and scroll the pane, but not the page, to it. */
export function focusPassage(passage) {
  const marks = [...pane.querySelectorAll(".passage")];
  for (const mark of marks) mark.classList.toggle("current", mark.passages.includes(passage));
  const first = marks.find((mark) => mark.passages.includes(passage));
  if (!first) return;
  const { top, height } = first.getBoundingClientRect();
  const headingHeight = first.closest("section").querySelector("h3").offsetHeight;
  pane.scrollTop += top - pane.getBoundingClientRect().top - Math.max(headingHeight + 8, (pane.clientHeight - height) / 3);
}

function createDocument({ name, length, excerpts }, index, passages, omitted) {
  const nodes = [];
  let position = 0;
  for (const [offset, text] of excerpts) {
    const slice = createSlicer(text);
    const end = offset + [...text].length;
    const sliceDocument = (from, to) => slice(from - offset, to - offset);
    nodes.push(createGap(offset - position));
    for (const [from, to, covering] of splitRange(offset, end, passages, ({ start, end }) => [start, end])) {
      nodes.push(
        covering.length ? createPassage(sliceDocument(from, to), from, covering) : createContext(from, to, sliceDocument, omitted),
      );
    }
    position = end;
  }
  return createElement(
    "section",
    {},
    createElement("h3", {}, createElement("span", { class: "count" }, String(index + 1)), " ", name),
    createElement("p", { class: "prose" }, nodes, createGap(length - position)),
  );
}

function createPassage(text, start, passages) {
  const passage = passages.find(({ role }) => role === "contradicting") ?? passages[0];
  const attributes = { class: "passage", "data-role": passage.role };
  const label = passage.start === start && ROLE_LABELS[passage.role];
  return Object.assign(createElement("span", { ...attributes, "data-label": label }, text), { passages });
}

function createContext(start, end, slice, omitted) {
  const createText = (from, to) =>
    splitRange(from, to, omitted, (range) => range.slice(1)).map(([first, last, covering]) =>
      covering.length ? createElement("span", { class: "omitted" }, slice(first, last)) : slice(first, last),
    );
  if (end - start < 3 * CONTEXT_CHARACTERS) return createText(start, end);
  const [hiddenStart, hiddenEnd] = [start + CONTEXT_CHARACTERS, end - CONTEXT_CHARACTERS];
  const onclick = ({ target }) => {
    target.replaceWith(createElement("span", {}, createText(hiddenStart, hiddenEnd)));
    pane.focus();
  };
  const label = `Show ${formatCount(hiddenEnd - hiddenStart, "more character")}`;
  return [createText(start, hiddenStart), createElement("button", { onclick }, label), createText(hiddenEnd, end)];
}

function createGap(length) {
  return length > 0 && createElement("small", { class: "gap" }, `${formatCount(length, "character")} left out of this file`);
}

/** Split `start..end` at the bounds of `items`, and return `[from, to, coveringItems]` for each part. */
function splitRange(start, end, items, getBounds) {
  const overlapping = items.filter((item) => getBounds(item)[0] < end && start < getBounds(item)[1]);
  const inner = overlapping.flatMap(getBounds).filter((bound) => start < bound && bound < end);
  const bounds = [...new Set([start, ...inner, end])].sort((first, second) => first - second);
  return bounds.slice(1).map((to, index) => {
    const from = bounds[index];
    return [from, to, overlapping.filter((item) => getBounds(item)[0] <= from && to <= getBounds(item)[1])];
  });
}
