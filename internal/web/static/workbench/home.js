import { h, languageName } from "../dom.js";
import { card, checkbox, choice, field, form, hint, row } from "../forms.js";
import { api, folded, list, may, reviewLink, session, titleOf, upload } from "./shared.js";

/** @import {Collection, Overview} from "./types.js" */

export const inputFormats = "RF2 (zip), a spreadsheet (xlsx, CSV, TSV), Babelon, TMX, XLIFF, TBX, FHIR, OBO or ClaML";

export async function home() {
  /** @type {Overview} */
  const { collections, projects, batches } = await api("GET /collections");
  /** @param {Collection} c */
  const line = (c) =>
    h(
      "div",
      {},
      h("a", { href: `#/collections/${c.id}` }, h("strong", {}, c.name)),
      h("small", {}, [languageName(c.language), c.version].filter(Boolean).join(", ")),
      row(...projects.filter((p) => p.collection === c.id).map((p) => h("a", { href: `#/projects/${p.id}` }, `→ ${languageName(p.language)}`))),
    );
  const shelves = Object.entries({ terminology: "Terminologies", phrasebook: "Phrasebooks", memory: "Training files" }).map(([kind, title]) => {
    const shown = collections.filter((c) => c.kind === kind && !c.archived);
    return shown.length > 0 && card(title, list(shown.map(line)));
  });
  const own = projects.flatMap((project) =>
    batches
      .filter((b) => b.project === project.id && [b.translator, b.reviewer].includes(session.user.name))
      .map((b) => h("a", { href: reviewLink(project.id, { batch: String(b.id) }) }, `${b.name} (${titleOf(project)})`)),
  );
  const archived = collections.filter((c) => c.archived);
  const existing = h(
    "div",
    { className: "stack" },
    own.length > 0 && card("Your batches", list(own)),
    ...shelves,
    archived.length > 0 && folded("Archived", list(archived.map(line))),
    collections.length === 0 && card("Nothing here yet", hint("Start with the terminology or the phrasebook that you want to translate. Then add bilingual files, train, draft, review and publish.")),
  );
  return [h("h1", {}, "Projects"), h("div", { className: "cards" }, existing, may("admin") && card("New project", newProject()))];
}

function newProject() {
  /** @type {Collection | undefined} One that a failed try has made. */
  let made;
  return form(
    "Create",
    async ({ name, kind, from, to, alone }, files) => {
      const starter = kind === "starter";
      if (files.length === 0 && kind === "terminology") throw new Error("choose the terminology's file");
      const wanted = { name, kind: starter ? "phrasebook" : kind, language: from };
      if (made) await api(`PUT /collections/${made.id}`, { name: made.name, archived: true });
      const path = `/collections/${(made = /** @type {Collection} */ (await api("POST /collections", wanted))).id}`;
      const project = to && (await api(`POST ${path}/projects`, { language: to }));
      if (project && alone) await api(`PUT /projects/${project.id}/settings`, { selfApproval: true });
      if (files.length > 0 || starter) await api(`POST ${path}/imports`, { files: await upload(files), starter });
      location.hash = project ? `#/projects/${project.id}` : `#${path}`;
    },
    field("Name", "name", { required: true, placeholder: "SNOMED CT" }),
    choice("Kind", "kind", [["terminology", "Terminology"], ["phrasebook", "Phrasebook"], ["starter", "Phrasebook, from the starter (French or English)"]]),
    row(field("Source language", "from", { required: true, value: "English" }), field("Target language", "to", { placeholder: "Swedish" })),
    field("Files", "files", { type: "file", multiple: true }),
    hint(`${inputFormats}; for a phrasebook also grammars (.rl). Each language that the files have gets a project too.`),
    checkbox("I work alone: let me approve my own translations", "alone"),
  );
}
