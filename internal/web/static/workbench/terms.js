import { button, fill, h, inLanguage } from "../dom.js";
import { row } from "../forms.js";
import { recordingControls } from "./recording.js";

/** @import {Project, Term} from "./types.js" */

/** The fields of a translation's terms: the preferred one first, and then variants and synonyms. */
export class TermFields {
  rows = h("div");
  /** @type {Map<Term, HTMLOptionElement>} Where each term's proposed case significance is shown. */
  proposals = new Map();

  /**
   * @param {Project} project
   * @param {Term[]} terms
   * @param {() => void} edited
   */
  constructor(project, terms, edited) {
    this.project = project;
    this.edited = edited;
    this.snomed = project.settings.snomed?.module ? project.settings.snomed : undefined;
    this.terms = structuredClone(terms);
    if (!terms[0] || terms[0].role || terms[0].variant) this.terms.unshift({ text: "" });
    /** @type {(label: string, accessKey: string, kind: Partial<Term>) => HTMLElement} */
    const adding = (label, accessKey, kind) => button(label, () => this.add(kind), { className: "plain", accessKey, title: `Alt+${accessKey.toUpperCase()}` });
    this.element = h(
      "div",
      {},
      this.rows,
      row(
        project.kind !== "phrasebook" && adding("Add a synonym", "s", { role: "synonym" }),
        !this.snomed && adding("Add the female variant", "v", { variant: "female" }),
        this.snomed?.translateFullNames && adding("Add the fully specified name", "l", { role: "fsn" }),
      ),
    );
    this.show();
  }

  get value() {
    return this.terms.filter(({ text }) => text.trim());
  }

  focus(at = 0) {
    const field = this.rows.querySelectorAll("textarea")[at];
    field.focus({ preventScroll: true });
    field.setSelectionRange(field.value.length, field.value.length);
  }

  /** @param {string} text */
  setPreferred(text) {
    if (text !== this.terms[0].text) this.terms[0] = { text };
    this.show();
    this.focus();
  }

  /** @param {Record<string, string>} cases By the terms' texts. */
  propose(cases) {
    for (const [{ text }, option] of this.proposals) option.text = `${cases[text.trim()] ?? "case"} (proposed)`;
  }

  /** @param {Partial<Term>} kind */
  add(kind) {
    let at = kind.role === "synonym" ? -1 : this.terms.findIndex(({ role, variant }) => role === kind.role && variant === kind.variant);
    if (at < 0) at = this.terms.push({ text: kind.role === "synonym" ? "" : this.terms[0].text, ...kind }) - 1;
    this.show();
    this.focus(at);
  }

  show() {
    this.proposals.clear();
    fill(this.rows, ...this.terms.map((term, at) => this.row(term, at)));
  }

  /**
   * @param {Term} term
   * @param {number} at
   */
  row(term, at) {
    const isSentence = this.project.kind === "phrasebook";
    const name = term.variant ? "Female variant" : term.role === "fsn" ? "Fully specified name" : term.role ? "Synonym" : isSentence ? "Translation" : "Preferred term";
    const recording = row();
    const showRecording = () => isSentence && fill(recording, ...recordingControls(term, () => (showRecording(), this.edited())));
    const field = h("textarea", { value: term.text, rows: 1, ariaLabel: name, ...inLanguage(this.project.language) });
    field.oninput = () => {
      term.text = field.value;
      if (term.recording && delete term.recording) showRecording(); // it is of the old words
      this.edited();
    };
    showRecording();
    /** @param {() => unknown} change */
    const changing = (change) => () => (change(), this.show(), this.focus(), this.edited());
    const prefer = () => ([this.terms[0], this.terms[at]] = [{ text: term.text, case: term.case }, { text: this.terms[0].text, case: this.terms[0].case, role: "synonym" }]);
    return h(
      "div",
      { className: "term" },
      h("small", { ariaHidden: "true" }, name),
      field,
      ...this.snomedChoices(term),
      term.role === "synonym" && button("Prefer", changing(prefer), { className: "plain" }),
      at > 0 && button("Remove", changing(() => this.terms.splice(at, 1)), { className: "plain" }),
      isSentence && recording,
    );
  }

  /** @param {Term} term */
  snomedChoices(term) {
    if (!this.snomed) return [];
    /** @type {(label: string, options: string[][], value: string | undefined, set: (value: string) => void) => HTMLSelectElement} */
    const select = (ariaLabel, options, chosen, set) => {
      const made = h("select", { ariaLabel, title: ariaLabel }, ...options.map(([value, text]) => h("option", { value, selected: value === (chosen ?? "") }, text)));
      made.onchange = () => (set(made.value), this.edited());
      return made;
    };
    const cases = [["", "case (proposed)"], ["ci", "ci: any case"], ["cI", "cI: first letter free"], ["CS", "CS: as written"]];
    const casing = select("Case significance", cases, term.case, (value) => (term.case = value || undefined));
    this.proposals.set(term, casing.options[0]);
    const { refsets = [] } = this.snomed;
    const byRole = { [refsets[0].id]: term.role === "synonym" ? "acceptable" : "preferred" };
    const dialects = refsets.slice(1).map(({ id, name = id }) =>
      select(`Acceptability in ${name}`, [["", `not in ${name}`], ["acceptable", `acceptable in ${name}`], ["preferred", `preferred in ${name}`]], term.acceptability?.[id], (value) => {
        term.acceptability = Object.fromEntries(Object.entries({ ...(term.acceptability ?? byRole), [id]: value }).filter(([, stated]) => stated));
      }),
    );
    return [casing, ...dialects];
  }
}
