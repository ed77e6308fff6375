"""The chart, as far as it is known."""

from msgspec import Struct

from blackjack.coach.chart import Row
from blackjack.engine.rules import FIRST_BET, Move
from blackjack.engine.table.position import Category
from blackjack.learn.trainer.memory import Mastery, cost_of_errors, mastery
from blackjack.learn.trainer.service import Trainer
from blackjack.learn.trainer.syllabus import Item

Square = tuple[Mastery, Move]


class Knowledge(Struct, frozen=True):
    squares: dict[Category, dict[Row, tuple[Square, ...]]]
    known: int
    cells: int
    cost: float  # of the errors that remain, in points for 100 hands


def knowledge_of(trainer: Trainer, items: list[Item]) -> Knowledge:
    """A cell whose three-card answer is shaky is shaky too."""
    shaky = {id(item.cell) for item in items if trainer.is_due(item.key)}
    squares: dict[Category, dict[Row, tuple[Square, ...]]] = {}
    states = []
    for item in (item for item in items if not item.is_fallback):
        is_shaky, row = id(item.cell) in shaky, item.cell.row
        states += [Mastery.SHAKY if is_shaky else mastery(trainer.training, item, trainer.now)]
        rows = squares.setdefault(row.category, {})
        rows[row] = (*rows.get(row, ()), (states[-1], item.move))
    cost, _ = points_a_hundred(trainer, items)
    return Knowledge(squares, states.count(Mastery.KNOWN), len(states), cost)


def points_a_hundred(trainer: Trainer, items: list[Item]) -> list[float]:
    """What errors cost in 100 hands: now, and at first."""
    return [100 * FIRST_BET * cost for cost in cost_of_errors(trainer.training, items, trainer.now)]
