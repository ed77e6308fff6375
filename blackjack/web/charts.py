"""Strategy charts, computed once each and one at a time, so that they never crowd out moves."""

from threading import BoundedSemaphore, Lock

from blackjack.coach.chart import Chart, chart_of
from blackjack.engine.rules import Rules

MOST_WAITING = 3  # of a worker's eight threads


class Busy(Exception):
    """Enough requests are waiting for a chart already."""


class Charts:
    def __init__(self) -> None:
        self._known: dict[Rules, Chart] = {}
        self._places = BoundedSemaphore(MOST_WAITING)
        self._computing = Lock()

    def get(self, rules: Rules) -> Chart:
        if rules not in self._known:
            if not self._places.acquire(blocking=False):
                raise Busy
            try:
                with self._computing:
                    self._known[rules] = self._known.get(rules) or chart_of(rules)
            finally:
                self._places.release()
        return self._known[rules]
