"""A challenge's pages: a player's results, the board, and the maker's report and spreadsheet."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from blackjack.challenges.daily import streak_of
from blackjack.challenges.dealing import worth_of
from blackjack.challenges.service import ChallengeHost
from blackjack.challenges.store import Attempt, Challenge, Contest, Entry, Slip, Status, rounds_of
from blackjack.coach.chart import Row
from blackjack.engine.refusals import N_
from blackjack.engine.rules import FIRST_BET, Move
from blackjack.engine.table.record import Round
from blackjack.web.language import gettext
from blackjack.web.sheets import as_text
from blackjack.web.words.numbers import plain

SMALL_COST = 1  # point
MARKS = ("🟩", "🔶", "❌")  # for no mistake, small ones, and worse: each has a shape of its own
QUICKEST_POLL = 2  # seconds between one page's polls
POLLS_A_SECOND = 20  # from a whole class
SECOND_TRY = N_("a second try, which isn't ranked")
UNFINISHED = N_("hasn't finished")
SLIP = N_("round %(round)s: %(hand)s v %(up)s %(made)s, not %(advised)s")
COLUMNS = ("place", "player", "rounds_played", "cost_of_mistakes", "points_won", "mistakes")


class Board(NamedTuple):
    finished: list[tuple[int, Entry]]  # with their places
    playing: list[tuple[str, int]]  # only how far they are: more would give verdicts away
    is_withheld: bool
    seconds_a_poll: int


def board_of(challenge: Challenge, entries: Sequence[Entry], is_for_maker: bool) -> Board:
    """A hidden name is left out."""
    ranked = [
        one._replace(name="") if one.is_hidden else one
        for one in entries
        if one.status == Status.ENTERED
    ]
    seconds = QUICKEST_POLL if is_for_maker else max(len(ranked) // POLLS_A_SECOND, QUICKEST_POLL)
    if challenge.hides_board and not (challenge.is_closed or is_for_maker):
        return Board([], [], True, seconds)
    places = _places(challenge, ranked)
    playing = sorted((one.name, one.played) for one in ranked if one.id not in places)
    return Board(
        [(places[one.id], one) for one in ranked if one.id in places], playing, False, seconds
    )


def _places(challenge: Challenge, entries: Iterable[Entry]) -> dict[str, int]:
    """By id, of those who are ranked and have finished. They come with the lowest cost first."""
    done = [
        one for one in entries if one.status == Status.ENTERED and one.played == challenge.rounds
    ]
    by_cost: dict[float, int] = {}
    return {one.id: by_cost.setdefault(one.cost, place) for place, one in enumerate(done, 1)}


class Results(NamedTuple):
    rounds: list[tuple[str, Round]]  # each with the square that sums it up
    board: Board | None  # the daily has none, and has the rest instead
    ahead: int = 0
    finished: int = 0
    streak: int = 0


def results_of(table: ChallengeHost) -> Results:
    contest = table.contest
    rounds = [(_square(one), one) for one in rounds_of(contest.database, table.stored.row["id"])]
    if not contest.challenge.is_daily:
        return Results(
            rounds,
            board_of(contest.challenge, contest.entries(), contest.maker == table.caller.person),
        )
    return Results(rounds, None, *contest.standing(table.entry.cost), streak_of(table.caller))


def _square(facts: Round) -> str:
    cost = sum(decision.cost for decision in facts.decisions)
    return MARKS[bool(cost) + (cost >= SMALL_COST)]


class Stumble(NamedTuple):
    """A decision that some of the group got wrong."""

    round: int
    example: Slip
    made: dict[Move, list[str]]  # and by whom
    players: int
    played: int  # how many have finished that round


def stumbles_of(recorded: Sequence[tuple[Entry, Attempt]]) -> list[Stumble]:
    """The commonest first."""
    ranked = [(entry, attempt) for entry, attempt in recorded if entry.status == Status.ENTERED]
    alike: defaultdict[tuple[int, Row, Move], dict[Entry, Slip]] = defaultdict(dict)
    for entry, attempt in ranked:
        for number, slip in _slips(attempt):
            alike[number, Row.of(slip.hand), slip.advised][entry] = slip
    played = Counter(number for entry, _ in ranked for number in range(1, entry.played + 1))

    def stumble(number: int, slips: dict[Entry, Slip]) -> Stumble:
        made: defaultdict[Move, list[str]] = defaultdict(list)
        for entry, slip in sorted(slips.items()):
            made[slip.move].append(entry.name)
        return Stumble(number, next(iter(slips.values())), dict(made), len(slips), played[number])

    stumbles = (stumble(number, slips) for (number, *_), slips in alike.items())
    return sorted(stumbles, key=lambda one: (-one.players, -one.example.cost))


class Scatter(NamedTuple):
    """Each finisher's points won, above what their play should have earned, on 100 by 100."""

    dots: set[tuple[float, float]]
    even: str  # the line on which luck is nothing
    expected: tuple[float, float]  # the ends of each axis
    won: tuple[float, float]


def scatter_of(contest: Contest, entries: Sequence[Entry]) -> Scatter | None:
    places = _places(contest.challenge, entries)
    if not places:
        return None
    best = worth_of(contest)
    points = {(best - one.cost, one.gain) for one in entries if one.id in places}
    left = min(best - FIRST_BET, *(expected for expected, _ in points))
    low, high = min(left, *(won for _, won in points)), max(best, *(won for _, won in points))

    def place(expected: float, won: float) -> tuple[float, float]:
        return round(100 * (expected - left) / (best - left), 1), round(
            100 * (high - won) / (high - low), 1
        )

    even = " ".join("{},{}".format(*place(end, end)) for end in (left, best))
    return Scatter({place(*point) for point in points}, even, (left, best), (low, high))


def sheet_of(
    challenge: Challenge, recorded: Sequence[tuple[Entry, Attempt]], is_local: bool
) -> tuple[list[str], list[list[object]]]:
    """A row an entry, best first, with the cost of its mistakes in each round."""
    recorded = [one for one in recorded if one[0].status != Status.REMOVED]
    places = _places(challenge, (entry for entry, _ in recorded))
    say: Callable[[str], str] = gettext if is_local else str

    def row(entry: Entry, attempt: Attempt) -> list[object]:
        costs = [f"{sum(s.cost for s in one.slips):.2f}" for one in attempt.rounds[: entry.played]]
        notes = [say(SECOND_TRY)] if entry.status == Status.SECOND else []
        notes += [say(UNFINISHED)] if entry.played < challenge.rounds else []
        notes += [
            say(SLIP)
            % {
                "round": n,
                "hand": s.hand,
                "up": s.dealer,
                "made": say(s.move),
                "advised": say(s.advised),
            }
            for n, s in _slips(attempt)
        ]
        figures = [entry.played, f"{entry.cost:.2f}", plain(entry.gain), "; ".join(notes), *costs]
        return [
            places.get(entry.id, ""),
            as_text(entry.name),
            *figures,
            *[""] * (challenge.rounds - len(costs)),
        ]

    in_order = sorted(
        recorded, key=lambda one: (one[0].id not in places, one[0].id not in places and one[0].name)
    )
    columns = [*COLUMNS, *(f"round_{number}" for number in range(1, challenge.rounds + 1))]
    return columns, [row(*one) for one in in_order]


def _slips(attempt: Attempt) -> Iterator[tuple[int, Slip]]:
    return ((number, slip) for number, one in enumerate(attempt.rounds, 1) for slip in one.slips)
