import { h, messageOf } from "./dom.js";

/** @import {Child, Properties} from "./dom.js" */

/**
 * A form that shows why its action failed, and keeps what was typed.
 * @param {string} label Of its button.
 * @param {(values: Record<string, string>, files: File[]) => unknown} act A string that it returns is shown.
 * @param {...Child} fields
 */
export function form(label, act, ...fields) {
  const submit = h("button", { className: "primary" }, label);
  const outcome = h("p", { role: "status" });
  const made = h("form", {}, ...fields, h("div", { className: "row" }, submit), outcome);
  made.oninput = () => made.classList.add("unsent");
  made.onsubmit = async (event) => {
    event.preventDefault();
    const data = [...new FormData(made)];
    const values = Object.fromEntries(data.flatMap(([name, value]) => (value instanceof File ? [] : [[name, value]])));
    submit.disabled = true;
    outcome.textContent = outcome.className = "";
    try {
      const said = await act(values, data.flatMap(([, value]) => (value instanceof File && value.name ? [value] : [])));
      made.classList.remove("unsent");
      if (typeof said === "string") outcome.textContent = said;
    } catch (error) {
      Object.assign(outcome, { className: "warning", textContent: messageOf(error) });
    }
    submit.disabled = false;
  };
  return made;
}

/**
 * @param {string} label
 * @param {string} name
 * @param {Properties<HTMLInputElement>} [properties]
 */
export function field(label, name, properties = {}) {
  return h("label", {}, label, h("input", { name, autocomplete: "off", ...properties }));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {Properties<HTMLTextAreaElement>} [properties]
 */
export function area(label, name, properties = {}) {
  return h("label", {}, label, h("textarea", { name, rows: 4, dir: "auto", ...properties }));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {boolean} [checked]
 */
export function checkbox(label, name, checked = false) {
  return h("label", { className: "check" }, h("input", { type: "checkbox", name, checked }), label);
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string[][]} options Each value with its text.
 * @param {string} [chosen]
 */
export function choice(label, name, options, chosen = options[0]?.[0]) {
  return h("label", {}, label, h("select", { name }, ...options.map(([value, text = value]) => h("option", { value, selected: value === chosen }, text))));
}

/** @param {...Child} children */
export function row(...children) {
  return h("div", { className: "row" }, ...children);
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export function card(title, ...children) {
  return h("section", { className: "card" }, h("h2", {}, title), ...children);
}

/** @param {...Child} children */
export function hint(...children) {
  return h("p", { className: "hint" }, ...children);
}

/** @param {string} text */
export function lines(text) {
  return text.split("\n").map((line) => line.trim()).filter(Boolean);
}
