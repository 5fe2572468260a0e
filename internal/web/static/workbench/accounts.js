import { fill, h } from "../dom.js";
import { card, checkbox, choice, field, form, hint, row } from "../forms.js";
import { api, badge, folded, list, may, refresh, roles, session } from "./shared.js";

/**
 * @param {string} label
 * @param {string} name
 * @param {boolean} required
 */
const newPassword = (label, name, required) => field(label, name, { type: "password", minLength: 12, autocomplete: "new-password", required });

/** @param {Record<string, string>} values */
async function put({ name, role, password, disabled }) {
  await api(`PUT /users/${encodeURIComponent(name)}`, { role, password, disabled: Boolean(disabled) });
  if (session.hasAccounts) refresh();
  else location.reload();
}

/** @param {string} chosen */
const roleChoice = (chosen) => choice("Role", "role", roles.map((role) => [role]), chosen);

export async function accounts() {
  /** @type {import("../sign-in.js").User[]} */
  const users = may("admin") ? await api("GET /users") : [];
  const lines = users.map(({ name, role, disabled }) => {
    const changing = form("Save", (values) => put({ ...values, name }), row(roleChoice(role), newPassword("New password", "password", false)), checkbox("Disabled", "disabled", disabled));
    return h("div", {}, h("strong", {}, name), " ", badge(disabled ? "disabled" : role), folded("Change", changing));
  });
  const adding = form(
    "Add",
    (values) => {
      if (users.some(({ name }) => name === values.name.trim().toLowerCase())) throw new Error("that name is taken");
      return put(values);
    },
    !session.hasAccounts && hint("There are no accounts, so whoever uses this machine may do everything. Once you add the first, an admin, everyone must sign in."),
    row(field(session.oidc ? "Name, as the identity provider gives it" : "Name", "name", { required: true }), roleChoice(session.hasAccounts ? "translator" : "admin")),
    newPassword(session.oidc ? "Password, unless they sign in through the provider" : "Password, of 12 characters or more", "password", !session.oidc),
  );
  const own = form(
    "Change",
    (values) => api("PUT /session/password", values).then(() => "Changed."),
    row(field("Old password", "old", { type: "password", autocomplete: "current-password", required: true }), newPassword("New password", "new", true)),
  );
  return [
    h("h1", {}, "Accounts"),
    h(
      "div",
      { className: "cards" },
      lines.length > 0 && card("People and devices", list(lines)),
      h("div", { className: "stack" }, may("admin") && card("New account", adding), may("admin") && session.hasAccounts && enrolment(), session.hasAccounts && card("Your password", own)),
    ),
  ];
}

function enrolment() {
  const shown = h("div");
  const enrolling = form(
    "Show its code",
    async (device) => {
      const { url, image } = await api("POST /devices", device);
      fill(shown, h("img", { className: "code", src: image, alt: "The QR code of the link below" }), hint("Scan this with the device within ten minutes, or open ", h("a", { href: url }, url), " on it. It works once."));
    },
    hint("A ward's tablet then opens consultations without a password, and can do nothing else. Disable its account if it is lost."),
    field("The device's name", "name", { required: true, placeholder: "ward-3-tablet" }),
  );
  return card("Enrol a device", enrolling, shown);
}
