// A fault, on the board and in words.

import { html, svg } from "./elements.js";
import { centreOf, cornerOf, edgeOf, polyline } from "./geometry.js";

/** @typedef {import("./types.js").Breach} Breach */

/** @param {Breach} breach */
export function drawMarks({ marks = [] }) {
  const [actor, target] = ["actor", "target"].map((role) => marks.find((mark) => mark.role === role));
  const aim = actor && target && svg("polyline", { class: "aim", points: polyline([actor, target].map((mark) => centreOf(mark.square))) });
  return [
    aim,
    ...marks.map(({ role, square, edge }) =>
      edge ? svg("polyline", { class: "wrong", points: polyline(edgeOf(square, edge)) }) : svg("use", { href: `#sq-mark-${role}`, ...cornerOf(square) }),
    ),
  ];
}

/** @param {Breach} breach */
export function explainBreach({ message, rule, rule_title }) {
  const link = html("a", { href: `/rules#${rule}`, target: "_blank" }, rule_title);
  return html("div", { class: "notice bad" }, html("p", {}, message, " ", link));
}
