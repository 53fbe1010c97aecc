// The selected sentence's verdict, and the controls that step through its passages.

import { pushAddress, replaceAddress } from "report/address.js";
import { createBadge, createElement, getElement, setButtonAction, setChildren } from "report/dom.js";
import { createQuotation, createRoleBadge } from "report/passages.js";
import { focusPassage } from "report/sources.js";
import { formatReason } from "report/text.js";

const DEFAULT_REASONS = { supported: "the sources state this", "no-claim": "it asserts nothing, and counts in no rate" };

/** Describe `sentence`, or show a hint if it is undefined. */
export function renderVerdict(cluster, sentence) {
  getElement("workspace").classList.toggle("has-selection", Boolean(sentence));
  setButtonAction(getElement("clear-selection"), sentence && (() => pushAddress({ sentence: null, passage: null })));
  setChildren(getElement("verdict"), sentence && describeSentence(cluster, sentence));
}

/** Show passage `number` of `passages`, counted from 1. */
export function renderPassage(passages, number) {
  const index = passages[number - 1] ? number - 1 : 0;
  getElement("passage-controls").hidden = !passages.length;
  const createStep = (offset) =>
    passages.length > 1 && (() => replaceAddress({ passage: ((index + offset + passages.length) % passages.length) + 1 }));
  setButtonAction(getElement("previous-passage"), createStep(-1));
  setButtonAction(getElement("next-passage"), createStep(1));
  if (!passages.length) return;
  getElement("passage-position").textContent = `${index + 1} of ${passages.length}`;
  setChildren(getElement("passage-source"), createRoleBadge(passages[index].role), " ", passages[index].source);
  focusPassage(passages[index]);
}

function describeSentence(cluster, sentence) {
  const { verdict, passages } = sentence;
  const notes = [
    sentence.claim && `Checked as: ${sentence.claim}`,
    sentence.isInconsistent && "Another sentence of this summary contradicts it.",
    sentence.miscited.length > 0 && `Citations that do not help: ${sentence.miscited.map((index) => index + 1).join(", ")}.`,
    verdict !== "no-claim" && `Support ${sentence.support}, contradiction ${sentence.contradiction}.`,
  ];
  const sides = ["supporting", "contradicting"].flatMap((role) => passages.find((passage) => passage.role === role) ?? []);
  return [
    createElement("p", {}, createBadge(verdict), " ", formatReason(sentence.reason ?? DEFAULT_REASONS[verdict])),
    notes.map((note) => note && createElement("small", {}, note)),
    sides.length === 2 &&
      createElement("div", { class: "side-by-side" }, sides.map((passage) => createQuotation(cluster, passage))),
  ];
}
