import { button, h, languageName } from "../dom.js";
import { card, checkbox, choice, field, form, hint, row } from "../forms.js";
import { inputFormats } from "./home.js";
import { api, list, may, refresh, session, upload, when } from "./shared.js";
import { phrasebookCards } from "./phrasebook.js";
import { tasks } from "./tasks.js";

/** @import {Collection, Overview} from "./types.js" */

export function encodingField() {
  return field("Encoding, if a text file is not Unicode", "encoding", { placeholder: "windows-1252" });
}

/** @param {number} id */
export async function collection(id) {
  /** @type {Overview} */
  const { collections, projects } = await api("GET /collections");
  const c = collections.find((other) => other.id === id);
  if (!c) throw new Error("there is no such collection");
  const path = `/collections/${id}`;
  const languages = card(
    "Languages",
    list(projects.filter((p) => p.collection === id).map((p) => h("a", { href: `#/projects/${p.id}` }, `${languageName(p.from)} → ${languageName(p.language)}`))),
    may("admin") && form("Add", (values) => api(`POST ${path}/projects`, values).then(refresh), field("Another language", "language", { required: true })),
  );
  const naming = form(
    "Save",
    ({ name, system, archived }) => api(`PUT ${path}`, { name, system, archived: Boolean(archived), settings: c.settings }).then(refresh),
    field("Name", "name", { required: true, value: c.name }),
    c.kind === "terminology" && field("Canonical URL of the code system, for FHIR", "system", { value: c.system, placeholder: "http://snomed.info/sct" }),
    checkbox("Archived: hidden, and no model learns from it", "archived", c.archived),
  );
  const own = h("div", { className: "stack" }, tasks(id), languages, await operations(path));
  const managing = h(
    "div",
    { className: "stack" },
    ...(c.kind === "phrasebook" && !c.archived ? await phrasebookCards(c) : []),
    may("admin") && card("Import a release, or more entries", importForm(c)),
    may("admin") && card("Settings", naming),
  );
  return [h("h1", {}, [c.name, c.version].filter(Boolean).join(", ")), h("div", { className: "cards" }, own, managing)];
}

/** @param {Collection} c */
function importForm(c) {
  return form(
    "Import",
    async ({ whole, unstated, language, encoding, starter }, files) => {
      await api(`POST /collections/${c.id}/imports`, { files: await upload(files), whole: Boolean(whole), starter: Boolean(starter), unstated, language, encoding });
      refresh();
    },
    field("Files", "files", { type: "file", multiple: true }),
    hint(`${inputFormats}. An import is all or nothing. It marks what is new, changed or retired, and never replaces an approved translation.`),
    c.kind === "phrasebook" && checkbox("The starter phrasebook (model-written drafts)", "starter"),
    checkbox("This is a whole release: retire the entries that it lacks", "whole"),
    choice("Translations without a review state", "unstated", [["draft", "are drafts"], ["translated", "await approval"], ["approved", "are approved: I answer for them"]]),
    row(field("Only this target language", "language"), encodingField()),
  );
}

/** @param {string} path */
async function operations(path) {
  /** @type {{id: number, summary: string, author: string, at: number}[]} */
  const done = await api(`GET ${path}/operations`);
  const lines = done.map(({ id, summary, author, at }) => {
    const undo = () => confirm(`Undo this, wherever nobody has worked since?\n\n${summary}`) && api(`POST ${path}/operations/${id}/undo`).then(refresh);
    return row(h("div", {}, summary, h("small", {}, `${author}, ${when(at)}`)), (may("admin") || author === session.user.name) && button("Undo", undo, { className: "plain" }));
  });
  return lines.length > 0 && card("History", list(lines));
}
