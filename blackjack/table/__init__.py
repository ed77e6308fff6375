"""The one host, which plays, grades, saves and draws any table."""

from flask import Blueprint

from blackjack.storage.people import Keeper
from blackjack.table.host import sweep
from blackjack.table.narration import deed
from blackjack.table.page import stack_of
from blackjack.web.site import Feature

blueprint = Blueprint("table", __name__)
blueprint.add_app_template_filter(stack_of)
blueprint.add_app_template_filter(deed)

FEATURE = Feature([blueprint], [Keeper(sweep=sweep)])
