import { api } from "../api.js";
import { button, fill, h } from "../dom.js";
import { hint } from "../forms.js";
import { t } from "./words.js";

/**
 * Offers an admin the pretrained models that are not in use yet, and follows their download and training.
 * @param {import("./consultation.js").Consultation} c
 */
export function modelsCard(c) {
  const card = h("section", { id: "models", className: "card", hidden: true });
  const path = `/phrasebooks/${c.book.id}`;

  async function show() {
    const { models, learned } = Object.assign(c.book, await api(`GET ${path}`));
    /** @type {{kind: string, state: string, progress: number}[]} */
    const tasks = learned ? [] : await api(`GET /tasks?collection=${c.book.id}`);
    const training = tasks.find(({ kind, state }) => kind === "train matching" && ["waiting", "running"].includes(state));
    const lines = c.book.models
      .filter(({ job, present }) => (job === "speech" ? !present : !learned))
      .map(({ job, size, present, fetching, progress, problem }) => {
        const name = t(job === "speech" ? "Speech recognition" : "Matching by meaning");
        const start = () => api(`POST ${path}/downloads`, { job }).then(show);
        if (fetching) return h("label", {}, name, h("progress", { value: progress }));
        if (job === "meaning" && training) return h("label", {}, `${name}: ${t("Training, for about ten minutes")}`, h("progress", { value: training.progress }));
        const action = present ? t("Train") : `${t("Download")}, ${Math.round(size / 1e6)} ${t("MB")}`;
        return h("p", {}, button(`${name}: ${action}`, start, { value: job }), problem && h("span", { className: "warning" }, ` ${problem}`));
      });
    fill(card, h("h2", {}, t("Models")), hint(t("Typing works now. These models are downloaded only if you ask, and then run offline.")), ...lines).hidden = lines.length === 0;
    if (training || models.some((/** @type {{fetching: boolean}} */ { fetching }) => fetching)) setTimeout(() => card.isConnected && show(), 1000);
  }

  show();
  return card;
}
