import { button, fill, h, inLanguage } from "../dom.js";
import { Answer, picture, showPicked, wordButtons } from "./answers.js";
import { Voice } from "./voice.js";
import { t } from "./words.js";

/**
 * @import {Means, Touch, Word} from "./answers.js"
 * @typedef {{language: string, languages: {tag: string, ownName: string}[], unreviewed?: boolean, notice?: string, turn: number, text: string, answer: string,
 *   options: Word[], always: Word[], labels: Word[]}} View
 */

/** The patient's side. All its words come from the server, which sends only approved ones. */
export class Screen {
  element = h("section", { id: "patient", className: "card", ariaLabel: t("Patient") });
  status = h("p", { id: "heard", role: "status" });
  /** @type {View | undefined} */
  view;
  isLost = false;
  /** Whether another device does the speaking. */
  isQuiet = false;

  /**
   * @param {import("./line.js").Line} line
   * @param {{mute?: () => void, connection?: (isLost: boolean) => void}} [on]
   */
  constructor(line, on = {}) {
    this.line = line;
    this.voice = new Voice(line, () => {
      fill(this.status, picture("🔇"), this.label("There is no sound in this language."));
      on.mute?.();
    });
    /** @param {boolean} isLost */
    const connection = (isLost) => {
      // While nothing can tell us that an approval is withdrawn, nothing is shown.
      if (isLost) this.showOnly("📵", "The connection is lost.");
      this.isLost ||= isLost;
      on.connection?.(isLost);
    };
    line.follow("patient/screen", (view) => this.show(view), connection).then(() => {
      this.showOnly("🔚", "The consultation has ended.");
      this.view = undefined;
    });
  }

  /** @param {string} key */
  label(key) {
    return this.view?.labels.find((word) => word.key === key)?.text ?? "";
  }

  /**
   * @param {string} emoji
   * @param {string} key
   */
  showOnly(emoji, key) {
    this.voice.silence();
    fill(this.element, h("p", { id: "translation", role: "alert" }, picture(emoji), " ", this.label(key) || h("span", { lang: "en" }, key)));
  }

  /** @param {View} view */
  show(view) {
    const before = this.view;
    if (!this.isLost && JSON.stringify(view) === JSON.stringify(before)) return; // an answer may be half given
    [this.view, this.isLost, this.status.textContent] = [view, false, ""];
    if (view.turn !== before?.turn || view.language !== before.language) this.voice.silence();
    Object.assign(this.element, inLanguage(view.language || document.documentElement.lang));
    fill(this.element, ...(view.language ? this.sentence(view) : this.languages(view)), this.status);
    if (view.turn && view.turn !== before?.turn && !this.isQuiet) this.replay();
  }

  replay() {
    if (this.view) this.voice.say({ turn: this.view.turn }, this.view.text, this.view.language);
  }

  /** @param {View} view */
  languages({ languages }) {
    const choices = languages.map(({ tag, ownName }) =>
      h(
        "li",
        inLanguage(tag),
        button(ownName, () => this.line.change("patient/language", { language: tag }), { value: tag }),
        button(picture("🔊"), () => this.voice.say({ language: tag }, ownName, tag), { ariaLabel: `🔊 ${ownName}` }),
      ),
    );
    return [h("p", { id: "translation" }, picture("🌍")), h("ul", { id: "languages", className: "words large" }, ...choices), this.voice.player];
  }

  /** @param {View} view */
  sentence({ language, unreviewed, notice, turn, text, answer, options, always }) {
    /** @type {Means} */
    const means = { language, label: (key) => this.label(key), say: (word) => this.voice.say({ word: word.key }, word.text, language), send: (touch) => this.send(turn, touch) };
    const calls = Object.assign(wordButtons(always, means, ({ key }) => (showPicked(calls, [key]), this.send(turn, { words: [key] }))), { id: "always" });
    const replay = button(picture("🔊"), () => this.replay(), { id: "replay", ariaLabel: this.label("Listen again") || "🔊" });
    return [
      unreviewed && h("p", { className: "notice" }, notice || h("span", { lang: "en", dir: "ltr" }, "No interpreter has checked this translation.")),
      h("div", { id: "sentence" }, h("p", { id: "translation", className: turn ? "" : "hint" }, turn ? text : this.label("Please wait.") || "…"), turn && replay),
      this.voice.player,
      new Answer(answer, options, means).element,
      calls,
    ];
  }

  /**
   * @param {number} turn
   * @param {Touch} touch
   */
  async send(turn, touch) {
    const isSent = await this.line.change("patient/reply", { turn, ...touch }).then(() => true, () => false);
    if (turn !== this.view?.turn) return;
    if (isSent) fill(this.status, "✔ ", this.label("Your answer has been sent."));
    else showPicked(fill(this.status, picture("⚠️")).parentElement ?? this.element, []);
  }
}
