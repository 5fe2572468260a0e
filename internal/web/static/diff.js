import { h } from "./dom.js";

const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

/** @param {string} text */
function words(text) {
  return [...segmenter.segment(text)].map(({ segment, isWordLike }) => ({ segment, key: isWordLike ? segment.toLowerCase().replaceAll("’", "'") : "" }));
}

/**
 * Shows a text with the words marked that are not in the longest run that it shares with another.
 * @param {string} text
 * @param {string} other
 * @param {"mark" | "del" | "ins"} [tag]
 */
export function marked(text, other, tag = "mark") {
  const own = words(text);
  const others = words(other).filter(({ key }) => key);
  const shared = Array.from({ length: own.length + 1 }, () => new Uint16Array(others.length + 1));
  for (let i = own.length - 1; i >= 0; i--) {
    for (let k = others.length - 1; k >= 0; k--) {
      shared[i][k] = own[i].key === others[k].key ? shared[i + 1][k + 1] + 1 : Math.max(shared[i + 1][k], shared[i][k + 1]);
    }
  }
  let k = 0;
  return own.map(({ segment, key }, i) => {
    if (!key) return segment;
    while (k < others.length && key !== others[k].key && shared[i][k + 1] > shared[i + 1][k]) k++;
    if (key !== others[k]?.key) return h(tag, {}, segment);
    k++;
    return segment;
  });
}
