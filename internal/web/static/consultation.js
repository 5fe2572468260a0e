import { byId, element, Endpoint, warnings } from "./page.js";
import { say, silence } from "./voice.js";

/**
 * @typedef {{sentence: string, answer?: string, urgent?: boolean, differences?: import("./page.js").Finding[]}} Candidate
 * @typedef {{utterance: string, status: keyof typeof verdicts, candidates: Candidate[], also?: Result[]}} Result
 * @typedef {{text: string, meaning: string}} Option
 * @typedef {{text: string, language: string, rightToLeft: boolean, notice: string, answers: Option[], always: Option[]}} Screen
 */

const verdicts = {
  matched: "Approve the sentence if it says what you mean.",
  unsure: "Not sure. Read closely, and approve a sentence only if it says what you mean.",
  rejected: "The phrasebook has no sentence for this. Try other words, or call an interpreter.",
};

const utterance = byId("utterance", HTMLInputElement);
const language = byId("language", HTMLSelectElement);
const variant = byId("variant", HTMLSelectElement);
const verdict = byId("verdict", HTMLElement);
const candidates = byId("candidates", HTMLElement);
const also = byId("also", HTMLElement);
const previous = byId("previous", HTMLElement);
const translation = byId("translation", HTMLElement);
const notice = byId("patient-notice", HTMLElement);
const approvedSentence = byId("approved-sentence", HTMLElement);
const clinician = utterance.lang;

const matching = new Endpoint("/api/match", showResult, showVerdict);
const approving = new Endpoint("/api/approve", showToPatient, showVerdict);

/** @param {string} message */
function showVerdict(message) {
  verdict.textContent = message;
  candidates.replaceChildren();
  also.replaceChildren();
}

/** @param {Result} result */
function showResult(result) {
  showVerdict(verdicts[result.status]);
  fill(candidates, result);
  for (const question of result.also ?? []) {
    const heading = element("h3", {}, "You also said: ", element("q", { lang: clinician }, question.utterance));
    also.append(heading, element("p", {}, verdicts[question.status]), fill(element("ul", {}), question));
  }
}

/**
 * @param {HTMLElement} list
 * @param {Result} result
 */
function fill(list, result) {
  list.className = `proposals ${result.status}`;
  if (result.status !== "rejected") list.append(...result.candidates.map(proposal));
  return list;
}

/** @param {string} sentence What the next words may complete, or the empty string. */
function follow(sentence) {
  previous.textContent = sentence;
  byId("context", HTMLElement).hidden = sentence === "";
}

/** @param {Candidate} candidate */
function proposal({ sentence, answer, urgent, differences }) {
  const approval = { type: /** @type {const} */ ("button"), ariaLabel: `Approve: ${sentence}`, onclick: () => approve(sentence) };
  const unbroken = sentence.replace(" ?", "\u00a0?");
  const marks = element("p", { className: "marks" }, [urgent && "Urgent", answer && `Answer: ${answer}`].filter(Boolean).join(" · "));
  const wording = element("div", {}, element("div", { lang: clinician }, unbroken), marks, ...warnings(differences));
  return element("li", {}, wording, element("button", approval, "Approve"));
}

/** @param {string} sentence The empty string clears the patient's side. */
function approve(sentence) {
  approving.cancel();
  silence();
  showToPatient({ text: "", language: "", rightToLeft: false, notice: "", answers: [], always: [] });
  approvedSentence.textContent = sentence;
  if (sentence) approving.call(currentApproval());
}

function currentApproval() {
  return { clinician, sentence: approvedSentence.textContent, language: language.value, variant: variant.value };
}

/** @param {Screen} screen */
function showToPatient(screen) {
  const script = { lang: screen.language, dir: screen.rightToLeft ? "rtl" : "ltr" };
  Object.assign(translation, script, { textContent: screen.text });
  Object.assign(notice, script, { textContent: screen.notice });
  for (const list of /** @type {const} */ (["answers", "always"])) {
    const options = screen[list].map(({ text, meaning }) => element("li", {}, text, element("small", { lang: clinician, dir: "ltr" }, meaning)));
    Object.assign(byId(list, HTMLElement), script).replaceChildren(...options);
  }
  byId("waiting", HTMLElement).hidden = screen.text !== "";
  byId("approved", HTMLElement).hidden = screen.text === "";
  if (!screen.text) return;
  follow(approvedSentence.textContent ?? "");
  say(currentApproval(), screen);
  byId("patient", HTMLElement).scrollIntoView({ block: "nearest" });
}

// A proposal or a translation of earlier words must not stand beside new ones.
function match() {
  matching.cancel();
  approve("");
  showVerdict("");
  if (utterance.value.trim()) matching.call({ clinician, utterance: utterance.value, previous: previous.textContent });
}

utterance.addEventListener("input", match);
byId("ask", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  match();
});
byId("forget", HTMLElement).addEventListener("click", () => {
  follow("");
  utterance.focus();
  match();
});
byId("sentences", HTMLElement).addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  utterance.value = target.textContent ?? "";
  utterance.focus();
  match();
});
for (const setting of [language, variant]) {
  setting.addEventListener("change", () => approve(approvedSentence.textContent ?? ""));
}
