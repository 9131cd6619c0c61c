// A keypad for bids and tricks, and the last trick count. The forms work without either.
(() => {
  const TRICKS = 13;
  const fieldsOf = (group) => [...group.querySelectorAll("input[type=text]")];
  const countIn = (field) => (/^\s*\d{1,2}\s*$/.test(field.value) ? Number(field.value) : NaN);
  const sumOf = (fields) => fields.reduce((sum, field) => sum + countIn(field), 0);

  function aimAt(field) {
    for (const other of fieldsOf(field.closest(".figures"))) other.classList.toggle("aimed", other === field);
  }

  function fillFourth(group, typedIn) {
    const fields = fieldsOf(group);
    const open = fields.filter((field) => !field.value.trim() || field.classList.contains("derived"));
    for (const field of open) {
      field.value = "";
      field.classList.remove("derived");
    }
    if (open.length !== 1) return;
    const rest = TRICKS - sumOf(fields.filter((field) => field !== open[0]));
    // A field that is being typed in must stay empty, or the next digit would join the derived one.
    if (rest >= 0 && open[0] !== typedIn) {
      open[0].value = rest;
      open[0].classList.add("derived");
    }
  }

  function update(group, typedIn) {
    if (group.dataset.kind === "tricks") fillFourth(group, typedIn);
    group.querySelector("output").value = fieldsOf(group).reduce((sum, field) => sum + (countIn(field) || 0), 0);
  }

  function enter(field, value) {
    const group = field.closest(".figures");
    field.value = value;
    field.classList.remove("derived");
    update(group);
    const fields = fieldsOf(group);
    aimAt(fields.find((other) => !other.value) ?? fields[fields.indexOf(field) + 1] ?? field);
  }

  function start() {
    for (const keypad of document.querySelectorAll(".keypad[hidden]")) {
      const group = keypad.closest(".figures");
      const fields = fieldsOf(group);
      keypad.hidden = group.querySelector(".figures-sum").hidden = false;
      for (const field of fields) field.inputMode = "none";
      aimAt(group.querySelector("[aria-invalid=true]") ?? fields.find((field) => !field.value) ?? fields[0]);
      update(group);
    }
  }

  document.addEventListener("click", ({ target }) => {
    const key = target.closest(".keypad button");
    if (!key) return;
    const group = key.closest(".figures");
    if (key.value) {
      const field = group.querySelector(".aimed");
      const blind = field.parentElement.querySelector("[type=checkbox]");
      if (blind && key.value !== "0") blind.checked = false;
      enter(field, key.value);
    } else {
      group.querySelectorAll("[type=checkbox]").forEach((blind) => (blind.checked = false));
      fieldsOf(group).forEach((field) => (field.value = ""));
      enter(fieldsOf(group)[0], "");
    }
  });

  document.addEventListener("focusin", ({ target }) => {
    if (!target.matches(".figures input[type=text]")) return;
    aimAt(target);
    target.select();
  });

  document.addEventListener("input", ({ target }) => {
    const group = target.closest(".figures");
    if (!group) return;
    if (target.type === "checkbox") {
      if (target.checked) enter(target.closest(".figure").querySelector("[type=text]"), "0");
      return;
    }
    target.classList.remove("derived");
    update(group, target);
  });

  document.addEventListener("htmx:afterSettle", start);
  start();
})();
