// Games being recorded, kept in this browser until they are discarded.

import { withStorage } from "../draft.js";

const PREFIX = "starquest-game:";

/** @typedef {{ address: string, log: string, at: number, isSent: boolean }} Draft */

/**
 * @param {string} address the page on which it is recorded
 * @returns {Draft | undefined}
 */
export const load = (address) => withStorage((storage) => JSON.parse(storage.getItem(PREFIX + address) ?? "null")) ?? undefined;

/**
 * @param {string} address
 * @param {string} log
 * @param {boolean} [isSent] it is kept even so, as the answer may be a refusal or never come
 * @returns {boolean} whether it is kept
 */
export function save(address, log, isSent = false) {
  const kept = withStorage((storage) => (storage.setItem(PREFIX + address, JSON.stringify({ address, log, at: Date.now(), isSent })), true));
  return kept ?? false;
}

/** @param {string} address */
export const discard = (address) => withStorage((storage) => storage.removeItem(PREFIX + address));

/**
 * Newest first.
 * @param {string} path
 */
export function under(path) {
  const keys = withStorage(Object.keys) ?? [];
  const drafts = keys.filter((key) => key.startsWith(PREFIX + path)).flatMap((key) => load(key.slice(PREFIX.length)) ?? []);
  return drafts.sort((one, other) => other.at - one.at);
}
