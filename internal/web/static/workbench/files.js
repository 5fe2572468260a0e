import { h } from "../dom.js";
import { card, checkbox, choice, field, form, hint, row } from "../forms.js";
import { batchChoice, batchesOf } from "./batches.js";
import { encodingField } from "./collection.js";
import { api, may, refresh, stateName, states, upload } from "./shared.js";
import { tasks } from "./tasks.js";

/**
 * @param {import("./types.js").Project} project
 * @param {URLSearchParams} query
 */
export async function files(project, query) {
  const path = `/projects/${project.id}`;
  const sending = form(
    "Export",
    ({ format, batch, state, key }) => api(`POST ${path}/exports`, { format, filter: { batch: Number(batch ?? 0), state: state || undefined, only: key && "key" } }).then(refresh),
    row(
      choice("Format", "format", [["xlsx", "Excel"], ["xliff", "XLIFF 1.2"], ["tmx", "TMX"], ["babelon", "Babelon"], ["csv", "CSV"], ["tsv", "TSV"]]),
      batchChoice(await batchesOf(project), query.get("batch") ?? ""),
      choice("State", "state", [["", "any"], ...states.map((state) => [state, stateName(state, project)])]),
    ),
    project.kind === "phrasebook" && checkbox("Only the key sentences and the patient's words", "key"),
    hint("Each translation carries its review state."),
  );
  const taking = form(
    "Import",
    async ({ unstated, encoding }, chosen) => api(`POST ${path}/imports`, { files: await upload(chosen), unstated, encoding }).then(refresh),
    field("Translations of this project's entries: a returned batch, or an existing extension", "files", { type: "file", multiple: true, required: true }),
    choice("Edited drafts, and rows without a review state", "unstated", [
      ["translated", "await approval"],
      ["draft", "are drafts"],
      ...(may("reviewer") ? [["approved", "are approved, unless they say draft"]] : []),
    ], query.has("batch") ? "translated" : "draft"),
    encodingField(),
    hint("An approved translation is never replaced: the file's version goes to the entry's history."),
  );
  const publishing = form(
    "Publish",
    ({ format, date, stage }) => api(`POST ${path}/exports`, { format, stage, date: date || undefined }).then(refresh),
    choice("Format", "format", [["rf2", "RF2 extension"], ["descriptions", "Description Additions and Replacements"], ["fhir", "FHIR supplement, JSON"], ["fhir-xml", "FHIR supplement, XML"]]),
    row(field("Date", "date", { type: "date" }), choice("Stage", "stage", [["PRODUCTION", "production"], ["BETA", "beta"], ["ALPHA", "alpha"]])),
    hint("A release holds approved translations only, and the release rules run first."),
  );
  return h(
    "div",
    { className: "cards" },
    h("div", { className: "stack" }, may("admin") && project.kind === "terminology" && card("Publish", publishing), card("Send out", sending), card("Take back", taking)),
    tasks(project.collection),
  );
}
