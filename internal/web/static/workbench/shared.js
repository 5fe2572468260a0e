import { h, languageName } from "../dom.js";
import { signedIn, signingIn } from "../sign-in.js";

/** @import {Item, Project} from "./types.js" */

export const roles = ["clinician", "translator", "reviewer", "admin"];
export const session = await signedIn();

/** @param {string} role */
export function may(role) {
  return roles.indexOf(session.user.role) >= roles.indexOf(role);
}

export const api = signingIn((renewed) => Object.assign(session, renewed));

/** Shows the page again, as the store now has it. */
export function refresh() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/**
 * @param {File[]} files
 * @returns {Promise<number[]>} Their ids.
 */
export function upload(files) {
  return Promise.all(files.map(async (file) => (await api(`POST /uploads?${new URLSearchParams({ name: file.name })}`, file)).id));
}

/**
 * @param {Project} project
 * @param {string} id
 */
export function entryPath(project, id) {
  return `/projects/${project.id}/entries/${encodeURIComponent(id)}`;
}

/**
 * @param {number} project
 * @param {Record<string, string>} query
 */
export function reviewLink(project, query) {
  return `#/projects/${project}/review?${new URLSearchParams(query)}`;
}

/** @param {Project} project */
export function titleOf(project) {
  return `${project.name}: ${languageName(project.language)}`;
}

export const states = ["draft", "translated", "approved", "sent back", "ask an expert", "not applicable", "keep source"];

/**
 * @param {string} state
 * @param {Project} project
 */
export function stateName(state, project) {
  return state === "keep source" ? `keep ${languageName(project.from)}` : state || "untranslated";
}

/** @param {string} text Its first word picks the colour. */
export function badge(text) {
  return h("span", { className: `badge ${text.split(" ")[0]}` }, text);
}

/** @param {Item} item */
export function isOutdated({ entry, translation }) {
  return translation.state !== "" && translation.source !== entry.text;
}

/**
 * @param {Item} item
 * @param {Project} project
 */
export function stateBadge(item, project) {
  const { state, bulk } = item.translation;
  return badge(isOutdated(item) ? "outdated" : stateName(state, project) + (bulk ? " in bulk" : ""));
}

/** @param {number} [seconds] */
export function when(seconds = 0) {
  return new Date(1000 * seconds).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {number} share */
export function percent(share) {
  return `${Math.floor(100 * share)}%`;
}

/** @param {Node[]} items */
export function list(items) {
  return h("ul", { className: "list" }, ...items.map((item) => h("li", {}, item)));
}

/**
 * @param {string} summary
 * @param {...import("../dom.js").Child} children
 */
export function folded(summary, ...children) {
  return h("details", {}, h("summary", {}, summary), ...children);
}
