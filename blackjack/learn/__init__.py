"""Learning: the course, its first lessons, the trainer, and counting."""

from blackjack.learn.counting import routes as counting
from blackjack.learn.counting.drills import COUNTDOWNS
from blackjack.learn.course import routes as course
from blackjack.learn.lessons import routes as lessons, service as lesson_tables
from blackjack.learn.standing import STANDING
from blackjack.learn.trainer import routes as trainer
from blackjack.learn.trainer.memory import TRAINING
from blackjack.storage.people import Keeper
from blackjack.web.site import Feature

FEATURE = Feature(
    [course.blueprint, lessons.blueprint, trainer.blueprint, counting.blueprint],
    [
        Keeper(rows.hand_over, rows.forget)
        for rows in (lesson_tables, TRAINING, STANDING, COUNTDOWNS)
    ],
    course.masthead,
)
