/**
 * A figure from the front and from behind. A limb is picked on both sides at once: on a picture, left and right can be read
 * either way, so the side is said in words.
 * @type {[key: string, outline: string][]}
 */
const front = [
  ["Neck", "M44 26h12v12H44z"],
  ["Head", "M50 2a12 14 0 1 0 .01 0z"],
  ["Chest", "M34 38h32q5 0 5 6l-3 22H32l-3-22q0-6 5-6z"],
  ["Upper belly", "M32 66h36v14H32z"],
  ["Lower belly", "M32 80h36l1 14H31z"],
  ["Leg", "M31 94h13l4 14-3 62H35zM69 94H56l-4 14 3 62h10z"],
  ["Private parts", "M40 94h20l-8 15h-4z"],
  ["Arm", "M29 41q-8 2-9 12l-7 42 10 2 8-36zM71 41q8 2 9 12l7 42-10 2-8-36z"],
  ["Hand", "M13 95l10 2q1 16-8 16t-2-18zM87 95l-10 2q-1 16 8 16t2-18z"],
  ["Foot", "M35 170h10v13H26q0-7 9-13zM65 170H55v13h19q0-7-9-13z"],
];
const trunk = ["Chest", "Upper belly", "Lower belly", "Private parts"];
const back = [...front.filter(([key]) => !trunk.includes(key)), ["Back", "M34 38h32q5 0 5 6l-3 22 1 28q-9 18-19 10-10 8-19-10l1-28-3-22q0-6 5-6z"]];
const face = "M44 13h3M53 13h3M45 21q5 4 10 0";
const spine = "M50 42v60";

/**
 * @param {string} name
 * @param {Record<string, string>} attributes
 */
function svg(name, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes)) made.setAttribute(attribute, value);
  return made;
}

export const bodyParts = [...front, ...back].map(([key]) => key);

/**
 * Its parts have their word's key in `data-key`. The same words stand beside it as buttons, for keyboards and screen readers.
 * @param {string[]} keys The words that are offered.
 */
export function bodyMap(keys) {
  const figure = svg("svg", { class: "body", viewBox: "0 0 210 186", "aria-hidden": "true" });
  for (const [parts, feature, x] of /** @type {const} */ ([[front, face, 0], [back, spine, 110]])) {
    const transform = `translate(${x})`;
    figure.append(...parts.map(([key, d]) => svg("path", { d, transform, ...(keys.includes(key) && { "data-key": key }) })), svg("path", { d: feature, transform, class: "feature" }));
  }
  return figure;
}
