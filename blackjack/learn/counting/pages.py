"""The counting course's pages. A drill's whole state is in its address."""

from random import Random
from typing import Any

from msgspec import Struct

from blackjack.coach.indices import IndexPlay
from blackjack.engine.counts import System
from blackjack.engine.rules import Rules
from blackjack.learn.counting import drills
from blackjack.learn.counting.drills import Drill, Question
from blackjack.web.addresses import url_with_rules

COUNTERS_POINTS = 2000  # enough to ride out the swings for a while


class CountingPage(Struct, frozen=True):
    rules: Rules
    system: System

    @property
    def drills(self) -> list[Drill]:
        return drills.drills_for(self.system)

    def url(self, drill: Drill | None = None, **query: Any) -> str:
        if drill not in (None, Drill.COUNTDOWN):
            query["name"] = str(drill)
        endpoint = {None: "counting.show", Drill.COUNTDOWN: "counting.count_down"}.get(
            drill, "counting.drill"
        )
        return url_with_rules(endpoint, self.rules, count=self.system.name, **query)

    @property
    def table_url(self) -> str:
        return url_with_rules(
            "play.new_game",
            self.rules,
            count=self.system.name,
            judge="count",
            points=COUNTERS_POINTS,
        )


class DrillPage(Struct, frozen=True):
    drill: Drill
    question: Question
    seed: int
    streak: int
    last: Question | None
    was_right: bool


def drill_page(
    page: CountingPage,
    drill: Drill,
    plays: list[IndexPlay],
    seed: int,
    streak: int,
    said: str | None,
) -> DrillPage:
    def ask(seed: int, streak: int) -> Question:
        return drills.question(drill, page.rules, page.system, plays, Random(seed), streak)

    if said is None:
        return DrillPage(drill, ask(seed, streak), seed, streak, None, False)
    last = ask(seed, streak)
    was_right = said == str(last.answer)
    if not was_right:  # it stays in sight, with its answer
        return DrillPage(drill, last, seed + 1, 0, last, False)
    return DrillPage(drill, ask(seed + 1, streak + 1), seed + 1, streak + 1, last, True)
