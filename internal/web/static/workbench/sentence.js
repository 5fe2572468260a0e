import { Refusal } from "../api.js";
import { button, fill, h, inLanguage } from "../dom.js";
import { area, checkbox, field, form, hint, lines, row } from "../forms.js";
import { api, folded, list, percent, when } from "./shared.js";

/** @import {Entry, Project} from "./types.js" */

/**
 * Stores a core sentence with some changes.
 * @param {number} collection
 * @param {Partial<Entry>} entry Without an id for a new one.
 * @param {object} changes
 * @returns {Promise<Entry>}
 */
export function putSentence(collection, { id, version, text, synonyms, subset, answer, optionOf, urgent, key, retired }, changes) {
  const sentence = { base: version, text, variations: synonyms, domain: subset, answer, optionOf, urgent, key, retired, ...changes };
  return api(id ? `PUT /collections/${collection}/sentences/${encodeURIComponent(id)}` : `POST /collections/${collection}/sentences`, sentence);
}

/**
 * @param {Project} project
 * @param {Entry | undefined} entry
 * @param {(entry: Entry) => unknown} saved
 */
export function sentenceForm(project, entry, saved) {
  let current = entry;
  return form(
    entry ? "Save the sentence" : "Add the sentence",
    async ({ text, variations, domain, answer, optionOf, urgent, key, retired }) => {
      const changes = { text, domain, answer, variations: lines(variations), optionOf: [optionOf], urgent: Boolean(urgent), key: Boolean(key), retired: Boolean(retired) };
      try {
        saved(await putSentence(project.collection, current ?? {}, changes));
      } catch (error) {
        if (!(error instanceof Refusal && error.status === 409 && entry)) throw error;
        [current] = await versionsOf(project, entry);
        throw new Error(`${error.message}, to “${current?.text}” with the variations: ${current?.synonyms?.join(" | ") ?? "none"}. Save again to replace that`, { cause: error });
      }
    },
    field("Core sentence", "text", { required: true, value: entry?.text ?? "", ...inLanguage(project.from) }),
    entry && hint("New words withdraw the approval of its translations."),
    area("Variations, one a line", "variations", { value: entry?.synonyms?.join("\n") ?? "" }),
    row(field("Domain", "domain", { value: entry?.subset ?? "" }), field("Answer", "answer", { value: entry?.answer ?? "", placeholder: "yes/no" })),
    field("For one of the patient's words, the lists that hold it", "optionOf", { value: entry?.optionOf?.join(", ") ?? "" }),
    row(checkbox("Urgent", "urgent", entry?.urgent), checkbox("Key", "key", entry?.key), entry && checkbox("Retired", "retired", entry.retired)),
  );
}

/**
 * @param {Project} project
 * @param {Entry} entry
 * @returns {Promise<Entry[]>}
 */
function versionsOf(project, entry) {
  return api(`GET /collections/${project.collection}/entries/${encodeURIComponent(entry.id)}/history`);
}

/**
 * What an author does with a core sentence.
 * @param {Project} project
 * @param {Entry} entry
 * @param {() => unknown} changed
 */
export function sentenceAids(project, entry, changed) {
  const outcome = h("div", { id: "trial" });
  const trying = form(
    "Try it",
    async ({ utterance }) => {
      /** @type {{status: string, candidates: {sentence: string, score: number, method: string}[]}} */
      const { status, candidates } = await api(`POST /collections/${project.collection}/trials`, { utterance });
      const add = () => putSentence(project.collection, entry, { variations: [...(entry.synonyms ?? []), utterance] }).then(changed);
      const isFound = status === "matched" && candidates[0].sentence === entry.text;
      const found = candidates.map(({ sentence, score, method }) => h("div", {}, sentence, h("small", {}, `${percent(score)} · ${method}`)));
      fill(outcome, h("p", {}, h("strong", {}, status)), list(found), !isFound && button("Add it as a variation of this sentence", add));
    },
    field("What might a clinician say?", "utterance", { required: true, ...inLanguage(project.from) }),
  );
  const versions = h("div");
  const editing = folded("Edit the sentence and its variations", sentenceForm(project, entry, changed), versions);
  editing.ontoggle = async () => {
    const earlier = (await versionsOf(project, entry)).slice(1).map((old) => {
      const restore = () => putSentence(project.collection, old, { base: entry.version }).then(changed);
      return row(h("div", {}, old.text, h("small", {}, `variations: ${old.synonyms?.length ?? 0} · ${old.author}, ${when(old.at)}`)), button("Restore", restore, { className: "plain" }));
    });
    fill(versions, earlier.length > 0 && h("h3", {}, "Earlier versions"), list(earlier));
  };
  return [h("h3", {}, "Try an utterance"), trying, outcome, editing];
}
