// Back can bring a page out of the browser's memory as it was left, even one marked no-store.
// A page that shows stored things is loaded afresh, unless that would lose what was typed on it.
(() => {
  let hasUnsentTyping = false;
  document.addEventListener("input", ({ target }) => (hasUnsentTyping ||= target.matches("[type=text]")));
  document.addEventListener("submit", () => (hasUnsentTyping = false), { capture: true });
  addEventListener("pageshow", ({ persisted }) => persisted && !hasUnsentTyping && location.reload());
})();
