import { h } from "../dom.js";
import { area, card, checkbox, field, form, hint, lines, row } from "../forms.js";
import { amendments } from "./amendments.js";
import { api, refresh } from "./shared.js";

/** @import {Amended, Amendment} from "./amendments.js" */

/** @type {Record<string, string>} */
const labels = {
  selfApproval: "A reviewer may approve their own translations",
  namespace: "Namespace",
  module: "Module id",
  refsets: "Language reference sets",
  dependsOn: "International release that it depends on",
  maxLength: "Longest term",
  country: "Country code, for file names",
  product: "Product, for the archive's name",
  translateFullNames: "Fully specified names are translated",
};

/** @param {{id: string, name?: string}[]} refsets */
const refsetLines = (refsets) => refsets.map(({ id, name = "" }) => `${id} ${name}`);

/** @type {(side: Amended) => Record<string, unknown>} */
const flat = ({ settings: { selfApproval, snomed } = {} }) => ({ selfApproval, ...snomed });

/** @param {Amended} side */
function linesOf(side) {
  const given = Object.entries(flat(side)).filter(([, value]) => value);
  return given.map(([name, value]) => (value === true ? labels[name] : `${labels[name]}: ${Array.isArray(value) ? refsetLines(value).join(", ") : value}`));
}

/**
 * Takes one change out of the settings, and leaves the later changes of others.
 * @param {Amended} now
 * @param {Amendment} amendment
 */
function undone(now, { removed, added }) {
  const [before, after] = [flat(removed), flat(added)];
  const changed = Object.keys({ ...before, ...after }).filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]));
  const { selfApproval, ...snomed } = { ...flat(now), ...Object.fromEntries(changed.map((name) => [name, before[name]])) };
  return { selfApproval, snomed };
}

/** @param {import("./types.js").Project} project */
export async function settings(project) {
  const { selfApproval, snomed = {} } = project.settings;
  /** @type {(name: "namespace" | "module" | "country" | "product" | "dependsOn" | "maxLength", placeholder?: string) => Node} */
  const setting = (name, placeholder = "") => field(labels[name], name, { value: String(snomed[name] ?? ""), placeholder });
  const save = (/** @type {object} */ changed) => api(`PUT /projects/${project.id}/settings`, changed).then(refresh);
  const history = await amendments(project, linesOf, (amendment) => save(undone(project, amendment)));
  const editing = form(
    "Save",
    ({ selfApproval, refsets = "", translateFullNames, maxLength, ...texts }) => {
      const named = lines(refsets).map((line) => ({ id: line.split(/[\s|]/)[0], name: line.replace(/^[^\s|]*/, "").replaceAll("|", "").trim() }));
      const changed = { ...texts, refsets: named, translateFullNames: Boolean(translateFullNames), maxLength: Number(maxLength ?? 0) };
      return save({ selfApproval: Boolean(selfApproval), snomed: changed });
    },
    checkbox(labels.selfApproval, "selfApproval", selfApproval),
    project.kind === "terminology" &&
      h(
        "div",
        {},
        h("h3", {}, "SNOMED CT extension"),
        hint("Needed to publish RF2. Importing your existing extension fills these in."),
        row(setting("namespace", "1000052"), setting("module")),
        area(`${labels.refsets}, the main one first: an id and a name on each line`, "refsets", { rows: 2, value: refsetLines(snomed.refsets ?? []).join("\n") }),
        row(setting("dependsOn", "20250701"), setting("maxLength", "255")),
        row(setting("country", "SE"), setting("product")),
        checkbox(labels.translateFullNames, "translateFullNames", snomed.translateFullNames),
      ),
  );
  const confirming = form(
    "This project has the latest release",
    () => api(`DELETE /projects/${project.id}/restored`).then(refresh),
    h("p", { className: "notice" }, "This store came from a backup. If you have published RF2 since, import that release under Files first, so that no id is issued twice."),
  );
  return h("div", { className: "cards" }, card("Settings", editing), project.restored && project.kind === "terminology" && card("After a restore", confirming), history);
}
