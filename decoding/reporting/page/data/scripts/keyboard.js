// Keyboard shortcuts. Each activates a control that is also on the page.

import { getElement } from "report/dom.js";

const CONTROL_IDS = new Map([
  ["[", "previous-cluster"],
  ["]", "next-cluster"],
  ["p", "previous-failure"],
  ["n", "next-failure"],
  [",", "previous-passage"],
  [".", "next-passage"],
  ["/", "choose-cluster"],
]);
const SENTENCE_OFFSETS = new Map([["k", -1], ["j", 1]]);

addEventListener("keydown", (event) => {
  const { key, target } = event;
  const hasModifier = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (hasModifier || target.closest("input, select, textarea, dialog")) return;
  const { view } = document.body.dataset;
  if (view === "failures" && key === "/") {
    event.preventDefault();
    getElement("failure-search").focus();
  } else if (view === "summaries") {
    const control = findControl(key, target);
    if (control) event.preventDefault();
    control?.click();
  }
});

function findControl(key, target) {
  if (key === "Escape") return document.querySelector(".help[open] summary") ?? getElement("clear-selection");
  if (key === "Enter" || key === " ") return target.closest(".sentence");
  if (!SENTENCE_OFFSETS.has(key)) return CONTROL_IDS.has(key) ? getElement(CONTROL_IDS.get(key)) : null;
  const sentences = [...document.querySelectorAll(".sentence")];
  const index = sentences.findIndex((sentence) => sentence.ariaCurrent);
  if (index < 0) return document.querySelector(".card[aria-current] .sentence") ?? sentences[0];
  return sentences[index + SENTENCE_OFFSETS.get(key)];
}
