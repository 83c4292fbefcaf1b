"""Kuhn and Leduc poker. A seat sees only its own card, and the size of the win is the aim."""

from functools import partial
from itertools import product
from typing import NamedTuple

CARDS = ("jack", "queen", "king")


class Deal(NamedTuple):
    cards: tuple  # one for each seat, and then the one on the table
    rounds: tuple  # the actions of each round of betting so far, as a string of c, r and f
    stakes: tuple


class Hand(NamedTuple):
    card: int
    table: int | None  # it is turned up for the second round
    rounds: tuple


def is_finished(actions):
    return actions.endswith("f") or (len(actions) > 1 and actions.endswith("c"))


def holds(card, table, round_number, betting, move, view, action):
    same_cards = view.card == card and view.table == table
    return action == move and same_cards and view.rounds[round_number] == betting


class Kuhn:
    deck, bets, raises = (0, 1, 2), (1,), 1  # each round has its own size of bet
    payoff = True

    def __init__(self):
        """A feature for each bet or fold, with each hand, after each way of betting so far."""
        self.features = {}
        bettings = [before + "r" * n for before in ("", "c") for n in range(self.raises + 1)]
        tables = (None, 0, 1, 2) if len(self.bets) > 1 else (None,)
        for card, table, move in product(range(3), tables, ("fold", "raise")):
            hand = f"{move} {CARDS[card]}" + ("" if table is None else f" on {CARDS[table]}")
            for betting in bettings:
                if move in self.actions(Hand(card, table, (betting,))):
                    name = f"{hand} after {betting or 'nothing'}"
                    self.features[name] = partial(holds, card, table, -1, betting, move)
                if betting and table is not None:
                    name = f"{hand} if earlier {betting}c"
                    self.features[name] = partial(holds, card, table, 0, betting + "c", move)

    def start(self, rng):
        cards = list(self.deck)
        rng.shuffle(cards)
        return Deal(tuple(cards[:3]), ("",), (1, 1))

    def to_move(self, state):
        return None if is_finished(state.rounds[-1]) else len(state.rounds[-1]) % 2

    def view(self, state, seat):
        table = state.cards[2] if len(state.rounds) > 1 else None
        return Hand(state.cards[seat], table, state.rounds)

    def actions(self, view):
        raises = view.rounds[-1].count("r")
        return ["fold"] * (raises > 0) + ["call"] + ["raise"] * (raises < self.raises)

    def play(self, state, action, rng):
        *earlier, now = state.rounds
        stakes, seat = list(state.stakes), len(now) % 2
        if action != "fold":
            stakes[seat] = max(stakes) + (action == "raise") * self.bets[len(earlier)]
        rounds = (*earlier, now + action[0])
        if action == "call" and is_finished(rounds[-1]) and len(rounds) < len(self.bets):
            rounds += ("",)
        return Deal(state.cards, rounds, tuple(stakes))

    def scores(self, state):
        last, table = state.rounds[-1], state.cards[2] if len(self.bets) > 1 else None
        first, second = ((card == table, card) for card in state.cards[:2])
        if last.endswith("f"):
            first, second = (0, 1) if len(last) % 2 else (1, 0)
        won = min(state.stakes) * ((first > second) - (first < second))
        return won, -won


class Leduc(Kuhn):
    deck, bets, raises = (0, 0, 1, 1, 2, 2), (2, 4), 2
