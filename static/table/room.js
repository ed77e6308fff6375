// A shared table: the turn clock, the call to play, and table talk.

import { find } from "../web/site.js";
import { table } from "./controls.js";
import { chime } from "./sound.js";
import { sending } from "./table.js";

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

table.addEventListener("shown", () => {
  const isYourTurn = "yourTurn" in table.dataset;
  if (isYourTurn && !wasYourTurn && !sending) chime();
  wasYourTurn = isYourTurn;
  setClock();
});

// Safari gives a tapped button no focus, so the box would lose it and fold away under the finger.
table.addEventListener("mousedown", (event) => event.target.closest("[data-say] button") && event.preventDefault());
table.addEventListener("submit", () => wasYourTurn && find("[data-say] input:focus")?.blur());

setClock();
setInterval(tick, 250);
