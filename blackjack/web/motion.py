"""When each thing that is new on the felt arrives, in beats. static/motion.css plays them."""

from dataclasses import dataclass, field

from markupsafe import Markup

from blackjack.engine.rules import Move
from blackjack.engine.table import Kind
from blackjack.engine.view import View

BEATS_A_SECOND = 3
LAST_BEAT = 9

Arrivals = tuple[tuple[int, int], ...]  # a place in a hand, and its card's beat


@dataclass
class Motion:
    cards: dict[tuple[str | None, int], Arrivals] = field(default_factory=dict)
    flip: int | None = None  # of the hole card
    ending: int | None = None  # the result or, in Duel, the end of the dealer's pause

    @property
    def later(self) -> Markup:
        """The attribute for anything that would give the ending away."""
        return Markup(f' data-after="{self.ending}"' if self.ending else "")

    def arrivals(self, seat: str | None, hand: int = 0) -> Arrivals:
        """The new cards of a seat's hand or, for no seat, of the dealer's."""
        return self.cards.get((seat, hand), ())

    def slide_in(self, seat: str | None, hand: int, place: int, beat: int) -> None:
        self.cards[seat, hand] = (*self.arrivals(seat, hand), (place, min(beat, LAST_BEAT - 1)))


def motion_of(view: View) -> Motion:
    motion, beat = Motion(), 0
    hands = {seat.name: seat.hands for seat in view.seats}
    dealers_cards = view.dealer.face_down + len(view.dealer.showing)
    for event in view.news:
        if event.kind is Kind.DEAL:
            for name in (*hands, None):
                motion.slide_in(name, 0, 0, beat=0)
                motion.slide_in(name, 0, 1, beat=1)
            beat = 2
        elif event.move is Move.SPLIT:
            for half in (0, 1):
                motion.slide_in(event.seat, event.hand + half, 1, beat=half)
            beat = 2
        elif event.kind is Kind.MOVE and event.seat is None:
            if event.drawn:
                motion.slide_in(None, 0, dealers_cards - 1, beat=1)
            beat = motion.ending = 1 + BEATS_A_SECOND
        elif event.drawn and event.seat in hands:
            last = len(hands[event.seat][event.hand].showing) - 1
            motion.slide_in(event.seat, event.hand, last, beat=0)
            beat = 1
        elif event.kind is Kind.SETTLE:
            motion.flip = beat
            for place in range(2, dealers_cards if view.rules.betting else 0):
                beat += 1
                motion.slide_in(None, 0, place, beat)
            motion.ending = min(beat + 1, LAST_BEAT)
    return motion
