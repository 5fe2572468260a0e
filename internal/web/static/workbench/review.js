import { button, fill, h, inLanguage } from "../dom.js";
import { choice, field, hint, row } from "../forms.js";
import { aids } from "./aids.js";
import { batchChoice, batchesOf } from "./batches.js";
import { Editor } from "./editor.js";
import { Latest } from "../latest.js";
import { sentenceForm } from "./sentence.js";
import { api, badge, entryPath, folded, percent, reviewLink, stateBadge, stateName, states } from "./shared.js";

/** @import {Batch, Item, Project, View} from "./types.js" */

/**
 * @param {Project} project
 * @param {URLSearchParams} query
 */
export async function review(project, query) {
  return new Review(project, query, await batchesOf(project)).element;
}

/** The list of entries, and the editor of the one that is picked. */
class Review {
  /** @type {Item[]} */
  items = [];
  at = -1;
  nextPage = "";
  listing = new Latest(api);
  visits = 0;
  list = h("ul", { id: "entries" });
  more = button("More", () => this.load(this.nextPage), { hidden: true });
  work = h("section", { className: "card", ariaLabel: "Editor" });
  side = h("aside", { className: "card", hidden: true });
  notice = h("p", { className: "hint", role: "status" });

  /**
   * @param {Project} project
   * @param {URLSearchParams} query
   * @param {Batch[]} batches
   */
  constructor(project, query, batches) {
    this.project = project;
    this.batches = batches;
    const kinds = [["untranslated"], ["outdated", "made for an older source"], ["bulk", "approved in bulk"], ["new", "new in the release"], ["changed", "changed in the release"], ["retired", "retired in the release"]];
    if (project.kind === "phrasebook") kinds.unshift(["key", "key sentences"]);
    this.filters = h(
      "form",
      { role: "search", onsubmit: (event) => event.preventDefault(), oninput: () => this.load() },
      field("Search", "q", { type: "search", dir: "auto", accessKey: "f", value: query.get("q") ?? "" }),
      row(
        choice("State", "state", [["", "any"], ...states.map((state) => [state, stateName(state, project)])], query.get("state") ?? ""),
        choice("Only", "only", [["", "all"], ...kinds], query.get("only") ?? ""),
        choice("Order", "order", [["surest", "surest first"], ["least sure", "least sure first"]], query.get("order") ?? undefined),
        batchChoice(batches, query.get("batch") ?? ""),
      ),
    );
    const adding = project.kind === "phrasebook" && folded("New sentence", sentenceForm(project, undefined, ({ id }) => (location.hash = reviewLink(project.id, { q: id }))));
    this.element = h("div", { id: "review" }, h("section", { className: "card", ariaLabel: "Entries" }, this.filters, adding, this.list, this.more), this.work, this.side);
    this.element.onkeydown = (event) => this.onKey(event);
    this.load();
  }

  /** @param {KeyboardEvent} event Browsers take some access keys for themselves, such as Alt+1, unless the page does. */
  onKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const control = this.element.querySelector(`[accesskey="${CSS.escape(event.key.toLowerCase())}"]`);
    if (!event.altKey || event.ctrlKey || !(step || control)) return;
    event.preventDefault();
    if (step) this.go(this.at + step);
    else if (control instanceof HTMLButtonElement && !event.repeat && !this.work.inert) control.click();
    else if (control instanceof HTMLInputElement) control.select();
  }

  get query() {
    return Object.fromEntries([...new FormData(this.filters)].flatMap(([name, value]) => (value ? [[name, String(value)]] : [])));
  }

  async load(after = "") {
    const { query } = this;
    this.filters.order.parentElement.hidden = !query.state || Boolean(query.q); // only a list by state has an order to choose
    if (this.element.isConnected) history.replaceState(null, "", reviewLink(this.project.id, query));
    const page = await this.listing.call(`GET /projects/${this.project.id}/entries?${new URLSearchParams({ ...query, after })}`);
    if (!page) return;
    if (!after) [this.items, this.list.textContent] = [[], ""];
    for (const item of page.items) this.list.append(this.line(item, this.items.push(item) - 1));
    this.more.hidden = !(this.nextPage = page.next ?? "");
    if (!after) await this.open(0, !this.filters.contains(document.activeElement));
  }

  /**
   * @param {Item} item
   * @param {number} at
   */
  line(item, at) {
    const { entry, translation } = item;
    const confidence = translation.state === "draft" && translation.confidence && h("span", {}, percent(translation.confidence));
    const details = h("small", {}, h("span", inLanguage(this.project.language), translation.text), confidence, entry.mark && entry.previous && badge(entry.mark), stateBadge(item, this.project));
    return h("li", {}, button(h("span", {}, h("span", inLanguage(this.project.from), entry.text), details), () => this.open(at), { tabIndex: -1, ariaCurrent: String(at === this.at) }));
  }

  /** @param {Item} item */
  update(item) {
    const at = this.items.findIndex(({ entry }) => entry.id === item.entry.id);
    if (at >= 0) this.list.children[at].replaceWith(this.line((this.items[at] = item), at));
    return at;
  }

  /** @param {number} at */
  async go(at) {
    if (at >= this.items.length && this.nextPage) await this.load(this.nextPage);
    await this.open(Math.max(0, Math.min(at, this.items.length)));
  }

  /** @param {number} at */
  async open(at, takesFocus = true) {
    const [visit, item] = [++this.visits, this.items[at]];
    this.work.inert = true; // a second Enter must not reach an entry that nobody has seen
    /** @type {View | undefined} */
    const view = await (item && api(`GET ${entryPath(this.project, item.entry.id)}`).finally(() => (this.work.inert = false)));
    if (visit !== this.visits) return;
    [this.at, this.work.inert, this.side.hidden] = [at, false, !view];
    [...this.list.querySelectorAll("button")].forEach((line, i) => Object.assign(line, { ariaCurrent: String(i === at), tabIndex: i === at ? 0 : -1 }));
    if (!view) return void fill(this.work, hint(this.items.length > 0 ? "That was the last entry of this list." : "No entry fits."), this.notice);
    this.update(view);
    this.list.scrollTop = /** @type {HTMLElement} */ (this.list.children[at]).offsetTop - this.list.offsetTop - this.list.clientHeight / 3;
    const isSample = this.batches.some(({ id, sample }) => sample && String(id) === this.query.batch);
    const editor = new Editor(this.project, view, isSample, { saved: (stored) => this.moveOn(stored), changed: () => this.open(at) });
    fill(this.work, editor.element, this.notice);
    fill(this.side, ...aids(this.project, view, editor));
    if (takesFocus) editor.focus();
  }

  /** @param {Item} item */
  moveOn(item) {
    const { entry, translation } = item;
    const undo = async () => {
      const restored = await api(`POST ${entryPath(this.project, entry.id)}/restorations`, { version: translation.previous ?? 0, base: translation.version });
      this.notice.textContent = "";
      await this.open(Math.max(0, this.update(restored)));
    };
    fill(this.notice, "Saved ", h("bdi", {}, translation.text ?? entry.text), " ", stateBadge(item, this.project), " ", button("Undo", undo, { className: "plain", accessKey: "z" }));
    return this.go(this.update(item) + 1);
  }
}
