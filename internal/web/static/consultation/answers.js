import { button, h } from "../dom.js";
import { row } from "../forms.js";
import { bodyMap, bodyParts } from "./body-map.js";
import { timeToNotice } from "./line.js";

/**
 * @typedef {{key: string, text: string}} Word
 * @typedef {{words?: string[], number?: string, date?: string}} Touch
 * @typedef {{language: string, say: (word: Word) => void, send: (touch: Touch) => void, label: (key: string) => string}} Means
 */

/** @type {Record<string, string>} By the starter's English. */
const pictures = {
  Yes: "✅",
  No: "❌",
  "I don't know.": "🤷",
  "I don't understand.": "❓",
  "I need an interpreter.": "🗣️",
  "I prefer not to answer.": "🤐",
  "I need help now.": "🆘",
  Minutes: "⏱️",
  Hours: "🕒",
  Days: "🌅",
};
const faces = ["🙂", "🙂", "😐", "😐", "😕", "😕", "😟", "😟", "😣", "😣", "😭"];

/** @param {string} emoji */
export function picture(emoji) {
  return h("span", { className: "picture", ariaHidden: "true" }, emoji);
}

/**
 * A button for each word that has a text or a picture, and beside it one that says it.
 * @param {Word[]} words
 * @param {Means} means
 * @param {(word: Word) => void} pick
 */
export function wordButtons(words, { say, label }, pick) {
  const shown = words.filter(({ key, text }) => text || pictures[key]).map((word) => {
    const { key, text } = word;
    const picking = button(pictures[key] && picture(pictures[key]), () => pick(word), text ? {} : { ariaLabel: key, lang: "en" });
    picking.append(text);
    picking.dataset.key = key;
    return h("li", {}, picking, text && button(picture("🔊"), () => say(word), { ariaLabel: `${label("Listen again")} ${text}` }));
  });
  return h("ul", { className: "words" }, ...shown);
}

/**
 * Marks what is picked in a part of the page.
 * @param {Element} part
 * @param {string[]} keys
 */
export function showPicked(part, keys) {
  for (const option of part.querySelectorAll("[data-key]")) {
    const isPicked = keys.includes(option.getAttribute("data-key") ?? "");
    if (option instanceof HTMLElement) option.ariaPressed = String(isPicked);
    else option.classList.toggle("picked", isPicked);
  }
}

/** The means to answer one sentence. */
export class Answer {
  element = h("div", { id: "answer" });
  /** @type {string[]} */
  picked = [];
  number = "";
  date = "";

  /**
   * @param {string} kind
   * @param {Word[]} options
   * @param {Means} means
   */
  constructor(kind, options, means) {
    this.kind = kind;
    this.options = options;
    this.means = means;
    this.sending = button(picture("➡️"), () => this.send(), { id: "send", className: "primary", disabled: true, ariaLabel: means.label("Send my answer") || "OK" });
    this.sending.append(" ", means.label("Send my answer"));
    const words = wordButtons(options, means, (word) => this.pick(word));
    /** @type {Record<string, () => Node[]>} */
    const parts = {
      "yes/no": () => [Object.assign(words, { className: "words large" })],
      "pick-list": () => [words, this.sending],
      "body map": () => [this.figure(), Object.assign(words, { className: "words small" }), this.sending],
      number: () => [this.keypad(), words, this.sending],
      duration: () => [this.keypad(), words, this.sending],
      "pain scale": () => [this.scale()],
      date: () => [this.calendar(), this.sending],
    };
    this.element.append(...(parts[kind]?.() ?? []));
    this.element.inert = true;
    setTimeout(() => (this.element.inert = false), timeToNotice);
  }

  send() {
    this.means.send({ words: this.picked, number: this.number.replace(/\.$/, "") || undefined, date: this.date || undefined });
  }

  /** @param {Word} word */
  pick({ key }) {
    const takesSeveral = this.kind === "pick-list" || this.kind === "body map";
    this.picked = !takesSeveral ? [key] : this.picked.includes(key) ? this.picked.filter((other) => other !== key) : [...this.picked, key];
    this.update();
    if (this.kind === "yes/no") this.send();
  }

  update() {
    showPicked(this.element, [...this.picked, this.number]);
    const isCount = this.kind === "number" || this.kind === "duration";
    this.sending.disabled = !(isCount ? this.number && (this.picked.length > 0 || this.options.length === 0) : this.date || this.picked.length > 0);
  }

  figure() {
    const figure = bodyMap(this.options.map(({ key }) => key).filter((key) => bodyParts.includes(key)));
    figure.onclick = ({ target }) => {
      const word = this.options.find(({ key }) => key === /** @type {Element} */ (target).getAttribute("data-key"));
      if (word) this.pick(word);
      if (word?.text && this.picked.includes(word.key)) this.means.say(word);
    };
    return figure;
  }

  /** @param {string | number} digits */
  inOwnDigits(digits) {
    return String(digits).replace(/\d/g, (digit) => Number(digit).toLocaleString(this.means.language));
  }

  keypad() {
    const shown = h("output");
    /** @param {string} typed */
    const type = (typed) => {
      if (!/^(\d{1,6}(\.\d{0,3})?)?$/.test(typed)) return;
      shown.value = this.inOwnDigits((this.number = typed));
      this.update();
    };
    const keys = [..."1234567890."].map((key) => button(this.inOwnDigits(key), () => type(this.number + key), { value: key }));
    return h("div", { className: "keypad", dir: "ltr" }, shown, ...keys, button("⌫", () => type(this.number.slice(0, -1))));
  }

  scale() {
    const points = faces.map((face, point) => {
      const made = button(picture(face), () => ((this.number = String(point)), this.update(), this.send()));
      made.append(this.inOwnDigits(point));
      made.dataset.key = String(point);
      return made;
    });
    const ends = Object.entries({ 0: "No pain", 10: "The worst possible pain" }).flatMap(([point, end]) =>
      this.options.filter(({ key, text }) => key === end && text).map((word) => button(`🔊 ${this.inOwnDigits(point)}: ${word.text}`, () => this.means.say(word))),
    );
    return h("div", { className: "scale" }, h("div", { className: "keypad" }, ...points), row(...ends));
  }

  calendar() {
    const year = new Date().getFullYear() + 1;
    const parts = /** @type {const} */ ([["Year", 111, year, -1], ["Month of the year", 12, 1, 1], ["Day", 31, 1, 1]]).map(([key, length, first, step]) => {
      const values = Array.from({ length }, (_, i) => String(first + i * step).padStart(2, "0"));
      const select = h("select", { ariaLabel: key }, h("option"), ...values.map((value) => h("option", { value }, this.inOwnDigits(value))));
      select.onchange = () => {
        const picked = [...parts.map((part) => part.select.value), ""];
        this.date = picked.slice(0, picked.indexOf("")).join("-");
        this.update();
      };
      return { select, label: h("label", {}, this.options.find((word) => word.key === key)?.text, select) };
    });
    return row(...parts.map(({ label }) => label));
  }
}
