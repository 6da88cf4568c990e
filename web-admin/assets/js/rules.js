// Searches the rules as the reader types, by asking for the page that the form would give.

import { find } from "./board/elements.js";
import { afterTyping } from "./board/server.js";

const field = find("query", HTMLInputElement);

afterTyping(field, async () => {
  const query = field.value;
  const address = query ? `/rules?${new URLSearchParams({ q: query })}` : "/rules";
  const reply = await fetch(address).catch(() => undefined);
  const page = reply?.ok && new DOMParser().parseFromString(await reply.text(), "text/html");
  const found = page && page.getElementById("found");
  if (!found || query !== field.value) return;
  find("found", HTMLElement).replaceWith(found);
  history.replaceState(null, "", address);
});
