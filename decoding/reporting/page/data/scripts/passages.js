// The text and the label of a cited passage.

import { createElement } from "report/dom.js";
import { createSlicer } from "report/text.js";

export const ROLE_LABELS = { supporting: "Supports", contradicting: "Contradicts", nearest: "Nearest only" };

export const createRoleBadge = (role) => createElement("span", { class: "badge", "data-role": role }, ROLE_LABELS[role]);

export function createQuotation(cluster, passage) {
  const [offset, text] = cluster.documents[passage.document].excerpts.findLast(([start]) => start <= passage.start);
  return createElement(
    "blockquote",
    { class: "quotation", "data-role": passage.role },
    createElement("cite", {}, createRoleBadge(passage.role), " ", passage.source),
    createElement("p", { class: "prose" }, createSlicer(text)(passage.start - offset, passage.end - offset)),
  );
}
