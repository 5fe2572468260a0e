import { pause, Refusal } from "../api.js";
import { signingIn } from "../sign-in.js";
import { t } from "./words.js";

const api = signingIn(() => {}, t);

/** A finger that is on its way to a button must not land on the one that replaces it. In milliseconds. */
export const timeToNotice = 400;
const longestChange = 10_000;

/** One consultation's way to the server. Its token lives in this object and nowhere else. */
export class Line {
  #token;
  #open = new AbortController();
  /** @type {Promise<unknown>} */
  #lastChange = Promise.resolve();

  /** @param {string} token */
  constructor(token) {
    this.#token = token;
  }

  /** Aborts when the consultation has ended. */
  get signal() {
    return this.#open.signal;
  }

  close() {
    this.#open.abort();
  }

  /**
   * @param {string} path As in "consultation/approval".
   * @param {object} [request]
   * @param {AbortSignal} [signal]
   */
  call = (path, request = {}, signal = this.signal) => api(`POST /${path}`, { token: this.#token, request }, AbortSignal.any([this.signal, signal]));

  /**
   * Calls after the changes before it have been answered. Sent together, a "no" could overtake the "yes" that corrects it.
   * @param {string} path
   * @param {object} request
   */
  change(path, request) {
    const deadline = AbortSignal.timeout(longestChange); // from the tap, so that an old one never goes out
    const answer = this.#lastChange.then(() => this.call(path, request, deadline));
    this.#lastChange = answer.catch(() => {});
    return answer;
  }

  /** Erases the consultation, even while the page is being left. */
  end() {
    this.close();
    const body = JSON.stringify({ token: this.#token, request: {} });
    return fetch("/api/consultation/end", { method: "POST", keepalive: true, headers: { "Content-Type": "application/json" }, body }).catch(() => {}); // then it expires
  }

  /**
   * Shows each new version of a view, until the consultation ends.
   * @param {string} path
   * @param {(view: any) => void} show
   * @param {(isLost: boolean) => void} connection
   */
  async follow(path, show, connection) {
    for (let version = ""; !this.signal.aborted; ) {
      let view;
      try {
        // The server answers within 25 seconds, and a network that has gone says nothing.
        ({ version, ...view } = await this.call(path, { version }, AbortSignal.timeout(30_000)));
      } catch (error) {
        if (this.signal.aborted || (error instanceof Refusal && [403, 404].includes(error.status))) return this.close();
        version = "";
        connection(true);
        await pause(1000);
        continue;
      }
      if (this.signal.aborted) return;
      connection(false);
      show(view);
    }
  }
}

/** Takes a single-use code out of the address, where it would stay in the history. */
export function codeOfLink() {
  const code = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  return code;
}
