"""Format 3 to format 4, in which a first game is Casino and a training names its last answer."""

from typing import Any

Json = dict[str, Any]


def _game(game: Json) -> Json:
    for player in game["players"].values():
        del player["tip_at"]
    if game["id"] == "first" and not game["table"]["deals"]:
        game["table"]["rules"] = "casino"
    if room := game["room"]:
        departed = room["departed"].items()
        room["departed"] = {who: gone for who, gone in departed if not who.startswith("computer ")}
    return game


def _training(training: Json) -> Json:
    return training | {"last_answer": next(reversed(training["memories"]), "")}


STEPS = {"game": _game, "training": _training}
