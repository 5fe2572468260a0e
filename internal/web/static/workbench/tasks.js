import { pause } from "../api.js";
import { button, fill, h, messageOf } from "../dom.js";
import { row } from "../forms.js";
import { api, badge, folded, list, refresh, reviewLink, when } from "./shared.js";

/** @import {Task} from "./types.js" */

/** @param {Task} task */
const isOpen = ({ state }) => state === "waiting" || state === "running";

/**
 * Shows a collection's latest tasks, and follows them for as long as it is on the page.
 * @param {number} collection
 */
export function tasks(collection) {
  const shown = h("section", { className: "card", id: "tasks", hidden: true });
  follow(shown, collection);
  return shown;
}

/**
 * @param {HTMLElement} shown
 * @param {number} collection
 */
async function follow(shown, collection) {
  /** @type {Task[]} */
  let before = [];
  for (let patience = 5; shown.isConnected || patience-- > 0; await pause(before.some(isOpen) ? 300 : 2000)) {
    /** @type {Task[]} */
    const all = await api(`GET /tasks?collection=${collection}`).catch(() => before);
    const hasEnded = all.some((task) => !isOpen(task) && before.some((old) => old.id === task.id && isOpen(old)));
    if (hasEnded && shown.isConnected && !document.querySelector("form.unsent")) return refresh();
    if (JSON.stringify(all) !== JSON.stringify(before)) {
      const lines = all.map(line);
      fill(shown, h("h2", {}, "Tasks"), list(lines.slice(0, 3)), lines.length > 3 && folded("Earlier", list(lines.slice(3)))).hidden = all.length === 0;
    }
    before = all;
    if (shown.isConnected) patience = 0;
  }
}

/** @param {Task} task */
function line(task) {
  const { message, counts = {}, warnings = [], breaches = [], file } = task.outcome ?? {};
  return h(
    "div",
    {},
    row(
      h("div", {}, h("strong", {}, task.kind), " ", badge(task.state), h("small", {}, `${task.author || "automatic"}, ${when(task.at)}`)),
      isOpen(task) && button("Cancel", () => api(`DELETE /tasks/${task.id}`), { className: "plain" }),
    ),
    task.state === "running" && h("label", {}, task.stage, h("progress", task.progress ? { value: task.progress } : {})),
    message && h("p", { className: task.state === "failed" ? "warning" : "" }, messageOf(message)),
    h("small", {}, Object.entries(counts).map(([name, count]) => `${name}: ${count.toLocaleString()}`).join(" · ")),
    file && h("a", { href: `/api/tasks/${task.id}/file`, download: "" }, `Download ${file.name}`),
    list(breaches.map(({ id, term, message }) => h("div", {}, h("a", { href: reviewLink(task.project ?? 0, { q: id }) }, term || id), `: ${message}`))),
    warnings.length > 0 && folded(`Warnings: ${warnings.length}`, list(warnings.map((warning) => h("small", {}, warning)))),
  );
}
