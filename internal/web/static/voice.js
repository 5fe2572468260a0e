import { localVoice, synthesis } from "./device-voice.js";
import { byId, Endpoint } from "./page.js";

/**
 * @typedef {{voice: string, media: Blob}} Clip
 * @typedef {{text: string, language: string}} Translation
 */

const player = byId("player", HTMLVideoElement);
const line = byId("voice", HTMLElement);
const replay = byId("replay", HTMLButtonElement);
const fetching = new Endpoint("/api/voice", (clip) => (clip ? load(clip) : speakOnDevice()), speakOnDevice, readClip);

/** @type {Translation | undefined} What the patient's side shows. */
let shown;

/**
 * Lets the patient hear a translation, in the best voice that there is.
 * @param {object} approval The server looks the translation up from this.
 * @param {Translation} translation
 */
export function say(approval, translation) {
  silence();
  shown = translation;
  report("Preparing the voice…");
  fetching.call(approval);
}

/** Stops the sound, and any that is still to come. */
export function silence() {
  shown = undefined;
  fetching.cancel();
  unload();
  if (synthesis) synthesis.onvoiceschanged = null;
  synthesis?.cancel();
  report("");
}

/**
 * @param {string} message
 * @param {() => void} [again] What the button does. Without it there is no button.
 */
function report(message, again) {
  line.textContent = message;
  replay.onclick = again ?? null;
  replay.hidden = !again;
}

/**
 * @param {Response} response
 * @returns {Promise<Clip | undefined>}
 */
async function readClip(response) {
  const voice = response.headers.get("Medtolk-Voice");
  return voice ? { voice: decodeURIComponent(voice), media: await response.blob() } : undefined;
}

/** @param {Clip} clip */
function load({ voice, media }) {
  player.src = URL.createObjectURL(media);
  player.hidden = !media.type.startsWith("video/");
  const play = () => {
    report(`${player.hidden ? "Voice" : "Video"}: ${voice}.`, play);
    player.currentTime = 0;
    player.play().catch(({ name }) => {
      if (name === "NotAllowedError") report("Not played yet: this browser wants you to press the button.", play);
    });
  };
  play();
}

function unload() {
  URL.revokeObjectURL(player.src);
  player.removeAttribute("src");
  player.load();
  player.hidden = true;
}

/** @param {string} [problem] Why a better voice is not heard. */
function speakOnDevice(problem = "") {
  if (!shown) return;
  const again = () => speakOnDevice(problem);
  const voice = localVoice(shown.language);
  if (synthesis) synthesis.onvoiceschanged = voice ? null : again; // voices load late
  if (!voice) return report(`${problem} There is no voice for this language: the patient must read the text.`);
  // An utterance without a voice would get the browser's default, which may be online.
  const utterance = Object.assign(new SpeechSynthesisUtterance(shown.text), { voice, lang: voice.lang });
  const spoken = shown;
  utterance.onerror = ({ error }) => {
    if (shown === spoken && error !== "interrupted" && error !== "canceled") report(`${problem} This device's voice did not speak.`, again);
  };
  report(`${problem} Voice: ${voice.name}, on this device.`, again);
  synthesis?.cancel();
  synthesis?.speak(utterance);
}

player.addEventListener("error", () => {
  unload();
  speakOnDevice("This browser cannot play the recording.");
});
// A device's voice would go on after the page is left.
addEventListener("pagehide", silence);
