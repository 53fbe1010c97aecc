// Building elements. Strings always become text nodes, so input text is never parsed as markup.

import { formatNumber } from "report/text.js";

const PAGE_SIZE = 50;

export const getElement = (id) => document.getElementById(id);

/** Create a `tag` element. Attributes and children that are null, undefined or false are skipped. */
export function createElement(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (isPresent(value)) element.setAttribute(name, value);
  }
  return setChildren(element, children);
}

/** Replace the children of `element` with the nodes and strings in the nested arrays `children`. */
export function setChildren(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity).filter(isPresent)) element.append(child);
  return element;
}

export const createBadge = (verdict) => createElement("span", { class: "badge", "data-verdict": verdict }, verdict);

/** Fill `list` with an `<li>` for each of `items`, one page at a time. */
export function renderPagedList(list, items, createRow) {
  function appendPage(start) {
    const rows = items.slice(start, start + PAGE_SIZE).map((item) => createElement("li", {}, createRow(item)));
    const remainingCount = items.length - start - rows.length;
    const onclick = () => {
      list.lastChild.remove();
      appendPage(start + PAGE_SIZE)[0].querySelector("a").focus();
    };
    list.append(...rows);
    if (remainingCount) {
      const button = createElement("button", { onclick }, `Show more (${formatNumber(remainingCount)} left)`);
      list.append(createElement("li", { class: "more" }, button));
    }
    return rows;
  }
  list.replaceChildren();
  appendPage(0);
}

/** Enable or disable `button`. Unlike the `disabled` attribute, this keeps the keyboard focus on it. */
export function setButtonAction(button, action) {
  button.onclick = action || null;
  button.ariaDisabled = String(!action);
}

const isPresent = (value) => value !== null && value !== undefined && value !== false;
