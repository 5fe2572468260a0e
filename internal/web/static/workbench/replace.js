import { marked } from "../diff.js";
import { fill, h, inLanguage } from "../dom.js";
import { card, checkbox, choice, field, form, hint, row } from "../forms.js";
import { batchChoice, batchesOf } from "./batches.js";
import { api, list, refresh, stateBadge, stateName, states } from "./shared.js";
import { tasks } from "./tasks.js";

/** @import {Item, Project, Term} from "./types.js" */

/** @param {Project} project */
export async function replace(project) {
  const preview = h("div", { className: "stack" }, tasks(project.collection));
  const finding = form(
    "Preview",
    async (values) => {
      const replacement = { find: values.find, with: values.with, matchCase: Boolean(values.matchCase), inWords: Boolean(values.inWords) };
      const filter = { batch: Number(values.batch ?? 0), state: values.state || undefined };
      const { changes, more } = await api(`POST /projects/${project.id}/replacement-previews`, { ...replacement, filter });
      fill(preview, card(`Changes: ${changes.length}${more ? ", and more for another round" : ""}`, changes.length > 0 && changeForm(project, replacement, changes)));
    },
    row(field("Find", "find", { required: true, dir: "auto" }), field("Replace with", "with", { dir: "auto" })),
    checkbox("Match case", "matchCase"),
    checkbox("Also inside words", "inWords"),
    row(choice("State", "state", [["", "any"], ...states.map((state) => [state, stateName(state, project)])]), batchChoice(await batchesOf(project))),
  );
  return h("div", { className: "cards" }, card("Find and replace in translations", finding), preview);
}

/**
 * @param {Project} project
 * @param {object} replacement
 * @param {(Item & {after: Term[]})[]} changes
 */
function changeForm(project, replacement, changes) {
  const joined = (/** @type {Term[]} */ terms = []) => terms.map(({ text }) => text).join(" | ");
  const lines = changes.map((change, i) => {
    const [before, after] = [joined(change.translation.terms), joined(change.after)];
    const line = checkbox(change.entry.text, String(i), true);
    line.append(stateBadge(change, project));
    return h("div", {}, line, h("div", inLanguage(project.language), ...marked(before, after, "del")), h("div", inLanguage(project.language), ...marked(after, before, "ins")));
  });
  return form(
    "Replace in the ticked ones",
    (ticked) => {
      const versions = Object.fromEntries(changes.filter((_, i) => ticked[i]).map(({ entry, translation }) => [entry.id, translation.version]));
      return api(`POST /projects/${project.id}/replacements`, { ...replacement, versions }).then(refresh);
    },
    hint("An approved translation needs approval again, as after any edit. The whole replacement can be undone on the Source page."),
    list(lines),
  );
}
