import { h } from "../dom.js";
import { localVoice, synthesis } from "./device-voice.js";

/** Plays one thing at a time: a person's recording or the server's voice, and failing those one of the device's own. */
export class Voice {
  player = h("video", { id: "player", playsInline: true, hidden: true });
  #latest = new AbortController();

  /**
   * @param {import("./line.js").Line} line
   * @param {() => void} mute Is called where there is no voice.
   */
  constructor(line, mute) {
    this.line = line;
    this.mute = mute;
    line.signal.addEventListener("abort", () => this.silence());
  }

  /**
   * @param {{turn?: number, word?: string, language?: string}} cue The server looks the words up from this.
   * @param {string} text
   * @param {string} language
   */
  async say(cue, text, language) {
    this.silence();
    const { signal } = this.#latest;
    try {
      /** @type {Blob} */
      const clip = await this.line.call("patient/voice", cue, signal);
      if (signal.aborted) return;
      if (clip.size === 0) return this.sayOnDevice(text, language);
      this.player.onloadedmetadata = () => (this.player.hidden = this.player.videoHeight === 0);
      this.player.src = URL.createObjectURL(clip);
      await this.player.play();
    } catch (error) {
      // After the server's refusal the text may no longer be approved. A browser that wants a tap first gets one on the replay button.
      if (!signal.aborted && error instanceof DOMException && error.name === "NotSupportedError") this.sayOnDevice(text, language);
    }
  }

  /**
   * @param {string} text
   * @param {string} language
   */
  sayOnDevice(text, language) {
    const voice = localVoice(language);
    // An utterance without a voice would get the browser's default, which may be online.
    if (voice) synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, onerror: (/** @type {SpeechSynthesisErrorEvent} */ { error }) => ["interrupted", "canceled"].includes(error) || this.mute() }));
    else this.mute();
  }

  /** Stops the sound, and any that is still to come. */
  silence() {
    this.#latest.abort();
    this.#latest = new AbortController();
    URL.revokeObjectURL(this.player.src);
    this.player.removeAttribute("src");
    this.player.load();
    this.player.hidden = true;
    synthesis?.cancel();
  }
}
