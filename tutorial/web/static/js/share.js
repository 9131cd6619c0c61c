// Copying, sending and printing. Each button shows only where the browser can do it.
(() => {
  const ABLE = { "button[data-copied]": navigator.clipboard, "button[data-share]": navigator.share, "[data-print]": true };

  function start() {
    for (const [buttons, able] of Object.entries(ABLE)) {
      for (const button of document.querySelectorAll(buttons)) button.hidden = !able;
    }
  }

  document.addEventListener("click", async (event) => {
    if (event.target.matches("[data-print]")) return print();
    const field = event.target.closest(".share-link")?.querySelector("input, textarea");
    const pressed = event.target.closest("[data-share], [data-copied]");
    if (event.target === field) field.select();
    if (!pressed || !navigator.clipboard) return;
    event.preventDefault();
    // A lone link does both jobs: it sends on a phone, and copies elsewhere.
    const sends = field ? pressed.matches("[data-share]") : navigator.share && matchMedia("(pointer: coarse)").matches;
    const text = field?.value ?? pressed.href;
    try {
      if (sends) return await navigator.share(field?.matches("textarea") ? { text } : { url: text });
      await navigator.clipboard.writeText(text);
      (pressed.parentElement.querySelector("[role=status]") ?? pressed).textContent = pressed.dataset.copied;
    } catch (error) {
      // It can still be copied by hand.
      if (field) field.select();
      else if (error.name !== "AbortError") location.assign(text);
    }
  });

  document.addEventListener("htmx:afterSettle", start);
  start();
})();
