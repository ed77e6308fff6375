"""Where a pasted link or a typed code leads. An installed app has no address bar to put one in."""

import re
from enum import Enum

from flask import current_app, url_for

from blackjack.devices.service import CODE_LENGTH
from blackjack.engine.refusals import N_, Refused
from blackjack.storage import tokens
from blackjack.web.inputs.text import no_longer_than, tidy

LONGEST = 1000  # characters, as a link may come inside a whole message
# Only the path and query are kept, so this can never lead to another site.
PATH = re.compile(r"(?<![:/])/(?!/)[\w/-]*(?:\.csv)?(?:\?[\w=&%+:,.$-]*)?", re.ASCII)


class Unrecognised(Enum):
    NOT_OURS = N_("%(typed)s isn't a code, or a link to this site. Paste the whole link.")


def secret_in(pasted: str) -> str | None:
    """A device link's key or code. It stays out of any address, which a host would log."""
    if key := re.search(r"/devices/link[?#]key=(\w+)", no_longer_than(LONGEST, pasted), re.ASCII):
        return key[1]
    code = "" if "/" in pasted else tokens.code_in(tidy(pasted, LONGEST))
    return code if len(code) == CODE_LENGTH and code.isascii() else None


def destination(pasted: str) -> str:
    for address in PATH.findall(no_longer_than(LONGEST, pasted)):
        if "//" not in address and current_app.url_map.bind("").test(address.partition("?")[0]):
            return str(address).rstrip(",.")
    code = tokens.code_in(tidy(pasted, LONGEST))
    if len(code) == tokens.SHORT:
        return url_for("challenges.begin", code=code)
    raise Refused(Unrecognised.NOT_OURS, typed=pasted)
