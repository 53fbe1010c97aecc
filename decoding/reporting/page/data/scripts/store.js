// Decoding the compressed blocks that review_data.py embeds. Each is decoded on first use.

import { getElement } from "report/dom.js";

const blocksByName = new Map();

export function readText(name) {
  const binary = atob(getElement(`block-${name}`).content.textContent);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
}

export function readJson(name) {
  if (!blocksByName.has(name)) blocksByName.set(name, readText(name).then(JSON.parse));
  return blocksByName.get(name);
}

/** Every cluster's id, title, stratum, failure count and block, in input order. */
export const clusterEntries = await readJson("index");

export const clusterIndices = new Map(clusterEntries.map((entry, index) => [entry.id, index]));

export async function readCluster(id) {
  const clusters = await readJson(`clusters-${clusterEntries[clusterIndices.get(id)].block}`);
  return clusters.find((cluster) => cluster.id === id);
}
