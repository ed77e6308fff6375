"""What a challenge's maker can do to an entry. Each can be undone."""

from blackjack.challenges.store import Contest, Entry, Status
from blackjack.challenges.words import Objection
from blackjack.engine.game.seating import folded
from blackjack.engine.refusals import Refused
from blackjack.storage import tokens
from blackjack.storage.people import Caller


def hide_name(contest: Contest, entry: Entry, is_hidden: bool) -> None:
    contest.change_entry(entry.id, is_hidden=is_hidden)


def remove(contest: Contest, entry: Entry, is_removed: bool) -> None:
    """A removed entry frees its name, and comes back under it even if another has taken it."""
    if is_removed and entry.status == Status.ENTERED:
        contest.change_entry(entry.id, status=Status.REMOVED, folded_name=None)
    elif not is_removed and entry.status == Status.REMOVED:
        is_taken = contest.entry_with(folded_name=folded(entry.name))
        name = None if is_taken else folded(entry.name)
        contest.change_entry(entry.id, status=Status.ENTERED, folded_name=name)


def offer_back(contest: Contest, entry: Entry, token: str) -> str:
    """A code that moves the entry to the browser that types it. It replaces any earlier one."""
    code = tokens.short_code(token)
    contest.change_entry(entry.id, return_code=tokens.hashed(code))
    return code


def take_back(caller: Caller, contest: Contest, code: str) -> None:
    """Any entry that this browser has made meanwhile stays as it is, for the maker to give back
    or remove."""
    caller.admit()
    with caller.writing():
        if not (entry := contest.entry_with(return_code=tokens.hashed(code))):
            raise Refused(Objection.NO_SUCH_RETURN, typed=code)
        own = contest.stored_entry(caller.person).row
        if own and own["id"] != entry.id:
            contest.change_entry(own["id"], owner=own["id"])
        contest.change_entry(entry.id, owner=caller.person, return_code=None)
