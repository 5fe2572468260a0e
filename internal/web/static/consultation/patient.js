import { api } from "../api.js";
import { fill, h } from "../dom.js";
import { codeOfLink, Line } from "./line.js";
import { Screen } from "./screen.js";
import { speak, t } from "./words.js";

speak(navigator.language);
addEventListener("hashchange", () => location.reload()); // the next consultation's code, opened in the same tab
const main = document.body.appendChild(h("main", { className: "alone" }));
try {
  const line = new Line((await api("POST /patient/pairing", { token: codeOfLink() })).token);
  fill(main, new Screen(line).element);
  addEventListener("pagehide", () => line.close());
} catch {
  fill(main, h("p", { className: "card warning", role: "alert" }, t("This code has been used, or has expired. Ask for a new one.")));
}
