import { byId, element, Endpoint, warning, warnings } from "./page.js";

/**
 * @typedef {object} Candidate
 * @property {string} text
 * @property {string} origin
 * @property {{percent: number, source: string}} [match]
 * @property {string[]} [unknown]
 * @property {string[]} [guessed]
 * @property {import("./page.js").Finding[]} [findings]
 * @typedef {{source: string, candidates: Candidate[]}} Drafted
 */

/** @type {Record<string, string>} */
const origins = { smt: "Statistical translation", memory: "Memory", nmt: "Neural translation" };

const sources = byId("sources", HTMLTextAreaElement);
const drafts = byId("drafts", HTMLTableElement);
const drafting = new Endpoint("/api/draft", show, (message) => show([], message));

/** @param {Drafted} term */
function row({ source, candidates: [best] }) {
  const match = best.match ? `; ${best.match.percent}% match with “${best.match.source}”` : "";
  const unknown = best.unknown ? [warning(`Not translated: ${best.unknown.join(", ")}`)] : [];
  const guessed = best.guessed ? [warning(`Guessed: ${best.guessed.join(", ")}`)] : [];
  return element(
    "tr",
    {},
    element("td", { lang: sources.lang }, source),
    element("td", { lang: drafts.dataset.to }, best.text),
    element("td", {}, origins[best.origin] + match, ...unknown, ...guessed, ...warnings(best.findings)),
  );
}

/** @param {Drafted[]} terms */
function show(terms, error = "") {
  drafts.tBodies[0].replaceChildren(...terms.map(row));
  drafts.hidden = terms.length === 0;
  byId("draft-error", HTMLElement).textContent = error;
}

function draft() {
  drafting.call({ terms: sources.value.split("\n") });
}

byId("draft", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  draft();
});
draft();
