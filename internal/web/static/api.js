/** The server's refusal, or with status 0 its silence. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * Calls the API.
 * @param {string} route As in "POST /collections".
 * @param {object} [body] A Blob goes as it is, and anything else as JSON.
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>} JSON, or else a Blob.
 */
export async function api(route, body, signal) {
  const [method, path] = route.split(" ");
  const isRaw = body instanceof Blob;
  let response, answer;
  try {
    const headers = { "Content-Type": isRaw ? "application/octet-stream" : "application/json" };
    response = await fetch(`/api${path}`, { method, headers, signal, body: isRaw ? body : JSON.stringify(body) });
    answer = await (response.headers.get("Content-Type")?.includes("json") ? response.json() : response.blob());
  } catch (error) {
    throw signal?.reason?.name === "AbortError" ? error : new Refusal(0, "the server does not answer; check the connection");
  }
  if (response.ok) return answer;
  const [cause] = answer.errors ?? [];
  throw new Refusal(response.status, cause?.location ? `${cause.location.replace("body.", "")}: ${cause.message}` : (answer.detail ?? `the server says ${response.status}`));
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
