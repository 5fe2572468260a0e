import { button, fill, h, messageOf } from "../dom.js";
import { accounts } from "./accounts.js";
import { batches } from "./batches.js";
import { collection } from "./collection.js";
import { dashboard } from "./dashboard.js";
import { files } from "./files.js";
import { home } from "./home.js";
import { replace } from "./replace.js";
import { review } from "./review.js";
import { rules } from "./rules.js";
import { settings } from "./settings.js";
import { api, may, session, titleOf } from "./shared.js";

/** @type {[name: string, role: string, show: (project: import("./types.js").Project, query: URLSearchParams) => Promise<Node> | Node][]} */
const tabs = [
  ["Overview", "translator", dashboard],
  ["Review", "translator", review],
  ["Batches", "translator", batches],
  ["Files", "translator", files],
  ["Replace", "translator", replace],
  ["Glossary", "translator", rules],
  ["Settings", "admin", settings],
];

const main = h("main");
const problem = h("p", { id: "problem", role: "alert" });

/**
 * @param {string} id
 * @param {string} tab
 * @param {URLSearchParams} query
 */
async function projectPage(id, tab, query) {
  const project = await api(`GET /projects/${id}`);
  const [current, , show] = tabs.find(([name]) => name.toLowerCase() === tab) ?? tabs[0];
  const links = tabs.map(([name, role]) => may(role) && h("a", { href: `#/projects/${id}/${name.toLowerCase()}`, ariaCurrent: name === current ? "page" : null }, name));
  const source = h("a", { href: `#/collections/${project.collection}` }, "Source");
  return [h("div", { className: "title" }, h("h1", {}, titleOf(project)), h("nav", { ariaLabel: "Project" }, ...links, source)), await show(project, query)];
}

let visits = 0;

async function show() {
  const visit = ++visits;
  const { pathname, searchParams } = new URL(location.hash.slice(1), location.origin);
  const [, page, id, tab] = pathname.split("/");
  problem.textContent = "";
  const content = await (page === "projects" ? projectPage(id, tab, searchParams) : page === "collections" ? collection(Number(id)) : page === "accounts" ? accounts() : home());
  if (visit !== visits) return;
  fill(main, ...content);
  document.title = `${main.querySelector("h1")?.textContent} – medtolk`;
}

async function signOut() {
  await api("DELETE /session");
  location.reload();
}

fill(
  document.body,
  h(
    "header",
    {},
    h("a", { className: "brand", href: "#/" }, "medtolk workbench"),
    h("a", { href: "/" }, "Consultation"),
    h("a", { href: "#/accounts" }, session.hasAccounts ? session.user.name : "Accounts"),
    session.hasAccounts && button("Sign out", signOut, { className: "plain" }),
  ),
  problem,
  main,
);
// Whatever fails outside a form is shown here, until the next click.
addEventListener("unhandledrejection", ({ reason }) => (problem.textContent = messageOf(reason)));
addEventListener("click", () => (problem.textContent = ""), { capture: true });
addEventListener("hashchange", show);
show();
