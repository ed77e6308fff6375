"""The least that a Flask app can do, served as the Procfile serves the game."""

from flask import Flask

from blackjack.web.pools import Pools

app = Flask(__name__)


@app.get("/")
def hello() -> str:
    return "Hello, world"


live = Pools(app)
