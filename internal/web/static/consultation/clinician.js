import { api, pause, Refusal } from "../api.js";
import { button, fill, h, messageOf } from "../dom.js";
import { hint } from "../forms.js";
import { signedIn } from "../sign-in.js";
import { Consultation } from "./consultation.js";
import { codeOfLink, Line } from "./line.js";
import { modelsCard } from "./models.js";
import { demoNotice } from "./summary.js";
import { speak, t } from "./words.js";

const trouble = h("p", { id: "trouble", role: "alert" });
const lost = "The connection is lost. Trying again…";

/** @param {unknown} error */
function explain(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  const isSilence = error instanceof Refusal && error.status === 0;
  trouble.textContent = isSilence ? t(lost) : error instanceof Refusal ? `${t("That did not work:")} ${messageOf(error)}` : messageOf(error);
}

/** The phrasebook that the address names, or else one in the browser's language. */
async function choose() {
  /** @type {{phrasebooks: {id: number, name: string, language: string}[], unreviewed: boolean, idleSeconds: number}} */
  const site = await api("GET /phrasebooks");
  const named = Number(new URLSearchParams(location.search).get("phrasebook"));
  const chosen = site.phrasebooks.find(({ id }) => id === named) ?? site.phrasebooks.find(({ language }) => navigator.language.startsWith(language)) ?? site.phrasebooks.at(0);
  return { ...site, chosen };
}

/**
 * Runs one consultation to its end.
 * @param {boolean} followsOne
 */
async function consult(followsOne) {
  const { user } = await signedIn(t);
  const { phrasebooks, chosen, unreviewed, idleSeconds } = await choose();
  const header = h("header", {}, h("h1", { className: "brand" }, "medtolk"));
  if (chosen) speak(chosen.language);
  if (user.role !== "clinician") header.append(h("a", { href: "/workbench" }, t("Workbench")));
  const book = chosen && (await api(`GET /phrasebooks/${chosen.id}`));
  if (!book?.languages.length) {
    fill(document.body, header, trouble, h("main", {}, chosen && unreviewed ? h("progress", { ariaLabel: t("Phrasebook") }) : hint(t("There is no phrasebook with translations yet. An admin adds one in the workbench."))));
    return pause(chosen && unreviewed ? 100 : 3000).then(() => false);
  }
  const line = new Line((await api(`POST /phrasebooks/${book.id}/consultations`)).token);
  let idle = 0;
  // The server erases an idle consultation, but this page must do so too when it cannot hear of that.
  const activity = () => (clearTimeout(idle), (idle = setTimeout(() => line.end(), 1000 * idleSeconds)));
  const connection = (/** @type {boolean} */ isLost) => (isLost || trouble.textContent === t(lost)) && (trouble.textContent = isLost ? t(lost) : "");
  const c = new Consultation(line, book, unreviewed, { connection, activity });
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, activity, { signal: line.signal });
  addEventListener("pagehide", () => line.end(), { signal: line.signal });

  const books = h("select", { ariaLabel: t("Phrasebook") }, ...phrasebooks.map(({ id, name }) => h("option", { value: String(id), selected: id === book.id }, name)));
  books.onchange = () => location.assign(`?phrasebook=${books.value}`);
  header.append(...(phrasebooks.length > 1 ? [books] : []), button(t("End and erase"), () => line.end(), { id: "end" }));
  const notices = [unreviewed && h("p", { className: "notice" }, t(demoNotice)), followsOne && h("p", { className: "hint", role: "status" }, t("The last consultation has been erased."))];
  fill(document.body, header, h("div", { id: "top" }, trouble, c.browsing.urgent), h("main", {}, ...notices, ...c.elements, user.role === "admin" && modelsCard(c)));
  await new Promise((resolve) => line.signal.addEventListener("abort", resolve));
  clearTimeout(idle);
  fill(document.body, trouble);
  return true;
}

speak(navigator.language);
addEventListener("unhandledrejection", ({ reason }) => explain(reason));
addEventListener("pointerdown", () => trouble.textContent === t(lost) || (trouble.textContent = ""));
const code = codeOfLink();
if (code) await api("POST /session/device", { token: code }).catch(() => (trouble.textContent = t("This code has been used, or has expired. Ask for a new one.")));
for (let followsOne = false; ; ) {
  try {
    document.body.append(trouble);
    followsOne = await consult(followsOne);
  } catch (error) {
    explain(error);
    await pause(1000);
  }
}
