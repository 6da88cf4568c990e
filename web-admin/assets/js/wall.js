// Nobody scrolls a projector, so a page that does not fit shows one screenful after another.

const SCREENFUL_MS = 12000;

const turning = setInterval(() => {
  const covered = document.querySelector(".wall-head")?.clientHeight ?? 0;
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  scrollTo({ top: isAtEnd ? 0 : scrollY + 0.8 * (innerHeight - covered) });
}, SCREENFUL_MS);

// Whoever scrolls it is reading it.
for (const sign of ["wheel", "touchstart"]) addEventListener(sign, () => clearInterval(turning), { passive: true });
