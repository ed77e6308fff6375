"""A question, from a chart or from a mistake, and an answer to it."""

from msgspec import Struct
from msgspec.structs import replace

from blackjack.coach.advice import advise
from blackjack.coach.chart import Row
from blackjack.coach.odds import opening_position
from blackjack.engine.refusals import Cause, Refused
from blackjack.engine.rules import Move, Rules
from blackjack.engine.table.position import Category, Decision, Grade, Judge, Position
from blackjack.history import Mistake
from blackjack.learn.trainer.syllabus import key_for


class Question(Struct, frozen=True):
    """Its answer depends on the cards in sight and, by its judge, on the count or those unseen."""

    rules: Rules
    position: Position
    mistake: Mistake | None = None

    @staticmethod
    def from_mistake(mistake: Mistake) -> "Question":
        rules, position = mistake.situation.rules, mistake.situation.decision.position
        if _own_grade(mistake):
            return Question(rules, position, mistake)
        full = opening_position(rules, position.hand, position.up)
        return Question(rules, replace(full, moves=position.moves), mistake)

    @property
    def judge(self) -> Judge:
        grade = _own_grade(self.mistake)
        return grade.judge if grade else Judge.CHART

    def answered(self, move: Move) -> "Answer":
        if move not in self.position.moves or len(self.position.moves) == 1:
            raise Refused(Cause.NOT_IN_POSITION, move=move)
        grade = _own_grade(self.mistake) or advise(self.rules, self.position, Judge.CHART).grade
        return Answer(self, move, grade)


class Answer(Struct, frozen=True):
    question: Question
    move: Move
    grade: Grade

    @property
    def loss(self) -> float | None:
        """What it gave up, or None if it is right. In a drill, even a near-tie is wrong."""
        loss = self.grade.values[self.grade.advised] - self.grade.values[self.move]
        is_by_count = self.question.judge is Judge.COUNT  # so the unseen cards can't excuse it
        is_wrong = self.move is not self.grade.advised if is_by_count else loss > 0
        return abs(loss) if is_wrong else None

    @property
    def key(self) -> str:
        if mistake := self.question.mistake:
            return memory_of(mistake)
        return _cell_key(self.question.position, self.grade)

    @property
    def decision(self) -> Decision:
        return Decision(0, 1, self.question.position, self.move, grade=self.grade)


def memory_of(mistake: Mistake) -> str:
    """The memory that it belongs to: its chart cell's if the chart answers it, or else its own."""
    decision = mistake.situation.decision
    if (
        not decision.grade
        or _own_grade(mistake)
        or decision.position.category is Category.INSURANCE
    ):
        return f"mistake {mistake.id}"
    return _cell_key(decision.position, decision.grade)


def _cell_key(position: Position, grade: Grade) -> str:
    return key_for(Row.of(position.hand), position.up.pips, grade.advised)


def _own_grade(mistake: Mistake | None) -> Grade | None:
    """Its grade, if that was for an index play or an exception to the chart."""
    grade = mistake.situation.decision.grade if mistake else None
    is_off_chart = grade and (
        grade.judge is Judge.COUNT or (grade.judge is Judge.EXACT and grade.usual)
    )
    return grade if is_off_chart else None
