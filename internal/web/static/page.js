/** @typedef {{check: string, message: string}} Finding */

/**
 * Finds an element of the page.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * Makes an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} message */
export function warning(message) {
  return element("div", { className: "warning" }, message);
}

/** @param {Finding[]} [findings] */
export function warnings(findings = []) {
  return findings.map((finding) => warning(`Check the ${finding.check}: ${finding.message}`));
}

/**
 * Calls one endpoint. Only the latest call is answered, so a slow reply never replaces a newer one.
 * @template Answer
 */
export class Endpoint {
  #latest = new AbortController();

  /**
   * @param {string} path
   * @param {(answer: Answer) => void} show
   * @param {(message: string) => void} fail
   * @param {(response: Response) => Promise<Answer>} read
   */
  constructor(path, show, fail, read = (response) => response.json()) {
    this.path = path;
    this.show = show;
    this.fail = fail;
    this.read = read;
  }

  cancel() {
    this.#latest.abort();
  }

  /** @param {object} request */
  async call(request) {
    this.cancel();
    const { signal } = (this.#latest = new AbortController());
    try {
      const headers = { "Content-Type": "application/json" };
      const response = await fetch(this.path, { method: "POST", headers, body: JSON.stringify(request), signal });
      const answer = await (response.ok ? this.read(response) : response.json());
      if (signal.aborted) return;
      if (response.ok) this.show(answer);
      else this.fail(`Refused: ${answer.error}.`);
    } catch {
      if (!signal.aborted) this.fail("medtolk does not answer. Is it still running?");
    }
  }
}
