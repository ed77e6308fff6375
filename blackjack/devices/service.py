"""A person's devices, and the secret links and codes that add another. Only hashes are kept."""

import re
import secrets
import time
from collections.abc import Sequence
from hashlib import pbkdf2_hmac
from typing import NamedTuple

from sqlalchemy import Column, Double, ForeignKey, Table, Text, delete, exists, or_, select, update

from blackjack.storage.database import Database, metadata
from blackjack.storage.limits import Limit
from blackjack.storage.people import Caller, Keeper, devices, sessions
from blackjack.storage.tokens import hashed, short_code, unguessable

LINK_MINUTES = 10
CODE_LENGTH = 9  # 44 bits: a million addresses, guessing for its life, have one chance in 100,000
GUESSES = Limit("guesses", 20)
NO_KEY = "none"
# Later ones first, as each browser also claims to be those that it was built from.
BROWSERS = {"Edg": "Edge", "Firefox|FxiOS": "Firefox", "Chrome|CriOS": "Chrome", "Safari": "Safari"}
SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")

device_keys = Table(
    "device_keys",
    metadata,
    Column("id", Text, primary_key=True),  # a hash of its secret
    Column("owner", ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("expires", Double),  # none for a recovery key, which can also be used again
)
IS_ONE_USE = device_keys.c.expires.is_not(None)
HAS_RECOVERY_LINK = exists().where(device_keys.c.owner == sessions.c.id, ~IS_ONE_USE)


class Device(NamedTuple):
    id: str
    label: str
    added: float = 0


class Key(NamedTuple):
    id: str
    owner: str
    expires: float | None


def devices_of(database: Database, person: str) -> list[Device]:
    query = select(*devices.c[Device._fields]).where(devices.c.owner == person)
    return [Device(*row) for row in database.read(query.order_by(devices.c.added))]


def keys_of(database: Database, person: str) -> list[Key]:
    query = select(device_keys).where(device_keys.c.owner == person).order_by(device_keys.c.id)
    return [Key(*row) for row in database.read(query)]


def find_key(database: Database, key_id: str) -> Key | None:
    is_good = or_(~IS_ONE_USE, device_keys.c.expires > time.time())
    rows = database.read(select(device_keys).where(device_keys.c.id == key_id, is_good))
    return Key(*rows[0]) if rows else None


def add_keys(database: Database, device: Device, *keys: Key) -> None:
    """They replace the person's earlier keys of that kind, and list the device that made them."""
    _, person, expires = keys[0]
    database.add(devices, _row(device, person))
    is_alike = IS_ONE_USE if expires else ~IS_ONE_USE
    database.write(delete(device_keys).where(device_keys.c.owner == person, is_alike))
    database.add(device_keys, *(key._asdict() for key in keys))


def end_one_use_keys(database: Database, person: str) -> None:
    database.write(delete(device_keys).where(device_keys.c.owner == person, IS_ONE_USE))


def move_device(database: Database, device: Device, to: str, former: str | None) -> None:
    """`former` is the person that it becomes again if it is signed out."""
    changing = ("owner", "added", "former") if former else ("owner", "added")
    database.add(devices, _row(device, to, former), replacing=changing)


def _unlink(database: Database, person: str, device: str) -> None:
    """Any one-use link goes too, as that device may have made it."""
    theirs = update(devices).where(devices.c.id == device, devices.c.owner == person)
    if database.write(theirs.values(owner=devices.c.former, former=unguessable())):
        end_one_use_keys(database, person)


def hand_over(database: Database, person: str, _to: str) -> None:
    """The keys of someone who has become another person stop working."""
    database.write(delete(device_keys).where(device_keys.c.owner == person))


def sweep(database: Database, expired_people: Sequence[str]) -> None:
    database.write(delete(device_keys).where(device_keys.c.expires < time.time()))
    # Without its row, a device would become the person that shares its id, so that row must stay.
    is_a_person = exists().where(sessions.c.id == devices.c.id)
    database.write(delete(devices).where(devices.c.owner.in_(expired_people), ~is_a_person))


def _row(device: Device, person: str, former: str | None = None) -> dict[str, object]:
    return device._asdict() | {
        "owner": person,
        "former": former or unguessable(),
        "added": time.time(),
    }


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
        add_keys(caller.database, device, *keys)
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
        listed = devices_of(caller.database, caller.person)
        if any(linked.id == device and linked.added > _time_in(stamp) for linked in listed):
            return False
        _unlink(caller.database, caller.person, device)
    return True


def check_key(database: Database, address: str | None, secret: str) -> Key | None:
    """An address that has guessed too often learns nothing more, even from a right code.

    A link is too long to guess, so a good one opens whatever others at its address have tried.
    """
    if len(secret) == CODE_LENGTH:
        GUESSES.check(database, address)
    key = find_key(database, _id_of(secret))
    if not key:
        GUESSES.check(database, address)
        GUESSES.count_once(database, address, secret)
    return key


def is_only_device(caller: Caller) -> bool:
    return all(d.id == caller.device for d in devices_of(caller.database, caller.person))


def link(caller: Caller, device: Device, key: Key, keepers: Sequence[Keeper]) -> bool:
    """In one transaction. False, with nothing changed, if the key was just used.

    A person's last device brings all that they had. Any other leaves it with the rest.
    """
    if key.owner == caller.person:
        return True
    with caller.writing([caller.person, key.owner]):
        if not find_key(caller.database, key.id):
            return False
        if key.expires:
            end_one_use_keys(caller.database, key.owner)
        former = caller.person if is_only_device(caller) else None
        move_device(caller.database, device, key.owner, former)
        for keeper in keepers if former else ():
            keeper.hand_over(caller.database, caller.person, key.owner)
    return True


def _id_of(secret: str) -> str:
    """A code is hashed slowly, or someone who read the database could try them all in time."""
    if len(secret) != CODE_LENGTH:
        return hashed(secret)
    return pbkdf2_hmac("sha256", secret.encode(errors="replace"), b"device code", 5000).hex()


def _key_stamp(caller: Caller, is_recovery: bool) -> str:
    keys = keys_of(caller.database, caller.person)
    return next((hashed(key.id)[:16] for key in keys if is_recovery == (not key.expires)), NO_KEY)


def _time_in(stamp: str) -> float:
    try:
        return float(stamp.rpartition(" ")[2])
    except ValueError:
        return 0
