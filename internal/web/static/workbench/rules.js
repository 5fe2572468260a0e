import { button, fill, h } from "../dom.js";
import { area, card, choice, field, form, hint, lines, row } from "../forms.js";
import { amendments } from "./amendments.js";
import { api, list, may, refresh, upload } from "./shared.js";

/** @import {Amended, Amendment, GlossaryTerm} from "./amendments.js" */

const mostShown = 100;

/** @param {GlossaryTerm} term */
const termLine = ({ source, target, rule }) => `${source || "anything"}${target && ` → ${target}`} (${rule})`;

/** @param {Amended} side */
const linesOf = ({ glossary = [], style = "", wordList = "" }) => [...glossary.map(termLine), ...lines(style), ...lines(wordList)];

/**
 * Takes one change out of the rules, and leaves the later changes of other terms.
 * @param {Amended} now
 * @param {Amendment} amendment
 */
function undone({ glossary = [], style, wordList }, { removed, added }) {
  const touched = new Set([...(removed.glossary ?? []), ...(added.glossary ?? [])].map(termLine));
  return {
    glossary: [...(removed.glossary ?? []), ...glossary.filter((term) => !touched.has(termLine(term)))],
    style: removed.style === added.style ? style : removed.style,
    wordList: removed.wordList === added.wordList ? wordList : removed.wordList,
  };
}

/** @param {import("./types.js").Project} project */
export async function rules(project) {
  const path = `/projects/${project.id}`;
  /** @type {Amended & {version: number}} */
  const stored = await api(`GET ${path}/rules`);
  const { glossary = [] } = stored;
  /** @param {object} changed */
  const save = (changed) => api(`PUT ${path}/rules`, { ...stored, ...changed }).then(refresh);

  const shown = h("div");
  const show = (words = "") => {
    const found = glossary.filter(({ source, target }) => `${source} ${target}`.toLowerCase().includes(words.toLowerCase()));
    const items = found.slice(0, mostShown).map((term) =>
      row(
        h("div", {}, h("bdi", {}, term.source || "anything"), term.target && " → ", h("bdi", {}, term.target), h("small", {}, term.rule)),
        may("reviewer") && button("Remove", () => save({ glossary: glossary.filter((other) => other !== term) }), { className: "plain" }),
      ),
    );
    fill(shown, list(items), found.length > mostShown && hint(`${found.length - mostShown} more: search for them.`));
  };
  show();
  const adding = form(
    "Add",
    (term) => save({ glossary: [term, ...glossary] }),
    row(field("Source", "source", { dir: "auto" }), field("Translation", "target", { dir: "auto" }), choice("Rule", "rule", [["required"], ["forbidden"], ["do not translate"]])),
  );
  const importing = form(
    "Import",
    async (_, files) => api(`POST ${path}/glossary-imports`, { file: (await upload(files))[0] }).then(refresh),
    field("A table with a column for each language, or TBX", "file", { type: "file", required: true }),
  );
  const written = form(
    "Save",
    save,
    area("Style rules, one a line", "style", { rows: 8, value: stored.style ?? "", readOnly: !may("reviewer"), placeholder: "first letter: lower" }),
    area("Words for negation, side, number and unit, if the language has no list built in", "wordList", { value: stored.wordList ?? "", readOnly: !may("reviewer") }),
  );
  const history = await amendments(project, linesOf, may("reviewer") && ((amendment) => save(undone(stored, amendment))));
  const search = field("Search", "", { type: "search", oninput: ({ target }) => show(/** @type {HTMLInputElement} */ (target).value) });
  return h(
    "div",
    { className: "cards" },
    card("Glossary", hint("Drafts follow it, and the checks flag what does not."), may("reviewer") && adding, glossary.length > 0 && h("div", {}, h("h3", {}, `Terms: ${glossary.length}`), search), shown),
    h("div", { className: "stack" }, may("reviewer") && card("Import a glossary", importing), card("Style", written), history),
  );
}
