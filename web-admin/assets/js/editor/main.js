// The map editor. The text is the map: a tap edits it, and the server draws it.

import { download, find, html, onPress, put, svg } from "../board/elements.js";
import { SIZE, cornerOf, polyline } from "../board/geometry.js";
import { pack } from "../board/link.js";
import { Queue, afterTyping, ask, explain } from "../board/server.js";
import { Stage } from "../board/stage.js";
import { data, t } from "../page.js";
import { BOARD_SIZE, add, boardsOf, joins } from "./plan.js";
import { toolFor } from "./tools.js";

/**
 * @typedef {object} Drawing
 * @property {string | null} svg
 * @property {{ line: number, message: string }[]} faults
 * @property {string[]} unreachable
 * @property {string[]} warnings
 */

const BOARD = BOARD_SIZE * SIZE;
const MARGIN = 2 * SIZE;
const BLANK = '<svg xmlns="http://www.w3.org/2000/svg"/>';

const stage = new Stage();
const field = find("sqmap", HTMLTextAreaElement);
const toolbox = find("tools", HTMLFormElement);
const queue = new Queue((error) => report("bad", [explain(error)]));
/** @type {string[]} */
const history = [];
let tool = chosenTool();

const toolName = () => String(new FormData(toolbox).get("tool"));
const lines = () => field.value.split("\n").filter((line) => line.trim());
/** @type {(text: string) => Promise<Drawing>} */
const draw = (text) => ask("/map-drawings", text);

function chosenTool() {
  const choice = new FormData(toolbox);
  return toolFor(String(choice.get("tool")), choice.has("aligned"), (point) => stage.isFloor(point));
}

/**
 * @param {string} tone
 * @param {string[]} messages
 */
function report(tone, messages) {
  put(find("findings", HTMLElement), ...messages.map((text) => html("p", { class: `notice ${tone}` }, text)));
}

/** @param {Drawing} drawing */
function show({ svg: picture, faults, unreachable, warnings }) {
  if (picture || !lines().length) stage.show(picture ?? BLANK);
  const crosses = unreachable.map(cornerOf).map(({ x, y }) => `M${x + 12} ${y + 12}l16 16m0-16l-16 16`);
  put(stage.layers.pieces, svg("path", { class: "unreachable", d: crosses.join("") }));
  frame();
  if (!lines().length) report("", [t("editor-empty")]);
  else if (faults.length) report("bad", faults.map(({ line, message }) => t("board-at-line", { line, message })));
  else if (warnings.length) report("warn", warnings);
  else report("good", [t("editor-sound")]);
}

/** While boards are being laid, the picture leaves room for one more each way. */
function frame() {
  const picture = stage.picture;
  if (!picture) return;
  picture.dataset.drawn ??= picture.getAttribute("viewBox") ?? "";
  const laying = toolName().startsWith("board") || !picture.dataset.drawn;
  const corners = boardsOf(lines()).map((board) => board.at);
  const spare = corners.length < 4 ? 2 : 1;
  const places = (/** @type {"column" | "row"} */ axis) =>
    Math.min(4, Math.max(2, ...corners.map((corner) => Math.ceil(corner[axis] / BOARD_SIZE) + spare)));
  const [across, down] = [places("column"), places("row")];
  const room = `${-MARGIN} ${-MARGIN} ${across * BOARD + 2 * MARGIN} ${down * BOARD + 2 * MARGIN}`;
  picture.setAttribute("viewBox", laying ? room : picture.dataset.drawn);
  const slots = Array.from({ length: laying ? across * down : 0 }, (_, slot) => {
    const [x, y] = [(slot % across) * BOARD, Math.floor(slot / across) * BOARD];
    const free = !stage.isFloor({ x: x + BOARD / 2, y: y + BOARD / 2 });
    return free && svg("rect", { class: "slot", x: x + 8, y: y + 8, width: BOARD - 16, height: BOARD - 16, rx: 12 });
  });
  put(stage.layers.floor, ...slots);
}

/**
 * Makes an edit unless it would spoil a sound map. What stood on a lifted board goes with it.
 * @param {(lines: string[]) => string[] | undefined} change
 */
function edit(change) {
  return queue.run(async () => {
    let next = change(lines());
    if (!next) return;
    let drawing = await draw(next.join("\n"));
    if (boardsOf(next).length < boardsOf(lines()).length) {
      const stranded = drawing.faults.map((fault) => fault.line - 1);
      next = boardsOf(next).length ? next.filter((_, line) => !stranded.includes(line)) : [];
      drawing = await draw(next.join("\n"));
    }
    if (next.length && drawing.faults.length) return report("bad", drawing.faults.map((fault) => fault.message));
    history.push(field.value);
    field.value = next.map((line) => `${line}\n`).join("");
    show(drawing);
    offerNextBoard();
  });
}

/** The box has one of each board, so the tool moves on to one that is not laid yet. */
function offerNextBoard() {
  const laid = boardsOf(lines()).map((board) => `board ${board.name}`);
  const unlaid = [...toolbox.querySelectorAll("input")].find(({ value }) => /^board /.test(value) && !laid.includes(value));
  if (laid.includes(toolName())) unlaid?.click();
}

function redraw() {
  return queue.run(async () => show(await draw(field.value)));
}

function explainTool() {
  find("tool-hint", HTMLElement).textContent = t(`editor-hint-${toolName().split(" ")[0]}`);
}

/** @param {import("../board/geometry.js").Point} point */
function outline(point) {
  put(stage.layers.effects, svg("polyline", { class: "outline", points: polyline(tool.outline(point)) }));
}

stage.listen("pointermove", outline);
stage.listen("click", (point) => {
  const tapped = tool;
  edit((current) => tapped.tap(current, point)).then(() => outline(point));
});
toolbox.addEventListener("change", () => {
  tool = chosenTool();
  put(stage.layers.effects);
  explainTool();
  frame();
});
afterTyping(field, redraw);
onPress("wall-joins", () => edit((current) => joins(current).reduce(add, current)));
onPress("example", () => edit(() => data("example").trim().split("\n")));
onPress("ask", async () => open(`/judge/position#map=${await pack(field.value)}`));
onPress("download", () => download("map.sqmap", field.value));
onPress("undo", () => {
  field.value = history.pop() ?? field.value;
  redraw();
});
explainTool();
redraw();
