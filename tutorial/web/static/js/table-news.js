// Asks what has happened at a table with friends, or in its waiting room. Mostly the answer is nothing.
const POLL_MS = 1000;
const PATIENCE_MS = 10_000;
const FAILURES_UNMENTIONED = 2;

const stage = document.querySelector("[data-news]").parentElement;
const offline = document.getElementById("offline");
const { turnTitle = "" } = stage.dataset;
const title = document.title.replace(turnTitle, "");
let failures = 0;
let isLeaving = false;

const address = () => stage.querySelector("[data-news]")?.dataset.news;
const isPosting = () => isLeaving || stage.querySelector(".htmx-request");

async function endOfShow() {
  while (stage.querySelector(".pacing")) await new Promise((resolve) => setTimeout(resolve, 50));
}

function show(html) {
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html });
  // News of who has come or gone must not undo a choice that is half made, nor move the keyboard.
  const isSameMoment = !fresh.content.querySelector("template");
  const chosen = isSameMoment ? [...stage.querySelectorAll(":checked, .raised, details[open]")] : [];
  if (isSameMoment && stage.contains(document.activeElement) && fresh.content.getElementById(document.activeElement.id)) {
    fresh.content.querySelector("[autofocus]")?.removeAttribute("autofocus");
  }
  for (const old of chosen) {
    const twin = fresh.content.getElementById(old.id);
    if (old.matches(".raised")) twin?.classList.add("raised");
    else twin?.setAttribute(old.matches("details") ? "open" : "checked", "");
  }
  htmx.trigger(stage, "htmx:beforeSwap", { isNews: true });
  htmx.swap(stage, fresh.innerHTML, { swapStyle: "innerHTML", settleDelay: 0 });
  const { summary } = stage.firstElementChild.dataset;
  if (summary) document.getElementById("announcer").textContent = summary;
}

// Resolves to false once this page has nothing more to ask.
async function ask() {
  const asked = address();
  if (!asked) return false;
  if (isPosting()) return true;
  const reply = await fetch(asked, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (reply.status === 204 || isLeaving) return true;
  if (![200, 205, 404].includes(reply.status)) throw new Error(reply.statusText);
  if (reply.status !== 200 || !window.htmx) {
    location.replace(location.pathname + (reply.status === 200 ? "?watching=1" : ""));
    return false;
  }
  const html = await reply.text();
  await endOfShow();
  // The reply to a move of one's own is newer.
  if (asked === address() && !isPosting()) show(html);
  return true;
}

async function watch() {
  const started = Date.now();
  try {
    if (!(await ask())) return;
    failures = 0;
  } catch {
    failures += 1;
  }
  offline.hidden = failures <= FAILURES_UNMENTIONED;
  setTimeout(watch, started + POLL_MS - Date.now());
}

stage.addEventListener("htmx:afterSwap", () => {
  document.title = stage.querySelector("[data-my-turn]") ? turnTitle + title : title;
});
// A plain form is about to load another page, and news of its own effect must not get there first.
document.addEventListener("submit", (event) => (isLeaving = !event.defaultPrevented));
// The person's own reload must count as coming back.
if (location.search === "?watching=1") history.replaceState(null, "", location.pathname);
setTimeout(watch, POLL_MS);
