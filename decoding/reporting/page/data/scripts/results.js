// The Results view. Python renders all of it; this swaps in the comparison with the chosen baseline.

import { pushAddress } from "report/address.js";
import { getElement } from "report/dom.js";
import { readText } from "report/store.js";

const select = getElement("baseline");
let renderedIndex = null;

select?.addEventListener("change", () => pushAddress({ baseline: select.value }));

export async function renderResults({ baseline }) {
  if (!select) return;
  const options = [...select.options];
  const { index } = options.find(({ value }) => value === baseline) ?? options.find((option) => option.defaultSelected);
  select.selectedIndex = index;
  if (index !== renderedIndex) getElement("comparison").innerHTML = await readText(`comparison-${index}`);
  renderedIndex = index;
}
