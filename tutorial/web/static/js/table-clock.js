// Counts the turn clock down, and asks again for a table whose bots were not ready. The server enforces the clock.
const RETRY_MS = 2000;

const stage = document.getElementById("match-stage");
let timer = null;

function countDown(clock) {
  const { left, extension, turnWords, extensionWords } = clock.dataset;
  const end = Date.now() + left * 1000;
  function tick() {
    const seconds = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    const extended = extension > 0 && seconds <= extension;
    clock.textContent = extended ? `${extensionWords} ${seconds}` : `${turnWords} ${seconds - extension}`;
    clock.classList.toggle("extension", extended);
    if (seconds) timer = setTimeout(tick, 250);
    else if (stage.querySelector("[data-news]")) return; // The next poll brings what the clock did.
    else if (window.htmx) htmx.ajax("GET", location.pathname, { source: stage, target: stage });
    else location.reload();
  }
  tick();
}

function watch() {
  clearTimeout(timer);
  const clock = stage.querySelector("#clock");
  const retry = stage.querySelector("[data-retry] button");
  if (clock) countDown(clock);
  else if (retry) timer = setTimeout(() => retry.click(), RETRY_MS);
}

stage.addEventListener("htmx:afterSwap", watch);
watch();
