import { button, h } from "../dom.js";
import { card, checkbox, choice, field, form, hint } from "../forms.js";
import { api, list, may, refresh, when } from "./shared.js";

/** @typedef {{id: number, text: string, sentence: string, at: number}} Submission */

/**
 * What only a phrasebook's page has.
 * @param {import("./types.js").Collection} c
 */
export async function phrasebookCards(c) {
  const path = `/collections/${c.id}`;
  /** @type {Submission[]} */
  const submissions = await api(`GET ${path}/submissions`);
  const bedside = form(
    "Save",
    ({ interpreter, submissions }) => api(`PUT ${path}`, { name: c.name, settings: { interpreter, submissions: Boolean(submissions) } }).then(refresh),
    field("The site's interpreter number", "interpreter", { value: c.settings.interpreter ?? "" }),
    checkbox("Clinicians may edit and submit a missing sentence", "submissions", c.settings.submissions),
  );
  const learning = form(
    "Train",
    () => api(`POST ${path}/training`).then(refresh),
    hint(c.model ? `Matching by meaning was trained on ${when(c.model.at)}, and is renewed after edits.` : "Matching goes by the words alone. Training takes about ten minutes, and adds matching by meaning."),
  );
  return [
    submissions.length > 0 && card("Submitted by clinicians", list(await Promise.all(submissions.map((submission) => decision(path, submission))))),
    may("admin") && card("At the bedside", bedside, h("h3", {}, "Matching"), learning),
  ];
}

/**
 * @param {string} path
 * @param {Submission} submission
 */
async function decision(path, { id, text, sentence }) {
  /** @type {{candidates: {sentence: string}[]}} */
  const { candidates } = await api(`POST ${path}/trials`, { utterance: text });
  const sentences = new Set([sentence, ...candidates.map((candidate) => candidate.sentence)].filter(Boolean));
  const accepting = form(
    "Accept",
    (values) => api(`POST ${path}/submissions/${id}/acceptance`, values).then(refresh),
    field(sentence ? "A correction" : "A missing sentence", "text", { value: text, required: true }),
    choice("As", "sentence", [["", "a new core sentence"], ...[...sentences].map((core) => [core, `a variation of: ${core}`])], sentence),
  );
  return h("div", {}, accepting, button("Reject and erase", () => api(`DELETE ${path}/submissions/${id}`).then(refresh), { className: "plain" }));
}
