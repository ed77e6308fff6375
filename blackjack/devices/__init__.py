"""One player on several devices, and coming back after losing a cookie."""

from blackjack.devices import routes, service
from blackjack.storage.people import Keeper
from blackjack.web.site import Feature

FEATURE = Feature(
    [routes.blueprint],
    [Keeper(service.hand_over, sweep=service.sweep, spares=service.HAS_RECOVERY_LINK)],
)
