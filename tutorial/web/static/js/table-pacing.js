// One reply may hold several moves, such as the learner's and the bots' answers.
// This shows and announces them one at a time.
const PAUSE_MS = { bid: 600, card: 500, trick: 1100 };
const SLIDE_MS = 300;
const SPOKEN_LINES_KEPT = 12;

const stage = document.getElementById("match-stage");
const announcer = document.getElementById("announcer");
const speed = document.getElementById("speed");
let hurry = null;
let openDetails = [];
let collectedTrick = null;
let heard = [];

function say(words) {
  announcer.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (announcer.children.length > SPOKEN_LINES_KEPT) announcer.firstElementChild.remove();
}

async function pace() {
  hurry?.abort();
  const { signal } = (hurry = new AbortController());
  const slowness = Number(speed.querySelector(":checked").value);
  const match = stage.firstElementChild;
  const board = match.querySelector("#board");
  const frames = [...match.querySelectorAll("template")];
  const pause = (ms) =>
    new Promise((resolve) => {
      if (signal.aborted) return resolve();
      setTimeout(resolve, ms * slowness);
      signal.addEventListener("abort", resolve);
    });

  if (slowness && frames.length) {
    const finalBoard = [...board.children];
    match.classList.add("pacing");
    // Someone who is waiting for the others may be reading further down.
    if (!match.matches(".watching")) board.scrollIntoView({ block: "nearest" });
    for (const frame of frames) {
      const { kind, words } = frame.dataset;
      const isLast = frame === frames.at(-1);
      board.className = kind === "bid" ? "" : "arriving";
      board.replaceChildren(frame.content);
      say(words);
      await pause(isLast && kind !== "trick" ? SLIDE_MS : PAUSE_MS[kind]);
      if (kind === "trick" && !(isLast && match.matches(".deal-over"))) {
        board.className = "collected";
        await pause(SLIDE_MS);
      }
    }
    board.classList.remove("arriving");
    board.replaceChildren(...finalBoard);
    match.classList.remove("pacing");
    if (match.contains(document.activeElement)) document.activeElement.scrollIntoView({ block: "nearest" });
  } else {
    for (const frame of frames) say(frame.dataset.words);
    // A hint or a refusal draws the table again, but does not bring back a trick that has gone to its winner.
    if (board.querySelector(".trick").innerHTML === collectedTrick) board.className = "collected";
  }
  if (match.isConnected) for (const line of linesToSay()) if (!heard.includes(line)) say(line);
}

function linesToSay() {
  return [...stage.querySelectorAll("[data-say]")].map((line) => line.textContent);
}

stage.addEventListener("htmx:beforeSwap", ({ detail }) => {
  // News from the other seats does not repeat what is on the page already.
  heard = detail.isNews ? linesToSay() : [];
  collectedTrick = stage.querySelector(".collected .trick")?.innerHTML;
  // A panel that is missing for a while, as between deals, keeps its state.
  const panels = [...stage.querySelectorAll("details[id]")];
  const absent = openDetails.filter((id) => !panels.some((panel) => panel.id === id));
  openDetails = [...absent, ...panels.filter((panel) => panel.open).map((panel) => panel.id)];
});

stage.addEventListener("htmx:afterSettle", () => {
  for (const id of openDetails) stage.querySelector(`#${id}`)?.setAttribute("open", "");
  pace();
});

// A press during the show skips to its end, and plays nothing.
for (const type of ["click", "keydown"]) {
  stage.addEventListener(
    type,
    (event) => {
      if (!stage.querySelector(".pacing:not(.watching)") || (type === "keydown" && !["Enter", " ", "Escape"].includes(event.key))) return;
      event.preventDefault();
      hurry.abort();
    },
    { capture: true },
  );
}

speed.hidden = false;
try {
  const kept = [...speed.elements].find((choice) => choice.value === localStorage.getItem("speed"));
  if (kept) kept.checked = true;
  speed.addEventListener("change", ({ target }) => localStorage.setItem("speed", target.value));
} catch {
  // Without storage, the speed lasts as long as the page.
}
