import { button, fill, h } from "../dom.js";
import { choice, field, row } from "../forms.js";
import { Latest } from "../latest.js";
import { offerButton, offerList } from "./offers.js";
import { t } from "./words.js";

/**
 * @param {import("./consultation.js").Consultation} c
 * @param {string} name
 */
export function domainChoice(c, name) {
  return choice(t("Domain"), name, [["", t("All")], ...c.book.domains.map((domain) => [domain, t(domain)])]);
}

/** The sentences to pick from without speaking: the urgent ones, and all by domain. */
export class Browsing {
  urgent = h("nav", { id: "urgent", ariaLabel: t("Urgent sentences"), tabIndex: 0 });
  shelf = h("div", { id: "shelf", tabIndex: 0 });

  /** @param {import("./consultation.js").Consultation} c */
  constructor(c) {
    this.c = c;
    this.listing = new Latest(c.line.call);
    this.renewing = new Latest(c.line.call);
    const fields = row(field(t("Search"), "words", { type: "search", spellcheck: false }), domainChoice(c, "domain"));
    this.filters = h("form", { onsubmit: (event) => event.preventDefault(), oninput: () => this.list() }, fields);
    this.element = h("details", { id: "browsing", ontoggle: () => this.list() }, h("summary", {}, t("Browse and search")), this.filters, this.shelf);
  }

  /** @param {string} domain */
  open(domain) {
    [this.filters.domain.value, this.filters.words.value, this.element.open] = [domain, "", true];
    return this.list();
  }

  async list() {
    const offers = this.element.open ? await this.listing.call("consultation/sentences", Object.fromEntries(new FormData(this.filters))) : (this.listing.cancel(), []);
    if (offers) fill(this.shelf, offerList(this.c, offers));
  }

  /** Asks again what has an approved translation, since the patient has changed. */
  async renew() {
    /** @type {import("./offers.js").Offer[] | undefined} */
    const offers = await this.renewing.call("consultation/sentences", { urgent: true });
    if (!offers) return;
    const buttons = offers.map((offer) => offerButton(this.c, { ...offer, toParent: false }));
    if (!this.c.patient.language) buttons.forEach((made) => made.querySelector("small")?.remove());
    const unfold = button(t("Urgent"), () => (unfold.ariaExpanded = String(unfold.ariaExpanded !== "true")), { ariaExpanded: "false" });
    this.urgent.onclick = ({ target }) => target === unfold || (unfold.ariaExpanded = "false");
    fill(this.urgent, unfold, ...buttons).hidden = offers.length === 0;
    await this.list();
  }
}
