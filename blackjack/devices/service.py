"""Making another browser the same person, by a secret link or code. Only hashes are stored."""

import re
import secrets
import time
from collections.abc import Sequence
from hashlib import pbkdf2_hmac
from typing import NamedTuple

from blackjack.devices import store
from blackjack.devices.store import Device, Key
from blackjack.storage.database import Database
from blackjack.storage.limits import Limit
from blackjack.storage.people import Caller, Keeper
from blackjack.storage.tokens import hashed, short_code

LINK_MINUTES = 10
CODE_LENGTH = 9  # 44 bits: a million addresses, guessing for its life, have one chance in 100,000
GUESSES = Limit("guesses", 20)
NO_KEY = "none"
# Later ones first, as each browser also claims to be those that it was built from.
BROWSERS = {"Edg": "Edge", "Firefox|FxiOS": "Firefox", "Chrome|CriOS": "Chrome", "Safari": "Safari"}
SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")


class Offer(NamedTuple):
    secret: str  # for a link
    code: str | None  # to type instead. A recovery link has none, as it lasts.


def label_for(user_agent: str) -> str:
    """Such as "Safari, iPhone": enough to tell one's own devices apart."""
    browser = next((name for marks, name in BROWSERS.items() if re.search(marks, user_agent)), None)
    system = next((name for name in SYSTEMS if name in user_agent), None)
    return ", ".join(filter(None, (browser, system)))


def make_offer(caller: Caller, device: Device, is_recovery: bool) -> Offer:
    code = None if is_recovery else short_code(secrets.token_hex(), CODE_LENGTH)
    offer = Offer(secrets.token_hex(16), code)
    expires = None if is_recovery else time.time() + 60 * LINK_MINUTES
    keys = [Key(_id_of(secret), caller.person, expires) for secret in offer if secret]
    caller.admit()
    with caller.writing():
        store.add_keys(caller.database, device, *keys)
    return offer


def stamp_of(caller: Caller) -> str:
    """The person's one-use keys, their recovery key, and the time."""
    return " ".join([_key_stamp(caller, False), _key_stamp(caller, True), str(time.time())])


def would_replace_unseen(caller: Caller, stamp: str, is_recovery: bool) -> bool:
    """Whether a key of that kind has been made since the form was, as by its first posting."""
    current = _key_stamp(caller, is_recovery)
    return current != NO_KEY and current not in stamp.split()


def sign_out(caller: Caller, device: str, stamp: str) -> bool:
    """False for a device that was linked after the form was made."""
    with caller.writing():
        listed = store.devices_of(caller.database, caller.person)
        if any(linked.id == device and linked.added > _time_in(stamp) for linked in listed):
            return False
        store.sign_out(caller.database, caller.person, device)
    return True


def check_key(database: Database, address: str | None, secret: str) -> Key | None:
    """An address that has guessed too often learns nothing more, even from a right guess."""
    GUESSES.check(database, address)
    key = store.find_key(database, _id_of(secret))
    if not key:
        GUESSES.count_once(database, address, secret)
    return key


def is_only_device(caller: Caller) -> bool:
    return all(d.id == caller.device for d in store.devices_of(caller.database, caller.person))


def link(caller: Caller, device: Device, key: Key, keepers: Sequence[Keeper]) -> bool:
    """In one transaction. False, with nothing changed, if the key was just used.

    A person's last device brings all that they had. Any other leaves it with the rest.
    """
    if key.owner == caller.person:
        return True
    with caller.writing([caller.person, key.owner]):
        if not store.find_key(caller.database, key.id):
            return False
        if key.expires:
            store.end_one_use_keys(caller.database, key.owner)
        former = caller.person if is_only_device(caller) else None
        store.move_device(caller.database, device, key.owner, former)
        for keeper in keepers if former else ():
            keeper.hand_over(caller.database, caller.person, key.owner)
    return True


def _id_of(secret: str) -> str:
    """A code is hashed slowly, or someone who read the database could try them all in time."""
    if len(secret) != CODE_LENGTH:
        return hashed(secret)
    return pbkdf2_hmac("sha256", secret.encode(errors="replace"), b"device code", 5000).hex()


def _key_stamp(caller: Caller, is_recovery: bool) -> str:
    keys = store.keys_of(caller.database, caller.person)
    return next((hashed(key.id)[:16] for key in keys if is_recovery == (not key.expires)), NO_KEY)


def _time_in(stamp: str) -> float:
    try:
        return float(stamp.rpartition(" ")[2])
    except ValueError:
        return 0
