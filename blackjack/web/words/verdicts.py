"""What the coach says of a move once it is made."""

from blackjack.engine.position import Category, Decision, Grade, Position
from blackjack.engine.rules import Move
from blackjack.web.words.terms import a_rank, total

DOING = {
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
    Move.INSURE: "insuring",
    Move.DECLINE: "declining",
}


def situation(position: Position) -> str:
    hand = total(position.hand)
    if position.category is Category.PAIR:
        hand = f"{position.hand[0].rank},{position.hand[1].rank}"
    return f"{hand} against {a_rank(position.up)}"


def verdict(decision: Decision) -> str:
    grade, chosen = decision.grade, DOING[decision.move]
    if grade is None:
        return "The coach couldn't grade this move."
    if decision.move is grade.best:
        return f"{chosen.capitalize()} was best."
    if not decision.cost:
        return f"{chosen.capitalize()} was fine: a near-tie with {DOING[grade.best]}."
    about = "an estimated " if grade.estimate else ""
    return (
        f"{DOING[grade.best].capitalize()} was better: {chosen} cost {about}"
        f"{decision.cost:,.2f} points on average. {overturned(grade)}"
    ).strip()


def overturned(grade: Grade) -> str:
    if not grade.usual:
        return ""
    return f"The cards already seen overturn the usual play, which is to {grade.usual}."
