"""Format 2 stored only an entry's moves. They are played once more, when it is first opened."""

from functools import partial

from msgspec.structs import replace

from blackjack.challenges.dealing import UNUSED_RNG, dealt, graded
from blackjack.challenges.store import ATTEMPT, Attempt, Contest, Entry, add_round
from blackjack.engine.game import turns
from blackjack.engine.game.apply import apply
from blackjack.engine.game.state import Game, Sender
from blackjack.engine.table.record import Round
from blackjack.storage.people import Caller
from blackjack.storage.versioned import Versioned


def upgraded(caller: Caller, contest: Contest, stored: Versioned[Game]) -> Game | None:
    """For an entry with no game. None if it has no moves either."""
    if not (stored.row and (attempt := ATTEMPT.decode(stored.row["attempt"])).rounds):
        return None
    rules, person, rounds = contest.challenge.rules, caller.person, []
    for played, attempted in enumerate(attempt.rounds):
        gain = float(Attempt(attempt.rounds[:played]).gain)
        game = dealt(contest, Entry(stored.row["name"], played=played, gain=gain), person)
        for move in attempted.moves:
            game = apply(game, partial(turns.play, move=move), Sender(person, 0, UNUSED_RNG)).game
        game = replace(game, decisions=tuple(graded(rules, made) for made in game.decisions))
        if game.table.is_settled:
            rounds.append(Round.of(game.table, game.decisions))
    with caller.writing():
        stored.save(game, **Attempt(attempt.rounds[: len(rounds)]).columns())
        for number, facts in enumerate(rounds, 1):
            add_round(caller.database, stored.row["id"], number, facts)
    return game
