// Listening to a shared table. blackjack/play/listeners.py says what its events hold.

import { find, keep, kept } from "../web/site.js";
import { table } from "./controls.js";
import { Failure, complain, latest, pageOf, refresh, sending, showNews, words } from "./table.js";

const POLL_MS = 450; // between requests that the server doesn't hold open
const LONGEST_BACK_OFF_MS = 3000;
const FIRST_EVENT_MS = 5000;
const LONGEST_SILENCE_MS = 15000;
const POLL_FOR_MS = 60000; // after a stream that a proxy seems to have saved up

// A browser has six connections to a site, so only the tab that was last used holds one open.
const thisTab = Math.random();
const mayHold = () => (kept("listener") ?? thisTab) === thisTab;

let stream, timer, warning, unshown;
let failures = 0;
let pollUntil = 0;
let answered = 0; // the version that this tab's own last request showed, since the stream began

const versionOf = (page) => find("[data-version]", page).dataset.version;

function later(job, ms) {
  clearTimeout(timer);
  timer = setTimeout(job, ms);
}

// A page that comes during a move of ours waits for the move's answer, which may be newer.
function offer(html) {
  unshown = sending ? html : null;
  const page = html && !sending && pageOf(html);
  if (page && versionOf(page) > answered) showNews(page);
}

function listen() {
  stream?.close();
  answered = 0;
  unshown = null; // the new stream will send it again
  const began = Date.now();
  const holds = mayHold() && began > pollUntil;
  if (holds) keep("listener", thisTab);
  let lines = null;

  function end() {
    stream.close();
    if (!lines) return fail();
    const pause = (document.hidden ? (1000 * table.dataset.timer) / 3 : POLL_MS) - (Date.now() - began);
    if (pause > 0) later(listen, pause);
    else listen(); // a hidden tab's timers can be a minute late
  }

  function giveUp() {
    if (!lines) pollUntil = Date.now() + POLL_FOR_MS;
    end();
  }

  stream = new EventSource(latest({ since: versionOf(document), hint: table.dataset.hint, events: holds ? "all" : "new" }));
  stream.onerror = end;
  stream.onmessage = ({ data }) => {
    later(giveUp, LONGEST_SILENCE_MS);
    failures = 0;
    warning?.remove();
    const event = JSON.parse(data);
    lines ??= [];
    if (!event.length) return;
    lines = event.map((line) => (typeof line === "number" ? lines[line] : line));
    offer(lines.join("\n"));
  };
  later(giveUp, holds ? FIRST_EVENT_MS : LONGEST_SILENCE_MS);
}

// A stream can't say why it failed, and the table's page can.
function fail() {
  failures += 1;
  later(listen, Math.min(POLL_MS * 2 ** failures, LONGEST_BACK_OFF_MS));
  if (failures < 2 || find(".trouble .alert")) return;
  refresh(latest(), () => false).catch((error) => {
    if (failures) warning = complain(error instanceof Failure ? error.message : words.lost);
  });
}

function takeOver() {
  if (document.hidden) return;
  keep("listener", thisTab);
  listen();
}

table.addEventListener("answered", () => {
  answered = Number(versionOf(document));
  // This stream's pages were drawn without the hint, and would take it away.
  const { hint } = table.dataset;
  if (hint && !stream.url.includes(hint)) listen();
  else offer(unshown);
});

addEventListener("storage", ({ key }) => key === "listener" && !mayHold() && stream.url.endsWith("all") && listen());
addEventListener("pagehide", () => {
  stream.close();
  clearTimeout(timer);
  if (mayHold()) keep("listener", null);
});
addEventListener("pageshow", ({ persisted }) => persisted && takeOver());
addEventListener("focus", () => mayHold() || takeOver());
document.addEventListener("visibilitychange", takeOver);
for (const change of ["online", "offline"]) addEventListener(change, listen);
if (!document.hidden) keep("listener", thisTab);
listen();
