"""The course as a path, and the picture of a stage's rule."""

from typing import NamedTuple

from flask import url_for
from msgspec import Struct

from blackjack.coach.chart import UP_CARDS, Row
from blackjack.coach.thumbs import Thumb
from blackjack.engine.presets import key_of
from blackjack.engine.rules import Rules
from blackjack.learn.course.service import Course
from blackjack.learn.course.stages import Stage
from blackjack.web.addresses import url_with_rules


class Step(NamedTuple):
    number: int
    thumb: Thumb | None
    state: str
    url: str


class Path(Struct, frozen=True):
    rules: Rules
    needs_lessons: bool
    lessons_url: str
    steps: list[Step]
    due: int

    @property
    def next_step(self) -> Step | None:
        return next((step for step in self.steps if step.state == "next"), None)

    @property
    def review_url(self) -> str:
        return url_with_rules("course.review", self.rules)

    @property
    def continue_url(self) -> str:
        if self.needs_lessons:
            return self.lessons_url
        if self.next_step:
            return self.next_step.url
        return self.review_url if self.due else url_with_rules("counting.show", self.rules)


def path_of(course: Course) -> Path:
    def step(stage: Stage) -> Step:
        state = (
            "done" if course.is_passed(stage) else "next" if stage is course.next_stage else "later"
        )
        url = url_with_rules("course.stage", course.rules, number=stage.number)
        return Step(stage.number, stage.thumb, state, url)

    is_new_choice = key_of(course.rules) != course.standing.rules
    lessons = (
        url_with_rules("lessons.show", course.rules) if is_new_choice else url_for("lessons.show")
    )
    steps = list(map(step, course.stages))
    return Path(course.rules, course.needs_lessons, lessons, steps, course.due)


def picture_of(thumb: Thumb) -> dict[str, list[bool]]:
    """For each run of rows that are played alike, the up cards that the rule covers."""
    covered = {row: clause.ups for clause in thumb.clauses for row in clause.rows}
    runs: list[list[Row]] = []
    for row in sorted(covered):
        before = Row(row.category, row.number - 1)
        if runs and runs[-1][-1] == before and covered[before] == covered[row]:
            runs[-1].append(row)
        else:
            runs.append([row])
    return {
        "–".join(dict.fromkeys((run[0].label, run[-1].label))): [
            up in covered[run[0]] for up in UP_CARDS
        ]
        for run in runs
    }
