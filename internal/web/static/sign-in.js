import { api, Refusal } from "./api.js";
import { h } from "./dom.js";
import { field, form } from "./forms.js";

/**
 * @typedef {{name: string, role: "clinician" | "translator" | "reviewer" | "admin", disabled: boolean}} User
 * @typedef {{user?: User, hasAccounts: boolean, oidc: boolean}} Session
 */

/**
 * Returns the session, once someone has signed in. The page stays as it is behind the question, so nothing typed is lost.
 * @param {(english: string) => string} [t] Translates.
 * @returns {Promise<Session & {user: User}>}
 */
export async function signedIn(t = (english) => english) {
  const session = await api("GET /session");
  if (session.user) return session;
  const { promise, resolve } = Promise.withResolvers();
  const question = form(
    t("Sign in"),
    async (credentials) => resolve(await api("POST /session", credentials)),
    field(t("Name"), "name", { required: true, autocomplete: "username", autocapitalize: "off" }),
    field(t("Password"), "password", { type: "password", required: true, autocomplete: "current-password" }),
  );
  const dialog = h("dialog", { ariaLabel: t("Sign in"), onclose: () => dialog.showModal() }, h("h2", {}, "medtolk"), question);
  if (session.oidc) dialog.append(h("a", { href: "/oidc/start" }, t("Sign in with your organisation's account")));
  document.body.append(dialog);
  dialog.showModal();
  await promise;
  dialog.remove();
  return api("GET /session");
}

/**
 * Makes a way to the API that asks for the password again if the session has ended.
 * @param {(session: Session) => unknown} renewed
 * @param {(english: string) => string} [t]
 * @returns {typeof api}
 */
export function signingIn(renewed, t) {
  /** @type {Promise<unknown> | undefined} */
  let asking;
  return (...call) =>
    api(...call).catch(async (error) => {
      if (!(error instanceof Refusal && error.status === 401)) throw error;
      await (asking ??= signedIn(t).then(renewed).finally(() => (asking = undefined)));
      return api(...call);
    });
}
