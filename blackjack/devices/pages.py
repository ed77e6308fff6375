"""The pages that link devices."""

import re

from msgspec import Struct

from blackjack.devices.store import Device
from blackjack.engine.game.view import GameView

# Later ones first, as each browser also claims to be those that it was built from.
BROWSERS = {"Edg": "Edge", "Firefox|FxiOS": "Firefox", "Chrome|CriOS": "Chrome", "Safari": "Safari"}
SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")


class DevicesPage(Struct, frozen=True):
    this_device: str
    devices: list[Device]
    has_recovery_link: bool
    stamp: str
    link: str | None = None  # just made, and never shown again
    code: str | None = None  # likewise

    @property
    def is_recovery(self) -> bool:
        return bool(self.link) and not self.code


class ConfirmPage(Struct, frozen=True):
    secret: str
    stamp: str  # of the person that this browser will become
    is_linked_already: bool
    leaves_others: bool  # devices, which keep what this one has shared with them
    own_game: GameView | None  # of this browser, if anything in it is at stake


def label_for(user_agent: str) -> str:
    """Such as "Safari, iPhone": enough to tell one's own devices apart."""
    browser = next((name for marks, name in BROWSERS.items() if re.search(marks, user_agent)), None)
    system = next((name for name in SYSTEMS if name in user_agent), None)
    return ", ".join(filter(None, (browser, system)))
