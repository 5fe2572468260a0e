import { button, h, languageName } from "../dom.js";
import { card, checkbox, field, form, hint, row } from "../forms.js";
import { encodingField } from "./collection.js";
import { api, badge, folded, list, may, percent, refresh, reviewLink, stateName, states, upload, when } from "./shared.js";
import { tasks } from "./tasks.js";

/** @import {Dashboard, Project, Tally} from "./types.js" */

/**
 * @param {Tally[]} tallies
 * @param {Exclude<keyof Tally, "state">} count
 */
function sum(tallies, count) {
  return tallies.reduce((total, tally) => total + tally[count], 0);
}

/** @param {Tally[]} tallies */
export function progress(tallies) {
  const settled = tallies.filter(({ state }) => ["approved", "not applicable", "keep source"].includes(state));
  const [done, all] = [sum(settled, "entries") - sum(settled, "outdated"), sum(tallies, "entries")];
  return h("label", {}, `${done.toLocaleString()} of ${all.toLocaleString()} done`, h("progress", { value: done, max: all || 1 }));
}

/** @param {Project} project */
export async function dashboard(project) {
  /** @type {Dashboard} */
  const { tallies, sources, activity } = await api(`GET /projects/${project.id}/dashboard`);
  /** @type {(name: string, count: number, query: Record<string, string>) => Node | false} */
  const line = (name, count, query) => count > 0 && h("tr", {}, h("th", { scope: "row" }, h("a", { href: reviewLink(project.id, query) }, name)), h("td", {}, count.toLocaleString()));
  const proposed = sum(tallies, "proposed");
  const counts = card(
    "Progress",
    progress(tallies),
    h(
      "table",
      {},
      ...["", ...states].map((state) => line(stateName(state, project), tallies.find((t) => t.state === state)?.entries ?? 0, state ? { state } : { only: "untranslated" })),
      line("of these, made for an older source text", sum(tallies, "outdated"), { only: "outdated" }),
      line("of these, approved in bulk", sum(tallies, "bulk"), { only: "bulk" }),
    ),
    proposed > 0 && h("p", {}, h("span", { className: "figure" }, percent(sum(tallies, "kept") / proposed)), ` of ${proposed.toLocaleString()} machine drafts were kept as they were.`),
  );
  const saves = activity.map(({ id, source, text, state, action, author, at }) =>
    h("div", {}, h("a", { href: reviewLink(project.id, { q: id }) }, source ?? id), " → ", h("bdi", {}, text), " ", badge(action === "in conflict" ? action : stateName(state, project)), h("small", {}, `${author}, ${when(at)}`)),
  );
  return h(
    "div",
    { className: "cards" },
    h("div", { className: "stack" }, counts, saves.length > 0 && card("Latest saves", list(saves))),
    h("div", { className: "stack" }, tasks(project.collection), project.kind !== "memory" && drafts(project, sources)),
  );
}

/**
 * @param {Project} project
 * @param {Dashboard["sources"]} sources
 */
function drafts(project, sources) {
  const { model } = project;
  const languages = `${languageName(project.from)} and ${languageName(project.language)}`;
  const training = form(
    "Train and draft",
    ({ fast }) => api(`POST /projects/${project.id}/training`, { fast: Boolean(fast), draft: true }).then(refresh),
    checkbox("Quick: seconds, and weaker drafts than with up to half an hour of training", "fast", model?.fast),
  );
  const adding = form(
    "Add",
    async ({ encoding }, files) => {
      for (const file of files) {
        const { id } = await api("POST /collections", { name: file.name, kind: "memory", language: project.from });
        let task = await api(`POST /collections/${id}/imports`, { files: await upload([file]), language: project.language, encoding });
        while (!task.outcome && task.state !== "cancelled") task = await api(`GET /tasks/${task.id}?wait=true`);
        if (task.state === "done") continue;
        await api(`PUT /collections/${id}`, { name: file.name, archived: true });
        throw new Error(task.outcome?.message ?? "it was cancelled");
      }
      refresh();
    },
    field(`Bilingual files in ${languages}`, "files", { type: "file", multiple: true, required: true }),
    folded("Options", encodingField()),
  );
  return card(
    "Machine drafts",
    model && h("p", {}, `The model learned from ${model.pairs.toLocaleString()} pairs on ${when(model.at)}. It follows each approval at once, and is rebuilt as they add up.`),
    model && row(button("Redraft the rest", () => api(`POST /projects/${project.id}/drafting`, {}).then(refresh))),
    sources.length === 0
      ? hint(
          `There is nothing to learn from yet. Get terminologies that exist in both ${languages}: your country's ICD-10 and procedure codes, MeSH, Orphanet, `,
          "HPO's translations, or the part of SNOMED CT that is translated already. A spreadsheet with a column for each language will do, as will TMX, XLIFF, TBX or Babelon. ",
          "A few thousand pairs give usable drafts. You can also translate without drafts, and train on what you approve.",
        )
      : h("div", {}, h("h3", {}, "It learns from"), h("table", {}, ...sources.map(({ name, pairs }) => h("tr", {}, h("td", {}, name), h("td", {}, pairs.toLocaleString()))))),
    may("reviewer") && sources.length > 0 && h("div", { id: "training" }, h("h3", {}, "Train"), training),
    may("admin") && h("div", { id: "training-files" }, h("h3", {}, "Add training files"), adding),
  );
}
