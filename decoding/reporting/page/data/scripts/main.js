// Shows the view that the address names.

import { formatAddress, readAddress } from "report/address.js";
import { renderDisagreements } from "report/disagreements.js";
import { getElement } from "report/dom.js";
import { renderFailures } from "report/failures.js";
import "report/keyboard.js";
import { renderResults } from "report/results.js";
import { renderSummaries } from "report/summaries.js";

const RENDERERS = new Map([
  ["results", renderResults],
  ["failures", renderFailures],
  ["disagreements", renderDisagreements],
  ["summaries", renderSummaries],
]);
const { body } = document;
const savedPositions = new Map();
let rendering = Promise.resolve();

async function renderAddress() {
  const address = readAddress();
  const view = RENDERERS.has(address.view) ? address.view : body.dataset.defaultView;
  if (view !== body.dataset.view) {
    savedPositions.set(body.dataset.view, { top: scrollY, focusedElement: document.activeElement });
    showView(view);
  }
  for (const tab of document.querySelectorAll("[data-tab]")) {
    tab.href = formatAddress({ view: tab.dataset.tab });
    tab.ariaCurrent = tab.dataset.tab === view ? "page" : null;
  }
  getElement("error").hidden = true;
  try {
    await RENDERERS.get(view)(address);
  } catch (error) {
    Object.assign(getElement("error"), { textContent: error.message, hidden: false });
  }
}

/** Show only `view`, with the scroll position and focus that it last had. */
function showView(view) {
  body.dataset.view = view;
  for (const name of RENDERERS.keys()) getElement(name).hidden = name !== view;
  const { top = 0, focusedElement } = savedPositions.get(view) ?? {};
  scrollTo(0, top);
  if (getElement(view).contains(focusedElement ?? null)) focusedElement.focus({ preventScroll: true });
}

/** Renders run one at a time, so that a slow one cannot overwrite a later one. */
function scheduleRender() {
  const hash = location.hash;
  rendering = rendering.then(renderAddress).then(() => (body.dataset.renderedHash = hash));
}

history.scrollRestoration = "manual";
addEventListener("hashchange", scheduleRender);
scheduleRender();
