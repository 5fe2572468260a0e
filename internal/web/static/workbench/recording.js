import { button, h } from "../dom.js";
import { Microphone } from "../microphone.js";
import { api } from "./shared.js";

/**
 * What plays, makes and removes the recording of a translation.
 * @param {import("./types.js").Term} term
 * @param {() => void} changed
 */
export function recordingControls(term, changed) {
  /** @param {Blob} media */
  const attach = async (media) => {
    const { text } = term;
    const { id } = await api("POST /recordings", media);
    if (term.text === text) term.recording = id;
    changed();
  };
  if (term.recording) {
    const src = `/api/recordings/${term.recording}`;
    const video = h("video", { src, controls: true, ariaLabel: "The recording" });
    video.onloadedmetadata = () => video.videoHeight === 0 && video.replaceWith(h("audio", { src, controls: true, ariaLabel: "The recording" }));
    return [video, button("Remove the recording", () => (delete term.recording, changed()), { className: "plain" })];
  }
  const record = button("Record", async () => {
    const microphone = await Microphone.open();
    await microphone.start();
    const watch = setInterval(() => record.isConnected || stop(), 500); // the microphone must not stay on after the entry is left
    const stop = () => {
      clearInterval(watch);
      const wav = microphone.stop();
      microphone.close();
      return record.isConnected && attach(wav);
    };
    Object.assign(record, { textContent: "Stop", ariaPressed: "true", onclick: stop });
  });
  const file = h("input", { type: "file", accept: "audio/*,video/mp4,video/webm", hidden: true, onchange: () => file.files?.[0] && attach(file.files[0]) });
  return [record, button("Attach audio or a sign-language video", () => file.click(), { className: "plain" }), file];
}
