/** Some browsers have none. */
export const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

/**
 * Finds a voice of the very language and script that sends nothing away, of the same region if there is one.
 * @param {string} language
 */
export function localVoice(language) {
  const wanted = locale(language);
  const voices = (synthesis?.getVoices() ?? []).filter((voice) => voice.localService === true && locale(voice.lang)?.tongue === wanted?.tongue);
  return wanted && (voices.find((voice) => locale(voice.lang)?.region === wanted.region) ?? voices.at(0));
}

/** @param {string} tag Android writes es_ES, and some voices have no valid tag. */
function locale(tag) {
  try {
    const { language, script, region } = new Intl.Locale(tag.replaceAll("_", "-")).maximize();
    // Only the region tells a Cantonese voice (zh-HK) from a Mandarin one (zh-TW).
    return { tongue: `${language}-${language === "zh" ? region : script}`, region };
  } catch {
    return undefined;
  }
}

// The first question makes the browser start to load them.
synthesis?.getVoices();
