// Says so when an htmx request fails, and offers to send it again. Repeating a post is safe:
// the server applies each move or answer once.
(() => {
  const words = document.currentScript.dataset;
  const notice = document.getElementById("connection");
  let focusBefore = null;

  function show(message, label, action) {
    const text = Object.assign(document.createElement("span"), { textContent: message });
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: label });
    button.className = "button";
    button.addEventListener("click", action);
    if (!notice.contains(document.activeElement)) focusBefore = document.activeElement;
    notice.hidden = false;
    notice.replaceChildren(text, " ", button);
    // Someone who is typing keeps their place.
    if (!focusBefore?.matches("input[type=search]")) button.focus();
  }

  function hide() {
    if (notice.contains(document.activeElement)) focusBefore?.focus({ preventScroll: true });
    notice.hidden = true;
    notice.replaceChildren();
  }

  function offerRetry(message, { elt, verb, path, target, triggeringEvent }) {
    show(message, words.retry, () => {
      hide();
      if (!elt.isConnected) return location.reload();
      // A form goes as it now stands, which may not be as it failed. Another failure is reported like the first.
      if (elt.matches("form")) return elt.requestSubmit(triggeringEvent?.submitter);
      htmx.ajax(verb, path, { source: elt, target, event: triggeringEvent }).catch(() => {});
    });
  }

  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(failure, ({ detail }) => offerRetry(words.lost, detail.requestConfig));
  }

  document.addEventListener("htmx:responseError", ({ detail: { xhr, requestConfig } }) => {
    // The site explains itself in plain text; anything else is a proxy's page.
    const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    const message = (explained && xhr.responseText) || words.failed;
    if (xhr.status >= 500 || xhr.status === 429) offerRetry(message, requestConfig);
    else show(message, words.reload, () => location.reload());
  });

  document.addEventListener("htmx:beforeSwap", ({ detail }) => detail.isError || hide());
})();
