// A text carried in the fragment of a link, so that sharing it stores nothing on the server.

import { t } from "../page.js";
import { find, html, put } from "./elements.js";

/**
 * @param {Uint8Array<ArrayBuffer> | string} content
 * @param {CompressionStream | DecompressionStream} stream
 */
const through = (content, stream) => new Response(new Blob([content]).stream().pipeThrough(stream));

/** @param {string} text */
export async function pack(text) {
  const bytes = new Uint8Array(await through(text, new CompressionStream("deflate-raw")).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * The text in this page's address, unless there is none or it was cut short on its way.
 * @param {"log" | "map"} [name]
 * @returns {Promise<string | undefined>}
 */
export async function unpack(name = "log") {
  const packed = new URLSearchParams(location.hash.slice(1)).get(name);
  if (!packed) return undefined;
  try {
    const signs = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(signs, (sign) => sign.charCodeAt(0));
    return await through(bytes, new DecompressionStream("deflate-raw")).text();
  } catch {
    document.querySelector("main")?.prepend(html("p", { class: "notice bad", role: "alert" }, t("board-broken-link")));
    return undefined;
  }
}

/**
 * Shows a link ready to be copied.
 * @param {string} address
 */
export function offerLink(address) {
  const field = html("input", { id: "link", readonly: true, value: new URL(address, location.href).href, "aria-label": t("board-link") });
  const copy = html("button", { type: "button", class: "small", "data-copy": "link", "data-copied": t("board-copied") }, t("board-copy"));
  put(find("shared", HTMLElement), html("div", { class: "row" }, html("div", { class: "grow" }, field), copy));
  field.select();
}
