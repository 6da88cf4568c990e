import { put } from "../board/elements.js";
import { drawMarks, explainBreach } from "../board/marks.js";
import { t } from "../page.js";

/**
 * Explains a fault, and asks whether the table played it so all the same.
 * @param {import("./recorder.js").Table} table
 * @param {import("../board/types.js").Breach} fault
 * @returns {Promise<boolean>}
 */
export function insists({ prompt, ship, book }, fault) {
  put(ship.layers.effects, ...drawMarks(fault));
  return prompt.ask({
    text: t("record-illegal"),
    details: [explainBreach(fault)],
    options: [
      { label: t("record-take-back"), name: "take-back", look: "", value: false },
      book.mayInsist && { label: t("record-insist"), name: "insist", look: "danger", value: true },
    ],
  });
}
