import { h } from "../dom.js";
import { Microphone } from "../microphone.js";
import { t } from "./words.js";

const longestTurn = 30_000;

/** @type {Record<string, string>} By the name of the browser's error. */
const refusals = {
  NotAllowedError: "The microphone was refused. Allow it in the browser's settings for this site, or type.",
  SecurityError: "The microphone needs a trusted HTTPS address. Ask your admin, or type.",
};

/**
 * @param {Blob} wav
 * @returns {Promise<string>}
 */
function inBase64(wav) {
  const reader = new FileReader();
  reader.readAsDataURL(wav);
  return new Promise((resolve) => (reader.onload = () => resolve(String(reader.result).split(",")[1])));
}

/**
 * The button that records for as long as it is held, by a finger or by the space bar.
 * @param {import("./consultation.js").Consultation} c
 * @param {import("./asking.js").Asking} asking
 */
export function speakButton(c, asking) {
  const made = h("button", { id: "speak", type: "button", className: "primary", ariaPressed: "false" }, t("Hold to speak"));
  /** @type {Promise<Microphone> | undefined} It stays open, so that the next turn loses no syllable. */
  let opening;
  /** @type {Microphone | undefined} */
  let recording;
  let [isHeld, limit] = [false, 0];
  c.line.signal.addEventListener("abort", () => opening?.then((microphone) => microphone.close(), () => {}));

  async function press() {
    if (isHeld) return;
    if (!c.book.models[0].present) return void (asking.status.textContent = t("There is no speech model on the server yet. Type instead."));
    isHeld = true;
    try {
      const microphone = await (opening ??= Microphone.open());
      if (!isHeld) return void (asking.status.textContent = t("The microphone is ready. Hold the button while you speak."));
      c.screen.voice.silence();
      asking.clear();
      asking.field.value = "";
      await (recording = microphone).start();
      if (recording) Object.assign(made, { ariaPressed: "true", textContent: t("Listening… release to finish") });
      limit = setTimeout(release, longestTurn);
    } catch (error) {
      [opening, isHeld] = [undefined, false];
      asking.status.textContent = t(refusals[/** @type {Error} */ (error).name] ?? "No microphone answers. Check that one is connected and free, or type.");
    }
  }

  async function release() {
    const wav = recording?.stop();
    [recording, isHeld] = [undefined, false];
    clearTimeout(limit);
    Object.assign(made, { ariaPressed: "false", textContent: t("Hold to speak") });
    if (!wav) return;
    asking.status.textContent = t("Working out what you said…");
    await asking.ask({ audio: await inBase64(wav) });
  }

  made.onpointerdown = (event) => (made.setPointerCapture(event.pointerId), press());
  made.onkeydown = ({ key, repeat }) => void (key === " " && !repeat && press());
  made.onpointerup = made.onpointercancel = made.onkeyup = made.onblur = release;
  made.oncontextmenu = (event) => event.preventDefault();
  return made;
}
