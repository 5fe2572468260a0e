import { marked } from "../diff.js";
import { button, fill, h } from "../dom.js";
import { checkbox, field, form, hint, row } from "../forms.js";
import { Latest } from "../latest.js";
import { timeToNotice } from "./line.js";
import { offerList } from "./offers.js";
import { speakButton } from "./speaking.js";
import { t } from "./words.js";

/**
 * @typedef {{utterance: string, status: keyof typeof verdicts, offers: import("./offers.js").Offer[], topics: string[]}} Question
 * @typedef {{number: number, utterance: string, questions: Question[]}} Proposal
 */

const verdicts = {
  matched: "Tap the sentence if it says what you mean.",
  unsure: "Not sure. Read closely, and tap one only if it says what you mean.",
  rejected: "The phrasebook has no sentence for this. Try other words, or call an interpreter.",
};

/** What the clinician says or types, and the sentences that are proposed for it. */
export class Asking {
  number = 0;
  shown = h("div", { id: "proposal", ariaLive: "polite" });
  status = h("p", { className: "hint", role: "status" });
  submission = h("div");
  /** @type {Proposal | undefined} */
  proposal;

  /** @param {import("./consultation.js").Consultation} c */
  constructor(c) {
    this.c = c;
    this.latest = new Latest(c.line.call);
    const label = t("Or type what you want to say");
    this.field = h("input", { id: "utterance", lang: c.book.language, ariaLabel: label, placeholder: label, autocomplete: "off", spellcheck: false, oninput: () => this.askTyped() });
    this.element = h("div", {}, speakButton(c, this), this.field, this.status, this.shown, this.submission);
  }

  askTyped() {
    return this.field.value.trim() ? this.ask({ text: this.field.value }) : this.clear();
  }

  clear() {
    this.latest.cancel();
    this.proposal = undefined;
    this.shown.textContent = this.status.textContent = this.submission.textContent = "";
  }

  /** Asks again for the same words, since the patient has changed. */
  renew() {
    if (this.proposal) this.ask({ text: this.proposal.utterance });
  }

  /** @param {{text?: string, audio?: string}} utterance */
  async ask(utterance) {
    this.shown.inert = true;
    /** @type {Proposal | undefined} */
    const proposal = await this.latest.call("consultation/proposal", { number: ++this.number, ...utterance }).catch((error) => {
      this.clear();
      throw error;
    });
    if (!proposal) return;
    const { signal } = this.latest;
    const sentences = (/** @type {Proposal | undefined} */ p) => JSON.stringify(p?.questions.map(({ status, offers }) => [status, offers.map(({ sentence }) => sentence)]));
    const isReplaced = this.proposal && sentences(this.proposal) !== sentences(proposal);
    this.proposal = proposal;
    this.status.textContent = "";
    fill(this.shown, ...proposal.questions.map((question) => this.question(question, proposal.number)));
    this.offerSubmission(proposal.utterance);
    if (isReplaced) setTimeout(() => signal.aborted || (this.shown.inert = false), timeToNotice);
    else this.shown.inert = false;
  }

  /**
   * @param {Question} question
   * @param {number} number
   */
  question({ utterance: said, status, offers, topics }, number) {
    const { c } = this;
    const first = status === "matched" ? offers.slice(0, 1) : offers;
    const others = offers.slice(first.length);
    const { interpreter } = c.book.settings;
    const list = offerList(c, first, { said, number });
    list.classList.add(status);
    return h(
      "div",
      {},
      h("p", {}, h("small", {}, t("You said:"), " "), h("q", { lang: c.book.language }, ...(offers[0] ? marked(said, offers[0].sentence) : [said]))),
      h("p", {}, h("strong", {}, t(verdicts[status]))),
      list,
      others.length > 0 && h("details", {}, h("summary", {}, t("Other sentences")), offerList(c, others, { said, number })),
      topics.length > 0 && row(t("Nearest topics:"), ...topics.map((topic) => button(t(topic), () => c.browsing.open(topic)))),
      status === "rejected" && interpreter && h("p", {}, t("Interpreter:"), " ", h("a", { href: `tel:${interpreter.replace(/[^\d+]/g, "")}` }, h("strong", {}, interpreter))),
    );
  }

  /**
   * Takes away what was approved, unless the turn had further questions.
   * @param {string} sentence
   * @param {number} [number] Of the proposal that offered it.
   */
  approved(sentence, number) {
    const { proposal } = this;
    if (!proposal || (number && number !== proposal.number)) return;
    if (number && proposal.questions.length > 1) return;
    this.clear();
    this.field.value = "";
    if (sentence !== proposal.questions[0].offers[0]?.sentence) this.offerSubmission(proposal.utterance, sentence);
  }

  /**
   * @param {string} said
   * @param {string} [meant]
   */
  offerSubmission(said, meant) {
    if (!this.c.book.settings.submissions) return;
    const submitting = form(
      t("Submit"),
      async ({ text, isCorrection }) => {
        await this.c.line.call("consultation/submission", { text, sentence: isCorrection && meant });
        fill(this.submission, hint(t("Sent to the authors.")));
      },
      field(t("Remove anything about the patient: this text is stored."), "text", { value: said, required: true, spellcheck: false }),
      meant && checkbox(`${t("It should have found:")} ${meant}`, "isCorrection", true),
    );
    fill(this.submission, h("details", { id: "submission" }, h("summary", {}, t("Tell the authors that this is missing")), submitting));
  }
}
