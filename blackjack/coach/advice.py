"""Grades, and the reason behind the best move in a sentence."""

from dataclasses import dataclass, replace

from blackjack.coach.odds import Odds, odds_of, opening_position, ten_share
from blackjack.engine.position import Category, Grade, Position
from blackjack.engine.rules import Move, Rules


@dataclass(frozen=True)
class Advice:
    grade: Grade
    reason: str


def advise(rules: Rules, position: Position) -> Advice:
    odds = odds_of(rules, position)
    grade = _with_usual_move(rules, position, Grade(odds.values, odds.estimate))
    return Advice(grade, _reason(rules, position, odds, grade))


def grade_move(rules: Rules, position: Position, move: Move) -> Grade:
    """Grade a move once made. The usual play takes a second look, so only a mistake gets one."""
    odds = odds_of(rules, position)
    grade = Grade(odds.values, odds.estimate)
    return _with_usual_move(rules, position, grade) if grade.loss(move) else grade


def _with_usual_move(rules: Rules, position: Position, grade: Grade) -> Grade:
    full = opening_position(rules, position.hand, position.up)
    if full.unseen == position.unseen:
        return grade
    usual = Grade(odds_of(rules, replace(position, unseen=full.unseen, twins=full.twins)).values)
    return grade if usual.best is grade.best else replace(grade, usual=usual.best)


def _reason(rules: Rules, position: Position, odds: Odds, grade: Grade) -> str:
    if position.category is Category.INSURANCE:
        enough = "so it is worth taking" if grade.best is Move.INSURE else "so it gains nothing"
        return (
            "Insurance needs more than a third of the unseen cards to be worth ten. "
            f"{ten_share(position):.1%} are, {enough}."
        )
    dealers = f"the dealer's {'ten' if position.up.pips == 10 else position.up.rank.name.lower()}"
    hit_busts, dealer_busts = _percent(odds.hit_busts), _percent(odds.dealer_busts)
    stand_wins = _percent(odds.stand_wins)
    can_bust = odds.hit_busts > 1e-9
    others = {move: value for move, value in odds.values.items() if move is not grade.best}
    runner_up = _in_hundreds(max(others.values(), default=0))
    best = _in_hundreds(odds.values[grade.best])
    match grade.best:
        case Move.STAND if rules.has_blackjack and position.hand.is_blackjack:
            return "A blackjack stands by itself, and wins unless the dealer has one too."
        case Move.STAND if position.hand.total == 21:
            return f"A hand of 21 stands by itself, and wins {stand_wins} of the time."
        case Move.STAND if can_bust:
            return (
                f"A hit busts you {hit_busts} of the time, while {dealers} busts {dealer_busts} "
                f"and standing wins {stand_wins}, so standing does better."
            )
        case Move.STAND:
            return (
                f"Standing already wins {stand_wins} of the time. "
                "A card can't bust you, but on average it spoils more than it improves."
            )
        case Move.HIT if not can_bust:
            return f"No card can bust you, and standing wins only {stand_wins} of the time."
        case Move.HIT:
            rescue = " And if you both bust, it is a push." if rules.both_bust_push else ""
            return (
                f"A hit busts you {hit_busts} of the time, but {dealers} busts only "
                f"{dealer_busts}, so standing does worse.{rescue}"
            )
        case Move.DOUBLE:
            return (
                f"One card at twice the stake {best} per 100 bet, as {dealers} busts "
                f"{dealer_busts} of the time. The next best move {runner_up}."
            )
        case Move.SPLIT:
            return (
                f"Playing the pair as two hands {best} per 100 bet, and as one hand it "
                f"{runner_up}: {dealers} busts {dealer_busts} of the time."
            )
    return (
        f"A hit busts you {hit_busts} of the time and standing wins only {stand_wins}. "
        f"Playing on {runner_up} per 100 bet, and surrendering just 50."
    )


def _percent(chance: float) -> str:
    return f"{abs(chance):.0%}"  # abs: rounding error can leave a zero just below zero


def _in_hundreds(value: float) -> str:
    return f"{'wins' if value >= 0 else 'loses'} {abs(100 * value):.1f}"
