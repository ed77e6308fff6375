"""The picture and headline that greet a settled round."""

from typing import NamedTuple

from blackjack.engine.duel import VERDICTS
from blackjack.engine.table import Mode, Outcome, Reason
from blackjack.engine.view import View
from blackjack.web.words.terms import points


class Banner(NamedTuple):
    headline: str
    picture: str | None = None


def banner_for(view: View, names: list[str]) -> Banner | None:
    """For the seats in `names`: those that the viewer plays."""
    seats = [seat for seat in view.seats if seat.name in names and seat.hands]
    results = [hand.result for seat in seats for hand in seat.hands if hand.result]
    if not results:
        return None
    reasons = {result.reason for result in results}
    if not view.rules.betting:
        won = results[0].outcome is Outcome.WIN
        picture = "win" if won else "bust" if Reason.BUST in reasons else "over"
        return Banner(VERDICTS[results[0].reason], picture)
    if view.mode is Mode.OVER:
        return Banner("Game over", "over")
    if Reason.BLACKJACK in reasons:
        return Banner("Blackjack!", "blackjack")
    winners = [seat for seat in seats if seat.gain > 0]
    if len(winners) > 1:
        return Banner(f"{len(winners)} winners", "win")
    if winners:
        subject = "You win" if len(names) == 1 else f"{winners[0].name} wins"
        return Banner(f"{subject} {points(winners[0].gain)}", "win")
    if reasons == {Reason.BUST}:
        return Banner("Bust", "bust")
    if reasons == {Reason.SURRENDER}:
        return Banner("Surrendered")
    return Banner("Dealer wins" if any(seat.gain for seat in seats) else "All square")
