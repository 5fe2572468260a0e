import { marked } from "../diff.js";
import { button, fill, h, inLanguage, languageName } from "../dom.js";
import { field, hint, row } from "../forms.js";
import { Latest } from "../latest.js";
import { sentenceAids } from "./sentence.js";
import { api, badge, folded, list, reviewLink, stateName, when } from "./shared.js";

/**
 * @import {Editor} from "./editor.js"
 * @import {Pair, Project, Revision, View} from "./types.js"
 */

/**
 * What stands beside the editor.
 * @param {Project} project
 * @param {View} view
 * @param {Editor} editor
 */
export function aids(project, { entry, parents, languages, matches, glossary }, editor) {
  const [source, target] = [inLanguage(project.from), inLanguage(project.language)];
  /** @type {(title: string, items: Node[]) => Node | false} */
  const part = (title, items) => items.length > 0 && h("div", {}, h("h3", {}, title), list(items));
  const isSentence = project.kind === "phrasebook";
  const described = isSentence ? [] : [entry.fullName, ...(entry.synonyms ?? []), entry.definition].flatMap((text) => (text ? [h("div", source, text)] : []));
  const memory = matches.map((match) =>
    h(
      "div",
      {},
      h("div", source, ...marked(match.source, entry.text)),
      button(match.target, () => editor.take(match.target), { className: "plain", ...target }),
      h("small", {}, `${match.percent}% · ${match.file}`),
    ),
  );
  return [
    h("h2", {}, isSentence ? "The sentence" : "The concept"),
    part("Names and definition", described),
    part("Parents", parents.map((p) => h("div", {}, h("a", { href: reviewLink(project.id, { q: p.id }), ...source }, p.source), p.state === "approved" && h("small", target, p.target)))),
    part("Other languages", languages.map((p) => h("div", {}, h("small", {}, languageName(p.language)), h("div", inLanguage(p.language), p.target)))),
    part("Glossary and style", glossary.map((demand) => h("div", {}, demand))),
    part("Memory", memory),
    ...(isSentence ? sentenceAids(project, entry, editor.on.changed) : []),
    concordance(project),
    historyOf(project, editor),
  ];
}

/** @param {Project} project */
function concordance(project) {
  const [found, latest] = [h("div"), new Latest(api)];
  /** @param {Event} event */
  const oninput = async ({ target }) => {
    const q = /** @type {HTMLInputElement} */ (target).value.trim();
    /** @type {Pair[] | undefined} */
    const pairs = q ? await latest.call(`GET /projects/${project.id}/concordance?${new URLSearchParams({ q })}`) : (latest.cancel(), []);
    const lines = pairs?.map((pair) => h("div", {}, h("div", inLanguage(project.from), pair.source), h("div", inLanguage(project.language), h("strong", {}, pair.target)), h("small", {}, pair.project)));
    if (lines) fill(found, list(lines), q && lines.length === 0 && hint("No approved translation has these words."));
  };
  return h("div", { id: "concordance" }, h("h3", {}, "Concordance"), field("How have these words been translated? (Alt+C)", "", { type: "search", dir: "auto", accessKey: "c", oninput }), found);
}

/**
 * @param {Project} project
 * @param {Editor} editor
 */
function historyOf(project, editor) {
  const versions = h("div");
  const base = editor.view.translation.version;
  const shown = folded("History", versions);
  shown.ontoggle = async () => {
    /** @type {Revision[]} */
    const all = await api(`GET ${editor.path}/history`);
    const lines = all.map(({ version, state, action, author, at, terms = [], comment, origin }) => {
      const restore = () => api(`POST ${editor.path}/restorations`, { version, base }).then(() => editor.discard());
      const what = h(
        "div",
        {},
        h("bdi", {}, terms.map(({ text }) => text).join(" | ")),
        " ",
        badge(stateName(state, project)),
        h("small", {}, [action, author || "the machine", origin, when(at)].filter(Boolean).join(" · ")),
        comment && h("small", { dir: "auto" }, comment),
      );
      return row(what, version !== base && button("Restore", restore, { className: "plain" }));
    });
    fill(versions, lines.length > 0 ? list(lines) : hint("Nobody has worked on it yet."));
  };
  return shown;
}
