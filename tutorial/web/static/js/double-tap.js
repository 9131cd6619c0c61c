// The second half of a double tap must not land on whatever has replaced the button.
// When a tapped control goes away, an invisible patch covers its place for the rest of that moment.
(() => {
  const DOUBLE_TAP_MS = 450;
  const patch = Object.assign(document.createElement("div"), { className: "tap-patch" });
  let tap = null;
  let tapped = null;
  let timer = null;

  function cover() {
    const left = tap ? tap.at + DOUBLE_TAP_MS - Date.now() : 0;
    // A link that is still there, such as "next step", is meant to be tapped again and again.
    if (left <= 0 || (tapped?.isConnected && !tapped.hidden) || (tap.link && document.getElementById(tap.link))) return;
    patch.style.translate = `${tap.x}px ${tap.y}px`;
    document.body.append(patch);
    clearTimeout(timer);
    timer = setTimeout(() => patch.remove(), left);
  }

  document.addEventListener(
    "click",
    ({ target, detail, clientX: x, clientY: y }) => {
      const control = target.closest("a, button");
      if (!control || !detail) return; // A key press has no detail.
      tapped = control;
      tap = { at: Date.now(), x, y, link: control.matches("a") ? control.id : "" };
      setTimeout(cover);
    },
    { capture: true },
  );
  document.addEventListener("htmx:afterSwap", cover);
  patch.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays where it is.

  // A tap that loads a page is handed over to that page.
  try {
    tap = JSON.parse(sessionStorage.getItem("tap"));
    addEventListener("pagehide", () => sessionStorage.setItem("tap", JSON.stringify(tap)));
    cover();
  } catch {
    // Storage is blocked along with cookies.
  }
})();
