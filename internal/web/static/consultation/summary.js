import { button, fill, h, inLanguage, languageName } from "../dom.js";
import { hint, row } from "../forms.js";
import { t } from "./words.js";

/**
 * @typedef {{meaning: string, text: string, call?: boolean}} Reply
 * @typedef {{number: number, at: number, sentence: string, translation: string, language: string, toParent?: boolean, answer?: string, replies: Reply[], withdrawn?: boolean}} Turn
 */

export const demoNotice = "Demo: no interpreter has reviewed these translations. Do not use them with patients.";

/**
 * @param {Turn} turn
 * @returns {string[][]} Lines, each in the clinician's language and in the patient's.
 */
function linesOf({ sentence, translation, toParent, answer, replies, withdrawn }) {
  const noted = (/** @type {string} */ text, /** @type {(string | false | undefined)[]} */ ...notes) => [text, ...notes.flatMap((note) => (note ? [`(${t(note)})`] : []))].join(" ");
  const lastAnswer = replies.findLastIndex(({ call }) => !call);
  return [
    ...(sentence ? [[noted(sentence, toParent && "to the parent", withdrawn && "approval withdrawn", Boolean(answer) && replies.length === 0 && "no answer"), translation]] : []),
    ...replies.map(({ meaning, text, call }, i) => [noted(`→ ${meaning}`, !call && i < lastAnswer && "corrected later"), text]),
  ];
}

/**
 * Shows what was said in both languages, to print or to copy into the record.
 * @param {HTMLElement} card
 * @param {Turn[]} turns
 * @param {boolean} isUnreviewed
 */
export function showSummary(card, turns, isUnreviewed) {
  if ((card.hidden = turns.length === 0)) return;
  const { lang } = document.documentElement;
  const languages = [...new Set(turns.flatMap(({ language }) => (language ? [languageName(language, lang)] : [])))].join(", ");
  const started = new Date(1000 * turns[0].at).toLocaleString(lang, { dateStyle: "long", timeStyle: "short" });
  const heading = [`${started}, ${languages}.`, t("Through medtolk's fixed sentences, without an interpreter."), isUnreviewed ? t(demoNotice) : ""].join(" ").trim();
  const copied = h("span", { role: "status" });
  const copy = async () => {
    await navigator.clipboard.writeText([heading, ...turns.flatMap(linesOf).map((sides) => sides.filter(Boolean).join(" | "))].join("\n"));
    copied.textContent = t("Copied.");
  };
  const shown = turns.map((turn) => h("li", {}, ...linesOf(turn).map(([own, theirs]) => h("div", {}, h("span", {}, own), h("span", inLanguage(turn.language || lang), theirs)))));
  fill(card, h("h2", {}, t("Summary")), hint(heading), h("ol", {}, ...shown), row(button(t("Print"), () => print()), button(t("Copy"), copy), copied));
}
