// The squad builders of a briefing.

import { limitLoadouts } from "./loadout.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("#briefing"));

limitLoadouts(form);
form.addEventListener("input", () => limitLoadouts(form));
