import gc

from blackjack.web import create_app

app = create_app()
gc.freeze()  # a full collection over the libraries' objects would stall a request for 100 ms
