// Keys, the search for a class, and waiting. Every page also works without this script.
"use strict";

const MOST_MATCHES = 6;
const TYPING = "textarea, select, input:not([type=radio], [type=checkbox])";
const main = document.querySelector("[data-accept]");

function press(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const focused = event.target;
  // A key that is held down must not go on to accept rows that nobody has seen.
  if (event.repeat && event.key === "Enter" && !focused.matches("textarea")) return event.preventDefault();
  if (focused.matches(TYPING)) {
    if (event.key === "Escape") focused.blur();
    return;
  }
  if (event.key === "Enter" && focused.matches("a, button, summary")) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const control = [...document.querySelectorAll("[data-key]")].find((one) => one.dataset.key === key);
  const number = document.querySelector("[data-number]");
  if (number && /^[-.\d]$/.test(key)) {
    // Digits that chose among numbers would turn a typed 125 into the second suggestion.
    number.focus();
  } else if (control || (key === "Enter" && main)) {
    event.preventDefault();
    if (event.repeat) return;
    if (!control) main.requestSubmit();
    else if (control.matches(TYPING)) control.focus();
    else activate(control);
  } else if (number && focused === document.body && key === "ArrowDown") {
    event.preventDefault();
    step(number.form.querySelectorAll("[name=choice]"), 1)?.focus();
  }
}

function activate(control) {
  // With the focus on a choice, the arrows move it and Enter sends its form.
  control.focus();
  control.click();
}

function step(radios, by) {
  const all = [...radios];
  const next = all.at((all.findIndex((radio) => radio.checked) + by) % all.length);
  if (next) next.checked = true;
  return next;
}

function choice(text, value, hint) {
  const label = Object.assign(document.createElement("label"), { className: "choice" });
  label.append(
    Object.assign(document.createElement("input"), { type: "radio", name: "picked", value }),
    Object.assign(document.createElement("b"), { textContent: text }),
    Object.assign(document.createElement("span"), { textContent: hint, className: "quiet" }),
  );
  return label;
}

function searchClasses(box) {
  const matches = box.form.querySelector(".matches");
  const spellings = JSON.parse(box.dataset.spellings ?? "[]");
  const targets = JSON.parse(box.dataset.targets ?? "[]");

  function list() {
    const typed = box.value.trim();
    const wanted = typed.toLowerCase();
    box.form.classList.toggle("typing", typed !== "");
    matches.replaceChildren();
    if (!typed || "number" in box.dataset) return;
    const rank = ({ folded }) => (folded === wanted ? 0 : folded.startsWith(wanted) ? 1 : 2);
    const found = spellings
      .map((text, place) => ({ text, folded: text.toLowerCase(), target: targets[place] }))
      .filter(({ folded }) => wanted.split(/\s+/).every((word) => folded.includes(word)))
      .sort((one, other) => rank(one) - rank(other));
    matches.append(...found.slice(0, MOST_MATCHES).map(({ text, target }) => choice(text, target, "")));
    if (found[0]?.folded !== wanted) matches.append(choice(typed, "", "make this a new one"));
    matches.querySelector("input").checked = true;
  }

  function clear() {
    box.value = "";
    list();
  }

  box.addEventListener("input", list);
  box.addEventListener("keydown", (event) => {
    if (event.key === "Escape") clear();
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      step(matches.querySelectorAll("input"), event.key === "ArrowDown" ? 1 : -1);
    }
  });
  for (const radio of box.form.querySelectorAll("[name=choice]")) radio.addEventListener("click", clear);
}

function submitOnce(event) {
  const form = event.target;
  const isRepeat = document.body.classList.contains("sending");
  if (isRepeat || (form.dataset.confirm && !confirm(form.dataset.confirm))) event.preventDefault();
  else setSending(true);
}

function setSending(isSending) {
  document.body.classList.toggle("sending", isSending);
  // A page whose loading was stopped has to work again.
  if (isSending) setTimeout(setSending, 5000, false);
}

async function poll() {
  const response = await fetch(location.href, { headers: { "X-Poll": "1" } }).catch(() => null);
  if (response && response.status !== 202) location.reload();
  else setTimeout(poll, 400);
}

document.addEventListener("keydown", press);
document.addEventListener("submit", submitOnce);
window.addEventListener("pageshow", () => setSending(false));
document.querySelectorAll("[name=typed]").forEach(searchClasses);
document.querySelector("[data-all]")?.addEventListener("change", ({ target }) => {
  for (const box of target.form.querySelectorAll("[name=row]")) box.checked = target.checked;
});
if (document.querySelector("[data-poll]")) setTimeout(poll, 200);
