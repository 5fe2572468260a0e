import { button, h } from "../dom.js";
import { card, hint, row } from "../forms.js";
import { api, list, when } from "./shared.js";

/**
 * @typedef {{source: string, target: string, rule: string}} GlossaryTerm
 * @typedef {{glossary?: GlossaryTerm[], style?: string, wordList?: string, settings?: import("./types.js").Project["settings"]}} Amended
 * @typedef {{author: string, at: number, removed: Amended, added: Amended}} Amendment
 */

const mostLines = 5;

/**
 * The card with the history of a project's rules or settings.
 * @param {import("./types.js").Project} project
 * @param {(side: Amended) => string[]} linesOf An amendment that changes none of them is left out.
 * @param {false | ((amendment: Amendment) => unknown)} undo
 */
export async function amendments(project, linesOf, undo) {
  /** @type {Amendment[]} */
  const all = await api(`GET /projects/${project.id}/amendments`);
  const items = all.flatMap((amendment) => {
    const [removed, added] = [new Set(linesOf(amendment.removed)), new Set(linesOf(amendment.added))];
    /** @type {(tag: "del" | "ins", lines: Set<string>) => Node[]} */
    const shown = (tag, lines) => [...lines].map((line) => h("div", {}, h(tag, { dir: "auto" }, line)));
    const lines = [...shown("del", removed.difference(added)), ...shown("ins", added.difference(removed))];
    const by = h("small", {}, `${amendment.author || "medtolk"}, ${when(amendment.at)}`);
    const told = h("div", {}, ...lines.slice(0, mostLines), lines.length > mostLines && hint(`and ${lines.length - mostLines} more`), by);
    return lines.length > 0 ? [row(told, undo && button("Undo", () => undo(amendment), { className: "plain" }))] : [];
  });
  return items.length > 0 && card("History", list(items));
}
