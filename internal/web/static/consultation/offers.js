import { marked } from "../diff.js";
import { button, h } from "../dom.js";
import { t } from "./words.js";

/**
 * @import {Consultation} from "./consultation.js"
 * @typedef {{sentence: string, available: boolean, toParent?: boolean, differences?: {check: string, message: string}[]}} Offer
 */

/**
 * A sentence that one tap approves, unless it has no approved translation.
 * @param {Consultation} c
 * @param {Offer} offer
 * @param {{said: string, number: number}} [proposal] That offered it.
 */
export function offerButton(c, { sentence, available, toParent, differences = [] }, proposal) {
  const isEnglish = document.documentElement.lang === "en";
  const warnings = differences.map(({ check, message }) =>
    check === "not checked" ? t("Not checked for negation, side, number and unit") : t(`Check the ${check}`) + (isEnglish ? `: ${message}` : ""),
  );
  if (toParent) warnings.push(t("This is about the parent, not the child"));
  const text = h("span", { lang: c.book.language }, ...(proposal ? marked(sentence, proposal.said) : [sentence]));
  const made = button(text, () => c.approve(sentence, proposal?.number), { disabled: !available });
  made.append(...warnings.map((warning) => h("small", { className: "warning" }, warning)));
  if (!available) made.append(h("small", {}, t(c.patient.language ? "No approved translation in this language" : "Choose the patient's language first")));
  return made;
}

/**
 * @param {Consultation} c
 * @param {Offer[]} offers
 * @param {{said: string, number: number}} [proposal]
 */
export function offerList(c, offers, proposal) {
  return h("ul", { className: "offers" }, ...offers.map((offer) => h("li", {}, offerButton(c, offer, proposal))));
}
