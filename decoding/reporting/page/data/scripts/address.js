// The page's state, which is stored only in the URL's fragment, so that Back, reload and links all restore it.
//
// view: results, failures, disagreements or summaries
// baseline: the system that Results compares with
// q, of, verdict: the search text, system and verdict that filter the failures
// cluster, system, sentence, passage: the selection in Summaries. The last two count from 1.

export const readAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** Return the current fragment with `changes` applied. A null, undefined or empty value removes its key. */
export function formatAddress(changes) {
  const entries = Object.entries({ view: document.body.dataset.view, ...readAddress(), ...changes });
  return `#${new URLSearchParams(entries.filter(([, value]) => (value ?? "") !== ""))}`;
}

/** Apply `changes` as a new history entry. */
export const pushAddress = (changes) => location.assign(formatAddress(changes));

/** Apply `changes` to the current history entry. */
export const replaceAddress = (changes) => location.replace(formatAddress(changes));

/** Return the changes that select the sentence at index `sentence`, or only the summary or the cluster. */
export function buildSelection({ id, system = null, sentence = null }) {
  return { view: "summaries", cluster: id, system, sentence: sentence === null ? null : sentence + 1, passage: null };
}
