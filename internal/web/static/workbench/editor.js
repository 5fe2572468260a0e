import { Refusal } from "../api.js";
import { marked } from "../diff.js";
import { button, fill, h, inLanguage, messageOf } from "../dom.js";
import { hint, row } from "../forms.js";
import { Latest } from "../latest.js";
import { api, badge, entryPath, isOutdated, may, percent, session, stateBadge, stateName } from "./shared.js";
import { TermFields } from "./terms.js";

/** @import {Candidate, Finding, Item, Project, Term, View} from "./types.js" */

/** @type {Map<string, {terms: Term[], comment: string, base: number}>} Edits by their entry's path, until they are saved. */
const unsaved = new Map();
addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

/** @param {Finding} finding */
const isSerious = ({ check }) => ["negation", "side", "number", "unit"].includes(check);

/** The translation of one entry. */
export class Editor {
  checking = new Latest(api);
  findings = h("ul", { id: "findings", ariaLive: "polite" });
  problem = h("div", { role: "alert" });
  /** @type {Set<string>} The findings that have been on the screen. */
  shown = new Set();
  isSaving = false;

  /**
   * @param {Project} project
   * @param {View} view
   * @param {boolean} isSample Then the draft is judged as it was drawn.
   * @param {{saved: (item: Item) => unknown, changed: () => unknown}} on
   */
  constructor(project, view, isSample, on) {
    const { entry, translation, candidates } = view;
    this.project = project;
    this.view = view;
    this.on = on;
    this.path = entryPath(project, entry.id);
    this.proposal = !isSample && (!translation.state || translation.action === "drafted") ? candidates.at(0) : undefined;
    const kept = unsaved.get(this.path);
    this.base = kept?.base ?? translation.version;
    this.comment = h("input", { dir: "auto", name: "comment", autocomplete: "off", value: kept?.comment ?? "", oninput: () => this.edited() });
    this.terms = new TermFields(project, kept?.terms ?? (this.proposal ? [{ text: this.proposal.text }] : (translation.terms ?? [])), () => this.edited());
    this.element = h(
      "div",
      { onbeforeinput: (event) => this.onInput(event), onkeydown: (event) => void (event.repeat && event.key === "Enter" && event.preventDefault()) },
      row(h("small", {}, [entry.id, entry.tag, entry.subset].filter(Boolean).join(" · ")), stateBadge(view, project), entry.retired && badge("retired"), kept && badge("changed, not saved")),
      h("h2", { id: "source", ...inLanguage(project.from) }, entry.text),
      isOutdated(view) && h("p", { className: "notice" }, "The translation was made for: ", ...marked(translation.source ?? "", entry.text, "del")),
      translation.comment && h("p", { className: "notice" }, `${translation.author}: `, h("bdi", {}, translation.comment)),
      this.terms.element,
      this.findings,
      this.problem,
      h("label", {}, "Comment", this.comment),
      this.actions(),
      candidates.length > 0 && h("h3", {}, "Candidates"),
      h("ol", { id: "candidates" }, ...candidates.map((candidate, i) => this.candidate(candidate, i + 1))),
      h("p", { className: "hint keys" }, "Hold Alt (on a Mac, Ctrl and Option) for a button's key. Alt+↓ and Alt+↑ move without saving; Alt+F searches, Alt+Z undoes."),
    );
    this.check();
  }

  focus() {
    this.terms.focus();
  }

  /**
   * Puts a text in the place of the preferred term.
   * @param {string} text
   */
  take(text) {
    this.terms.setPreferred(text);
    this.edited();
  }

  /** @param {InputEvent} event Unlike a key's, it comes from on-screen keyboards too, and not from an input method's Enter. */
  onInput(event) {
    if (event.inputType !== "insertLineBreak" || !(event.target instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    this.save();
  }

  actions() {
    const { translation } = this.view;
    const isOthers = translation.state !== "draft" && Boolean(translation.translator) && translation.translator !== session.user.name;
    const approves = may("reviewer") && (this.project.settings.selfApproval || isOthers);
    /** @type {(label: string, key: string, state?: string) => HTMLElement} */
    const action = (label, key, state) => {
      const made = button(label, () => this.save(state), state ? { accessKey: key.toLowerCase() } : { className: "primary" });
      made.append(h("kbd", { ariaHidden: "true" }, key));
      return made;
    };
    const keep = stateName("keep source", this.project).replace("k", "K");
    return h(
      "div",
      { id: "actions", className: "row" },
      action(approves ? "Approve" : "Accept", "Enter"),
      may("reviewer") && action("Send back", "B", "sent back"),
      action("Ask an expert", "X", "ask an expert"),
      action("Not applicable", "N", "not applicable"),
      this.project.kind === "terminology" && action(keep, "K", "keep source"),
      action("Save as draft", "W", "draft"),
    );
  }

  /**
   * @param {Candidate} candidate
   * @param {number} key
   */
  candidate({ text, confidence, origin, unknown = [], guessed = [], findings = [] }, key) {
    const doubts = [...findings.filter(isSerious).map(({ message }) => message), ...unknown.map((word) => `unknown: ${word}`), ...guessed.map((word) => `guessed: ${word}`)];
    const shown = h("span", {}, h("span", inLanguage(this.project.language), ...marked(text, this.view.candidates[0].text)), h("small", { className: "warning" }, doubts.join(" · ")));
    const made = button(h("kbd", { ariaHidden: "true" }, String(key)), () => this.take(text), { accessKey: String(key) });
    made.append(shown, h("small", {}, `${percent(confidence)} · ${origin}`));
    return h("li", {}, made);
  }

  edited() {
    unsaved.set(this.path, { terms: this.terms.value, comment: this.comment.value, base: this.base });
    return this.check();
  }

  /** @returns {Promise<boolean | undefined>} Whether it found a serious difference that had not been shown; undefined if the terms have changed meanwhile. */
  async check() {
    /** @type {{findings: Finding[], cases: Record<string, string>} | undefined} */
    const verdict = await this.checking.call(`POST ${this.path}/checks`, { terms: this.terms.value });
    if (!verdict) return;
    const describe = (/** @type {Finding} */ { term, check, message }) => `${this.terms.value.length > 1 && term && check !== "not checked" ? `“${term}”, ` : ""}${check}: ${message}`;
    const isNews = verdict.findings.some((finding) => isSerious(finding) && !this.shown.has(describe(finding)));
    this.shown = new Set(verdict.findings.map(describe));
    const lines = new Map(verdict.findings.map((finding) => [describe(finding), isSerious(finding) ? "serious" : finding.check === "not checked" ? "hint" : "doubt"]));
    fill(this.findings, ...[...lines].map(([line, className]) => h("li", { className }, line)));
    this.terms.propose(verdict.cases);
    return isNews;
  }

  /** @param {string} [state] By default as far as the user may take it. */
  async save(state) {
    if (this.isSaving) return;
    this.isSaving = true;
    const { entry, translation, candidates } = this.view;
    const terms = this.terms.value;
    try {
      const isNews = state ? false : await this.check();
      if (isNews !== false) return void fill(this.problem, isNews && h("p", { className: "warning" }, "Read the finding above. Accept again if the translation is right."));
      const origin = candidates.find(({ text }) => text === terms[0]?.text)?.origin;
      const comment = this.comment.value || (state === translation.state ? translation.comment : "");
      const item = await api(`PUT ${this.path}`, { base: this.base, source: entry.text, terms, state, comment, origin, proposed: this.proposal?.text });
      unsaved.delete(this.path);
      await this.on.saved(item);
    } catch (error) {
      fill(this.problem, h("p", { className: "warning" }, messageOf(error)));
      if (error instanceof Refusal && error.status === 409) await this.showConflict();
      if (state === "sent back") this.comment.focus();
    } finally {
      this.isSaving = false;
    }
  }

  async showConflict() {
    /** @type {View} */
    const theirs = await api(`GET ${this.path}`);
    const text = (theirs.translation.terms ?? []).map((term) => term.text).join(" | ");
    const keepMine = () => {
      unsaved.set(this.path, { terms: this.terms.value, comment: this.comment.value, base: theirs.translation.version });
      return this.on.changed();
    };
    this.problem.append(
      h("p", { className: "notice" }, "It now stands as: ", h("bdi", {}, ...marked(text, this.terms.value.map((term) => term.text).join(" "))), " ", stateBadge(theirs, this.project)),
      row(button("Take theirs", () => this.discard()), button("Go on with mine", keepMine)),
      hint("Both versions stay in the history."),
    );
  }

  /** Drops what is not saved, and shows the entry as it is stored. */
  discard() {
    unsaved.delete(this.path);
    return this.on.changed();
  }
}
