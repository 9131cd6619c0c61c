// Conveniences for questions: arrow and digit keys, a sign button, and tricks shown one at a time.
(() => {
  const ANSWERS = '[name="answer"]:not([aria-disabled="true"])';
  const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
  let digits = { text: "", at: 0 };

  function showTrick(replay, index) {
    const tricks = [...replay.querySelectorAll(".replay-trick")];
    const exercise = replay.closest(".exercise");
    const watching = index < tricks.length;
    const hadFocus = exercise.contains(document.activeElement);
    const [next, again] = replay.querySelectorAll("[data-replay]");
    replay.dataset.shown = index;
    tricks.forEach((trick, each) => (trick.hidden = each !== index));
    exercise.classList.toggle("watching", watching);
    next.hidden = !watching;
    again.hidden = watching;
    if (hadFocus) (watching ? next : exercise.querySelector(".prompt")).focus({ preventScroll: true });
  }

  function prepare() {
    // A phone's number pad may have no minus, so it is offered only beside the sign button.
    for (const sign of document.querySelectorAll("[data-sign]")) {
      sign.hidden = false;
      sign.nextElementSibling.inputMode = "numeric";
    }
    for (const replay of document.querySelectorAll(".replay:not([data-shown])")) {
      replay.querySelector(".replay-controls").hidden = false;
      replay.ariaLive = "polite";
      showTrick(replay, 0);
    }
  }

  document.addEventListener("click", (event) => {
    const pressed = event.target.closest("[data-sign], [data-replay]");
    if (!pressed) return;
    if (pressed.matches("[data-sign]")) {
      const field = pressed.nextElementSibling;
      field.value = /^\s*[-−–]/.test(field.value) ? field.value.replace(/^\s*[-−–]\s*/, "") : `−${field.value.replace("+", "")}`;
      return field.focus();
    }
    const replay = pressed.closest(".replay");
    showTrick(replay, pressed.dataset.replay === "next" ? Number(replay.dataset.shown) + 1 : 0);
  });

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    // A held Enter would answer the next question unread.
    if (key === "Enter" && event.repeat && target.closest(".stage")) return event.preventDefault();
    const exercise = target.closest(".exercise");
    if (!exercise || event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.name === "points" && key === "Enter" && !target.form.bags.value) {
      event.preventDefault();
      return target.form.bags.focus();
    }
    if (key === "Enter" && target.matches(".watching .prompt")) return exercise.querySelector("[data-replay]").click();
    const answers = [...exercise.querySelectorAll(ANSWERS)];
    if (key in STEPS && answers.length) {
      event.preventDefault();
      const from = answers.indexOf(target);
      answers.at(from < 0 ? Math.min(STEPS[key], 0) : (from + STEPS[key]) % answers.length).focus();
    } else if (/^\d$/.test(key)) {
      const withValue = (value) => answers.find((answer) => answer.value === value);
      const longer = event.timeStamp - digits.at < 1000 && withValue(digits.text + key);
      digits = { text: key, at: event.timeStamp };
      (longer || withValue(key))?.focus();
    }
  });

  document.addEventListener("htmx:afterSwap", prepare);
  prepare();
})();
