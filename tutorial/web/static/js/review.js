// Steps through a deal by the buttons, the list of tricks or the arrow keys; with Shift, a trick at a time.
// Each press moves the step that is wanted, and the table catches up with one request at a time.
(() => {
  // Safari refuses more than about 100 writes to the history in 30 seconds.
  const HISTORY_PAUSE_MS = 1000;
  // Without htmx a step is a whole page, so it is loaded once the presses have stopped.
  const LOAD_PAUSE_MS = 600;

  const stepper = document.getElementById("stepper");
  if (!stepper) return;
  const stops = stepper.dataset.stops.split(" ").map(Number);
  const ways = {
    "back-trick": (from) => stops.findLast((stop) => stop < from) ?? from,
    back: (from) => Math.max(from - 1, 0),
    on: (from) => Math.min(from + 1, stops.at(-1)),
    "on-trick": (from) => stops.find((stop) => stop > from) ?? from,
  };
  const shown = () => Number(document.getElementById("step").dataset.step);
  let wanted = null;
  let isAsking = false;
  let historyPause = null;
  let loadPause = null;

  function goTo(step) {
    wanted = step;
    clearTimeout(loadPause);
    if (window.htmx) return catchUp();
    loadPause = setTimeout(() => (window.htmx ? catchUp() : loadPage()), LOAD_PAUSE_MS);
  }

  function loadPage() {
    if (wanted !== shown()) location.assign(`?step=${wanted}#step`);
    wanted = null;
  }

  async function catchUp() {
    if (isAsking) return;
    isAsking = true;
    while (wanted !== shown()) {
      const asked = wanted;
      // connection.js reports a failure, and offers to ask again.
      await htmx.ajax("get", `?step=${asked}`, { source: stepper }).catch(() => {});
      if (shown() !== asked) break;
    }
    wanted = null;
    isAsking = false;
  }

  function writeAddress() {
    const query = `?step=${shown()}`;
    if (location.search !== query) history.replaceState(history.state, "", query);
  }

  // The buttons are never swapped: a tap that began on one that has gone would be lost.
  stepper.addEventListener("htmx:afterSwap", () => {
    for (const [way, lead] of Object.entries(ways)) {
      const button = document.getElementById(`step-${way}`);
      button.href = `?step=${lead(shown())}#step`;
      button.ariaDisabled = lead(shown()) === shown() ? "true" : null;
    }
    historyPause ??= setTimeout(() => {
      historyPause = null;
      writeAddress();
    }, HISTORY_PAUSE_MS);
  });

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (!link || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const { way, to } = link.dataset;
    // Back from another page must return to this very step.
    if (!way && !to) return historyPause && writeAddress();
    event.preventDefault();
    goTo(way ? ways[way](wanted ?? shown()) : Number(to));
    if (to) stepper.scrollIntoView();
  });

  document.addEventListener("keydown", (event) => {
    const way = { ArrowLeft: "back", ArrowRight: "on" }[event.key];
    if (!way || event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, select, textarea")) return;
    event.preventDefault();
    goTo(ways[event.shiftKey ? `${way}-trick` : way](wanted ?? shown()));
  });
})();
