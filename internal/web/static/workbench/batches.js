import { button, h } from "../dom.js";
import { area, card, choice, field, form, hint, row } from "../forms.js";
import { progress } from "./dashboard.js";
import { api, folded, list, may, refresh, reviewLink, roles, stateName, states } from "./shared.js";
import { tasks } from "./tasks.js";

/** @import {Batch, Project, Tally} from "./types.js" */

/**
 * @param {Batch[]} all
 * @param {string} [chosen]
 */
export function batchChoice(all, chosen) {
  return all.length > 0 && choice("Batch", "batch", [["", "all entries"], ...all.map(({ id, name }) => [String(id), name])], chosen);
}

/**
 * @param {Project} project
 * @returns {Promise<Batch[]>}
 */
export async function batchesOf(project) {
  return (await api("GET /collections")).batches.filter((/** @type {Batch} */ batch) => batch.project === project.id);
}

/** @param {Project} project */
export async function batches(project) {
  const path = `/projects/${project.id}`;
  /** @type {[(Batch & {tallies: Tally[]})[], import("../sign-in.js").User[]]} */
  const [all, users] = await Promise.all([api(`GET ${path}/batches`), api("GET /users")]);
  /** @param {Partial<Batch>} batch */
  const assignment = (batch) => [
    field("Name", "name", { required: true, value: batch.name ?? "" }),
    users.length > 0 &&
      row(
        .../** @type {const} */ (["translator", "reviewer"]).map((role) => {
          const able = users.filter((user) => !user.disabled && roles.indexOf(user.role) >= roles.indexOf(role));
          return choice(role === "translator" ? "Translator" : "Reviewer", role, [["", "anyone"], ...able.map(({ name }) => [name])], batch[role]);
        }),
      ),
  ];
  const lines = all.map((batch) =>
    h(
      "div",
      {},
      h("a", { href: reviewLink(project.id, { batch: String(batch.id) }) }, h("strong", {}, batch.name)),
      h("small", {}, [batch.translator && `translator: ${batch.translator}`, batch.reviewer && `reviewer: ${batch.reviewer}`].filter(Boolean).join(" · ")),
      progress(batch.tallies),
      h("a", { href: `#${path}/files?batch=${batch.id}` }, "Send out or take back"),
      may("reviewer") && batch.sample && form(`Approve the other ${batch.sample.size - 60} in bulk`, () => api(`POST ${path}/samples/${batch.id}/approval`).then(refresh)),
      may("reviewer") &&
        folded(
          "Change",
          form("Save", (values) => api(`PUT ${path}/batches/${batch.id}`, values).then(refresh), ...assignment(batch)),
          button("Remove the batch; its translations stay", () => api(`DELETE ${path}/batches/${batch.id}`).then(refresh), { className: "plain" }),
        ),
    ),
  );
  const adding = form(
    "Make the batch",
    ({ name, translator, reviewer, under, ids, tag, state, limit }) => {
      const filter = { tag, ...(state === "untranslated" ? { only: state } : { state: state || undefined }) };
      return api(`POST ${path}/batches`, { name, translator, reviewer, under, ids: ids.split(/[\s,;]+/).filter(Boolean), filter, limit: Number(limit) }).then(refresh);
    },
    ...assignment({}),
    row(project.kind === "terminology" && field("Under this concept (id)", "under"), field(project.kind === "phrasebook" ? "Domain" : "Semantic tag or subset", "tag")),
    area("Only these ids", "ids", { rows: 2 }),
    row(choice("State", "state", [["", "any"], ["untranslated"], ...states.map((state) => [state, stateName(state, project)])]), field("At most", "limit", { type: "number", min: "1" })),
  );
  const sampling = form(
    "Draw a sample",
    ({ state, confidence, batch }) => api(`POST ${path}/samples`, { state, confidence: Number(confidence) / 100, batch: Number(batch ?? 0) }).then(refresh),
    hint("Review 60 entries drawn at random. If at most one needs a correction, the rest can be approved at once, except those that a check flags. They are marked, and no model learns from them."),
    row(choice("Of", "state", [["draft", "drafts"], ["translated", "translated entries"]]), field("Lowest confidence, %", "confidence", { type: "number", min: "0", max: "100", value: "90" })),
    batchChoice(all.filter((batch) => !batch.sample)),
  );
  return h(
    "div",
    { className: "cards" },
    h("div", { className: "stack" }, card("Batches", lines.length > 0 ? list(lines) : hint("There are none yet.")), tasks(project.collection)),
    may("reviewer") && h("div", { className: "stack" }, card("New batch", adding), project.kind === "terminology" && card("Approval in bulk", sampling)),
  );
}
