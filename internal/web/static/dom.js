/** @typedef {Node | string | false | 0 | null | undefined} Child What is falsy is left out. */

/**
 * @template Made
 * @typedef {{[Key in keyof Made]?: Key extends "autocomplete" ? string : Made[Key]}} Properties The full type of that one is too much for the checker.
 */

/**
 * Makes an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Properties<HTMLElementTagNameMap[Tag]>>} [properties]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  return fill(made, ...children);
}

/**
 * Replaces an element's children.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
  return parent;
}

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Partial<HTMLButtonElement>} [properties]
 */
export function button(label, onclick, properties = {}) {
  return h("button", { type: "button", onclick, ...properties }, label);
}

/**
 * @param {string} tag A language.
 * @returns {{lang: string, dir: "rtl" | "ltr"}} The properties of an element whose text is in it.
 */
export function inLanguage(tag) {
  const { script = "" } = new Intl.Locale(tag).maximize();
  return { lang: tag, dir: ["Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm", "Rohg"].includes(script) ? "rtl" : "ltr" };
}

/**
 * @param {string} tag
 * @param {string} [reader] The language to name it in.
 */
export function languageName(tag, reader = "en") {
  return new Intl.DisplayNames(reader, { type: "language" }).of(tag) ?? tag;
}

/** @param {unknown} error */
export function messageOf(error) {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/^[a-z](?=[a-z]*[ ,])/, (letter) => letter.toUpperCase()) + (/[.?!]$/.test(message) ? "" : ".");
}
