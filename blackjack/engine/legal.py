"""The one legality check, behind both the buttons and the moves."""

from blackjack.engine.rules import INSURANCE_MOVES, MAX_BET, MAX_HANDS, Move, Rules
from blackjack.engine.table import Seat, SeatHand, Table


def legal_moves(table: Table) -> tuple[Move, ...]:
    return tuple(move for move in table.rules.moves if not move_objection(table, move))


def move_objection(table: Table, move: Move) -> str | None:
    """Why the seat to act can't make this move, or None if it can."""
    if move not in table.rules.moves:
        return f"You can't {move} at this table: its rules don't allow it."
    if not table.turn:
        return f"You can't {move} yet: no hand is in play. Place a bet first."
    if table.turn.insuring:
        return None if move in INSURANCE_MOVES else "Insurance comes first: insure or decline."
    seat = table.seat(table.turn.seat)
    return _hand_objection(table.rules, seat, seat.hands[table.turn.hand], move)


def _hand_objection(rules: Rules, seat: Seat, hand: SeatHand, move: Move) -> str | None:
    has_drawn, has_split = len(hand.cards) > 2, len(seat.hands) > 1
    match move:
        case Move.INSURE | Move.DECLINE:
            return "Insurance is only offered straight after the deal, against an ace."
        case Move.SURRENDER if has_drawn or has_split:
            return "You can only surrender as your first move, on an unsplit hand."
        case Move.DOUBLE | Move.SPLIT if has_drawn:
            return f"You can only {move} on two cards."
        case Move.DOUBLE if has_split and not rules.double_after_split:
            return "You can't double after a split at this table."
        case Move.SPLIT if not rules.pairs(*hand.cards):
            alike = "value" if rules.pairs_by_value else "rank"
            return f"You can only split a pair: two cards of the same {alike}."
        case Move.SPLIT if len(seat.hands) == MAX_HANDS:
            return f"You can't split again: {MAX_HANDS} hands is the most."
        case Move.DOUBLE | Move.SPLIT if seat.points < hand.bet:
            return f"You don't have enough points to {move}: it costs another {hand.bet:,}."
    return None


def bet_objection(table: Table, seat: Seat, amount: int) -> str | None:
    """Why the seat can't bet this, or None if it can."""
    if table.turn:
        return "Bets are closed until this round ends."
    if seat.bet:
        return f"You have already bet {seat.bet:,}."
    if amount < 0:
        return "A bet can't be negative. Bet at least 1 point."
    if amount == 0:
        return "A bet of 0 is no bet. Bet at least 1 point."
    if amount > seat.max_bet == MAX_BET:
        return f"The table's limit is {MAX_BET:,} points a bet."
    if amount > seat.max_bet:
        return f"That is more than you have. You can bet up to {seat.max_bet:,}."
    return None
