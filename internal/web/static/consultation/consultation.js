import { Refusal } from "../api.js";
import { button, fill, h, languageName } from "../dom.js";
import { checkbox, choice, hint, row } from "../forms.js";
import { Asking } from "./asking.js";
import { Browsing, domainChoice } from "./browsing.js";
import { Screen } from "./screen.js";
import { showSummary } from "./summary.js";
import { t } from "./words.js";

/**
 * @typedef {{id: number, language: string, settings: {interpreter?: string, submissions?: boolean}, domains: string[], learned: boolean,
 *   languages: {tag: string, ownName: string, live: boolean, approved: number, needed: number}[],
 *   models: {job: string, size: number, present: boolean, fetching: boolean, progress: number, problem?: string}[]}} Phrasebook
 * @typedef {{language?: string, female?: boolean, parent?: boolean, domain?: string}} Patient
 * @typedef {{patient: Patient, turns: import("./summary.js").Turn[], showing: boolean, call: string, missing: string[], pairings: number}} Record
 */

const answerKinds = ["yes/no", "number", "duration", "date", "pain scale", "body map"];

/** The page of one consultation. The next patient gets a new one, so nothing can be left over. */
export class Consultation {
  /** @type {Patient} */
  patient = {};
  /** @type {Record | undefined} */
  record;
  turn = h("div", { id: "turn", ariaLive: "polite" });
  muted = h("p", { className: "warning" });
  paired = h("small");
  summary = h("section", { id: "summary", className: "card", hidden: true });
  pairing = h("dialog", { ariaLabel: t("Second device") });

  /**
   * @param {import("./line.js").Line} line
   * @param {Phrasebook} book
   * @param {boolean} isUnreviewed
   * @param {{connection: (isLost: boolean) => void, activity: () => void}} on
   */
  constructor(line, book, isUnreviewed, on) {
    this.line = line;
    this.book = book;
    this.isUnreviewed = isUnreviewed;
    this.on = on;
    this.screen = new Screen(line, { mute: () => (this.muted.textContent = t("There is no voice for this language: the patient must read.")) });
    this.asking = new Asking(this);
    this.browsing = new Browsing(this);
    this.who = this.patientForm();
    const flip = button(t("Flip"), () => (flip.ariaPressed = String(this.screen.element.classList.toggle("flipped"))), { id: "flip", ariaPressed: "false" });
    const tools = row(flip, button(t("Second device"), () => this.pair(), { id: "pair" }), this.paired);
    const own = h("section", { className: "card", ariaLabel: t("Clinician") }, this.who, this.asking.element, this.turn, this.muted, this.browsing.element, tools, this.pairing);
    this.elements = [own, this.screen.element, this.summary];
    this.browsing.renew();
    line.follow("consultation/record", (record) => this.show(record), on.connection);
  }

  patientForm() {
    const reader = document.documentElement.lang;
    const languages = this.book.languages.map(({ tag, live, approved, needed }) => [tag, languageName(tag, reader) + (live ? "" : ` (${t("not live")}, ${approved}/${needed})`)]);
    const made = h(
      "form",
      { id: "who" },
      row(choice(t("Patient's language"), "language", [["", t("The patient picks")], ...languages]), choice(t("Gender"), "female", [["", t("Male")], ["yes", t("Female")]]), domainChoice(this, "domain")),
      checkbox(t("A parent answers for a child"), "parent"),
    );
    this.book.languages.forEach(({ live }, i) => (made.language.options[i + 1].disabled = !live));
    made.onchange = async () => {
      const { language, female, domain, parent } = Object.fromEntries(new FormData(made));
      await this.line.change("consultation/patient", { language, domain, female: Boolean(female), parent: Boolean(parent) }).catch((error) => {
        this.showPatient();
        throw error;
      });
    };
    return made;
  }

  showPatient() {
    const { language = "", female, domain = "", parent = false } = this.patient;
    [this.who.language.value, this.who.female.value, this.who.domain.value, this.who.parent.checked] = [language, female ? "yes" : "", domain, parent];
  }

  /**
   * @param {string} sentence
   * @param {number} [proposal]
   */
  async approve(sentence, proposal) {
    try {
      await this.line.change("consultation/approval", { sentence, proposal });
    } catch (error) {
      this.asking.renew();
      this.browsing.renew();
      if (!(error instanceof Refusal && [409, 422].includes(error.status))) throw error;
      throw new Error(t(error.status === 409 ? "The proposal has changed. Read it again." : "No approved translation in this language"), { cause: error });
    }
    this.muted.textContent = "";
    this.asking.approved(sentence, proposal);
    if (!this.screen.isQuiet) this.screen.element.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  /** @param {Record} record */
  show(record) {
    const before = this.record;
    if (JSON.stringify(record) === JSON.stringify(before)) return;
    this.record = record;
    this.on.activity();
    if (JSON.stringify(record.patient) !== JSON.stringify(this.patient)) {
      this.patient = record.patient;
      this.showPatient();
      this.asking.renew();
      this.browsing.renew();
    }
    if (record.pairings > (before?.pairings ?? 0)) {
      this.pairing.close();
      [this.screen.isQuiet, this.paired.textContent] = [true, t("A second device is paired.")];
    }
    this.showTurn(record);
    showSummary(this.summary, record.turns, this.isUnreviewed);
    const replies = (/** @type {Record | undefined} */ r) => r?.turns.flatMap((turn) => turn.replies).length ?? 0;
    if (replies(record) > replies(before)) this.turn.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  /** @param {Record} record */
  showTurn({ turns, showing, call, missing }) {
    const turn = turns.at(-1);
    if (!turn) return;
    const { answer = "" } = turn;
    const kinds = [...new Set([answer, ...answerKinds, ""])].map((kind) => [kind, t(kind.startsWith("pick-list") ? "pick-list" : kind.replace(/^number .*/, "number") || "nothing")]);
    const answering = choice(t("The patient answers with"), "answer", kinds);
    answering.onchange = ({ target }) => this.line.change("consultation/answer", { turn: turn.number, answer: /** @type {HTMLSelectElement} */ (target).value });
    const reply = turn.replies.findLast((other) => !other.call);
    fill(
      this.turn,
      turn.sentence && h("p", {}, showing && h("small", {}, t("The patient sees:"), " "), h("q", { lang: this.book.language }, turn.sentence)),
      turn.withdrawn && h("p", { className: "warning" }, t("This translation has just lost its approval, and is no longer shown.")),
      reply && h("p", { id: "reply" }, reply.meaning),
      call && h("p", { id: "call", className: "warning" }, call),
      showing && !reply && answering,
      missing.length > 0 && hint(`${t("No approved words, so a picture at most:")} ${missing.join(", ")}`),
    );
  }

  async pair() {
    const { url, image } = await this.line.call("consultation/pairing");
    const text = t("Scan this with the patient's device within two minutes. It works once.");
    fill(this.pairing, h("img", { className: "code", src: image, alt: "QR" }), h("p", {}, text), button(t("Close"), () => this.pairing.close()), h("a", { href: url, target: "_blank" }, url)).showModal();
  }
}
