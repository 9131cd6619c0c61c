// Loads htmx from its CDN, or from this site if the CDN is missing, altered, blocked or slow.
// A script tag that hangs would hold htmx back, so the CDN is tried with fetch first.
(async () => {
  const PATIENCE_MS = 1500;
  const { cdn, fallback, integrity } = document.currentScript.dataset;

  // Remembered for the tab, so that a dead CDN costs one wait and not one for each page.
  function cdnFailed(now) {
    try {
      if (now) sessionStorage.setItem("cdn-failed", "yes");
      return sessionStorage.getItem("cdn-failed") !== null;
    } catch {
      return false; // Storage is blocked along with cookies.
    }
  }

  async function source() {
    if (!cdn || (fallback && cdnFailed())) return fallback;
    const probe = new AbortController();
    if (fallback) setTimeout(() => probe.abort(), PATIENCE_MS);
    try {
      if ((await fetch(cdn, { integrity, signal: probe.signal })).ok) return cdn;
    } catch {
      cdnFailed(true);
    }
    return fallback;
  }

  // The probe can pass and the script still be blocked, as by an extension that filters scripts alone.
  function load(src) {
    if (!src) return;
    const script = Object.assign(document.createElement("script"), { src, integrity, crossOrigin: "anonymous" });
    script.onerror = () => {
      script.remove();
      if (src !== cdn) return;
      cdnFailed(true);
      load(fallback);
    };
    document.head.append(script);
  }

  // Added before the window's load, htmx can miss its own start.
  const loaded = new Promise((resolve) => addEventListener("load", resolve));
  const [src] = await Promise.all([source(), loaded]);
  load(src);
})();
