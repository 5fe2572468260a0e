/** Runs only the latest of overlapping calls to its end, so that a slow answer never replaces a newer one. */
export class Latest {
  #current = new AbortController();
  #api;

  /** @param {typeof import("./api.js").api} api */
  constructor(api) {
    this.#api = api;
  }

  /** Aborts when the current call has been cancelled or replaced. */
  get signal() {
    return this.#current.signal;
  }

  cancel() {
    this.#current.abort();
  }

  /**
   * @param {string} route
   * @param {object} [body]
   * @returns {Promise<any>} Undefined if a later call has taken its place.
   */
  async call(route, body) {
    this.cancel();
    const { signal } = (this.#current = new AbortController());
    try {
      const answer = await this.#api(route, body, signal);
      return signal.aborted ? undefined : answer;
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}
