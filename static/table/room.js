// A shared table: the turn clock, the call to play, and table talk.

import { find } from "../web/site.js";
import { table } from "./controls.js";
import { chime } from "./sound.js";
import { sending } from "./table.js";

const saidAt = new Map(); // when each line was first shown
let deadline;
let wasYourTurn = "yourTurn" in table.dataset;

function setClock() {
  const clock = find(".clock");
  deadline = clock && Date.now() + 1000 * clock.dataset.seconds;
}

function tick() {
  if (!deadline) return;
  const seconds = Math.max(0, (deadline - Date.now()) / 1000);
  find(".clock progress").value = seconds;
  find(".clock b").textContent = Math.ceil(seconds);
}

// A bubble fades in its own time, though the felt is drawn again meanwhile.
function timeBubbles() {
  for (const bubble of table.querySelectorAll("[data-said]")) {
    const { key } = bubble.dataset;
    if (bubble.matches(".fresh") && !saidAt.has(key)) saidAt.set(key, performance.now());
    if (!saidAt.has(key)) continue;
    bubble.classList.add("fresh");
    for (const fading of bubble.getAnimations()) fading.currentTime = performance.now() - saidAt.get(key);
  }
}

table.addEventListener("shown", () => {
  timeBubbles();
  find(".folded .submit:focus")?.blur();
  const isYourTurn = "yourTurn" in table.dataset;
  if (isYourTurn && !wasYourTurn && !sending) chime();
  wasYourTurn = isYourTurn;
  setClock();
});

// If a box lost the focus to a button it would fold away, and move the button from under the finger.
table.addEventListener("mousedown", (event) => {
  if (event.target.closest(".forms button") && find(".folded:focus-within")) event.preventDefault();
});
table.addEventListener("submit", () => wasYourTurn && find("[data-say] input:focus")?.blur());

timeBubbles();
setClock();
setInterval(tick, 250);
