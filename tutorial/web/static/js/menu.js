// The menu is a plain <details>. This closes it on Escape, and when attention moves elsewhere.
(() => {
  const menu = document.querySelector(".menu");

  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, ({ target }) => menu.contains(target) || (menu.open = false));
  }

  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary").focus();
  });
})();

// A link to this page in another language, deck or rules keeps the anchor, which the server never sees.
for (const type of ["click", "auxclick", "contextmenu"]) {
  document.addEventListener(type, ({ target }) => {
    const link = target.closest("a[data-same-page]");
    if (link) link.hash = location.hash;
  });
}
