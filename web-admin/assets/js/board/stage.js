// The frame that holds the server's picture of a map: zoom, taps, and layers to draw on.

import { find, onPress, svg } from "./elements.js";

/** @typedef {import("./geometry.js").Point} Point */

const ZOOMS = [1, 1.6, 2.4, 3.4];
/** The pixels across the four boards at which a square is some 22 wide. */
const TAPPABLE_SIDE = 600;

export class Stage {
  /** What scripts draw, from the bottom up. They outlive a change of map. */
  layers = { floor: svg("g"), pieces: svg("g"), effects: svg("g", { class: "effects" }), targets: svg("g") };
  #frame = find("stage", HTMLElement);
  #markup = "";
  #zoom = 0;

  /** @param {{ closeUp?: boolean }} [use] whether to start near enough for a finger to hit one square */
  constructor({ closeUp = false } = {}) {
    const side = Math.min(this.#frame.clientWidth, this.#frame.clientHeight);
    if (closeUp) this.#zoomBy(ZOOMS.filter((zoom) => zoom * side < TAPPABLE_SIDE).length);
    onPress("zoom-in", () => this.#zoomBy(1));
    onPress("zoom-out", () => this.#zoomBy(-1));
  }

  get picture() {
    return this.#frame.querySelector("svg");
  }

  /** @param {string} markup an SVG that the server drew */
  show(markup) {
    if (markup === this.#markup) return;
    this.#markup = markup;
    const picture = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
    picture.setAttribute("role", "group");
    picture.append(...Object.values(this.layers));
    this.#frame.replaceChildren(picture);
  }

  /**
   * @param {"click" | "pointermove"} type
   * @param {(point: Point) => unknown} listener
   */
  listen(type, listener) {
    this.#frame.addEventListener(type, (event) => {
      const toScreen = this.picture?.getScreenCTM();
      if (toScreen) listener(new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse()));
    });
  }

  /** @param {Point} point */
  isFloor({ x, y }) {
    const floors = [...this.#frame.querySelectorAll("path[data-floor]")];
    return floors.some((floor) => floor instanceof SVGPathElement && floor.isPointInFill(new DOMPoint(x, y)));
  }

  /**
   * Scrolls a zoomed board, and never the page, until the point is well in view.
   * @param {Point | undefined} point
   */
  bringIntoView(point) {
    const toScreen = this.picture?.getScreenCTM();
    if (!toScreen || !point) return;
    const spot = new DOMPoint(point.x, point.y).matrixTransform(toScreen);
    const box = this.#frame.getBoundingClientRect();
    const [left, top] = [spot.x - box.x - box.width / 2, spot.y - box.y - box.height / 2];
    if (Math.abs(left) > box.width / 3 || Math.abs(top) > box.height / 3) this.#frame.scrollBy({ left, top });
  }

  /** @param {number} steps */
  #zoomBy(steps) {
    const frame = this.#frame;
    const before = ZOOMS[this.#zoom];
    this.#zoom = Math.max(0, Math.min(ZOOMS.length - 1, this.#zoom + steps));
    const growth = ZOOMS[this.#zoom] / before;
    const left = (frame.scrollLeft + frame.clientWidth / 2) * growth - frame.clientWidth / 2;
    const top = (frame.scrollTop + frame.clientHeight / 2) * growth - frame.clientHeight / 2;
    frame.style.setProperty("--zoom", String(ZOOMS[this.#zoom]));
    frame.scrollTo({ left, top, behavior: "instant" });
  }
}
