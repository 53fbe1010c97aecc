// A summary's draft against its final text, and the steps between them.

import { createElement } from "report/dom.js";
import { formatCount, formatReason } from "report/text.js";

const BEFORE_TAGS = { equal: "span", delete: "del" };
const AFTER_TAGS = { equal: "span", insert: "ins" };

/** Create a paragraph of the runs of `diff` whose kind has an element name in `tags`, or `placeholder` if none has. */
export function createDiff(diff, tags, placeholder = "") {
  const runs = diff
    .filter(([kind]) => kind in tags)
    .map(([kind, text]) => [createElement(tags[kind], {}, text.trimEnd()), text.slice(text.trimEnd().length) || " "]);
  return createElement("p", { class: runs.length ? "prose diff" : "muted" }, runs.length ? runs : placeholder);
}

export function createRepairLog({ repairs, draftDiff }, isOpen) {
  const steps = repairs.map(({ title, reason, diff }) =>
    createElement(
      "li",
      {},
      createElement("p", {}, createElement("b", {}, `${title}.`), " ", formatReason(reason)),
      createComparison(diff, "Before", "After"),
    ),
  );
  return createElement(
    "details",
    { class: "repairs", open: isOpen },
    createElement("summary", {}, formatCount(repairs.length, "repair step")),
    draftDiff && createComparison(draftDiff, "Draft", "Final"),
    createElement("ol", {}, steps),
  );
}

function createComparison(diff, beforeTitle, afterTitle) {
  const createSide = (title, tags, placeholder) =>
    createElement("div", {}, createElement("small", {}, title), createDiff(diff, tags, placeholder));
  return createElement(
    "div",
    { class: "side-by-side" },
    createSide(beforeTitle, BEFORE_TAGS, "Nothing"),
    createSide(afterTitle, AFTER_TAGS, "Removed"),
  );
}
