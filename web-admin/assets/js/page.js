// What the server has put in the page for its scripts.

/**
 * A value written by `page.json(name, value)`.
 * @param {string} name
 * @returns {any}
 */
export function data(name) {
  return JSON.parse(document.querySelector(`script[data-name="${name}"]`)?.textContent ?? "null");
}

/** @type {Record<string, string>} */
const words = Object.assign(
  {},
  ...[...document.querySelectorAll('script[data-name="words"]')].map((script) => JSON.parse(script.textContent ?? "")),
);

/**
 * A message written by `page.words(prefix)`.
 * @param {string} id
 * @param {Record<string, string | number>} [variables]
 */
export function t(id, variables = {}) {
  if (!(id in words)) console.error(`no message ${id}`);
  return (words[id] ?? id).replace(/\{\$([\w-]+)\}/g, (_, name) => String(variables[name]));
}
