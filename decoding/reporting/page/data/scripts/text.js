// Formatting, searching and slicing text.

export const formatNumber = (number) => number.toLocaleString("en-US");

export const formatCount = (count, noun) => `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Return `reason` as a sentence. A leading file name, such as "notes.md", keeps its case. */
export function formatReason(reason) {
  const capitalized = reason.replace(/^\p{Ll}+(?=:? |$)/u, (word) => word[0].toUpperCase() + word.slice(1));
  return /[.!?]["”]?$/.test(capitalized) ? capitalized : `${capitalized}.`;
}

/** Return the `items` whose `getText(item)` contains every word of `query`, ignoring case. */
export function searchItems(items, query, getText) {
  const words = query.toLowerCase().match(/\S+/g);
  if (!words) return items;
  return items.filter((item) => {
    const text = getText(item).toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

/** Return a function that slices `text` by code points, as Python does, rather than by UTF-16 units. */
export function createSlicer(text) {
  if (!/[\ud800-\udfff]/.test(text)) return (start, end) => text.slice(start, end);
  const characters = [...text];
  return (start, end) => characters.slice(start, end).join("");
}
