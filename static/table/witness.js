// Notes all that the table shows of each round's shoe, for history/proof.js to hold it to.
import { find, handsOnFelt, keep, kept } from "../web/site.js";
import { table } from "./controls.js";

const ROUNDS_REMEMBERED = 500;

const inSight = () => ({ ...find("[data-game]")?.dataset });
const roundOf = ({ game, deals, stage }) => `${game} ${Number(deals) + (stage !== "dealt")}`;
let last = {};

function note(round, change) {
  const notes = new Map(kept("seals"));
  notes.set(round, notes.get(round) ?? { shown: [] });
  change(notes.get(round));
  keep("seals", [...notes].slice(-ROUNDS_REMEMBERED));
}

function noteSighting(round, { stage, seal, offset, phrase }) {
  const sighting = [stage, seal, Number(offset), phrase];
  if (seal) note(round, ({ shown }) => `${shown[shown.length - 1]}` === `${sighting}` || shown.push(sighting));
}

// How many cards each seat holds, which shows the order in which friends drew.
function noteStage(round) {
  const held = [...table.querySelectorAll("[data-seat]")].map((seat) => seat.querySelectorAll("[data-card]").length);
  note(round, (notes) => (notes.stages = [...new Set(notes.stages).add(held.filter(Boolean).join())]));
}

function witness({ detail: isOwnMove }) {
  const now = inSight();
  if (!now.game) return;
  // The server turns down a bet on any shoe but the one in sight, so an accepted bet binds it.
  if (isOwnMove && last.stage === "open" && last.game === now.game) {
    if (now.deals !== last.deals) noteSighting(roundOf(last), { ...last, stage: "dealt" });
    else if (now.stage === "bet") noteSighting(roundOf(last), { ...last, stage: "bet" });
  }
  const link = find("a[href^='/r/']")?.pathname;
  // Only for a round that was seen, or a history that was deleted would be noted again.
  const ended = `${now.game} ${now.deals}`;
  if (link && new Map(kept("seals")).has(ended)) note(ended, (round) => Object.assign(round, { link, hands: handsOnFelt() }));
  noteSighting(roundOf(now), now);
  if (now.stage === "dealt" && now.seal && table.matches(".shared")) noteStage(roundOf(now));
  last = now;
}

table.addEventListener("shown", witness);
witness({});
