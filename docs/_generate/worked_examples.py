"""A conformance case told as a worked example, with players' names and the library's own answer."""

from itertools import groupby
from pathlib import Path

import pinochle_rules as pr
from pinochle_rules import parse_rules
from pinochle_rules.cards.hand import labels
from pinochle_rules.checks import either
from pinochle_rules.conformance.suite import all_checks
from pinochle_rules.protocol import Referee

NAMES = ("Ann", "Ben", "Cal", "Dee", "Eve", "Fay", "Gus", "Hal")
TAKEN = ("counters", "trick_points", "tricks_taken")
CHECKS = list(all_checks())

# A clause's example is the first case that has it as its main clause, unless one is named here.
CHOSEN = {
    "deal.deck": "deal-002",
    "deal.seats": "deal-008",
    "deal.shuffle": "deal-010",
    "deal.packets": "deal-022",
    "deal.rotation": "deal-030",
    "turn.phase": "turn-008",
    "auction.order": "auction-004",
    "auction.pass": "auction-006",
    "auction.minimum": "auction-009",
    "auction.ladder": "auction-019",
    "auction.raise": "auction-027",
    "auction.limit": "auction-037",
    "auction.end": "auction-045",
    "auction.stuck": "auction-050",
    "auction.marriage": "house-auction-035",
    "trump.name": "trump-002",
    "trump.marriage": "trump-007",
    "trump.no_marriage": "trump-016",
    "kitty.trump_first": "options-kitty-002",
    "meld.declare": "options-meld-003",
    "play.claim": "options-play-003",
    "exchange.order": "exchange-004",
    "exchange.cards": "exchange-008",
    "exchange.together": "exchange-016",
    "meld.classes": "meld-071",
    "meld.run": "meld-008",
    "meld.marriage": "meld-012",
    "meld.run_extras": "meld-078",
    "meld.plain_run": "meld-113",
    "meld.menage": "meld-116",
    "meld.pinochle": "meld-034",
    "meld.arounds": "meld-043",
    "meld.dix": "meld-129",
    "meld.bonus": "meld-140",
    "meld.win": "meld-151",
    "meld.no_trump": "meld-158",
    "unplayed.unreachable": "unplayed-010",
    "unplayed.concede": "unplayed-020",
    "unplayed.score": "unplayed-028",
    "play.hand": "play-006",
    "play.follow": "play-011",
    "play.head": "play-016",
    "play.trump": "play-037",
    "play.overtrump": "play-045",
    "play.discard": "play-050",
    "play.winner": "play-060",
    "score.last_trick": "score-010",
    "score.min_meld": "score-014",
    "score.save": "score-022",
    "score.contract": "score-036",
    "score.defenders": "score-040",
    "end.target": "end-003",
    "end.both": "end-010",
    "end.max_deals": "end-019",
    "end.resign": "options-end-004",
    "two_handed.next_dealer": "two-handed-whole-deals-001",
    "two_handed.score": "two-handed-whole-deals-009",
    "two_handed.trick": "two-handed-play-002",
    "two_handed.playoff": "two-handed-play-009",
    "two_handed.meld": "two-handed-meld-015",
    "two_handed.concealed": "two-handed-meld-035",
    "two_handed.reuse": "two-handed-meld-026",
    "two_handed.dix": "two-handed-turn-011",
    "two_handed.rounding": "two-handed-score-006",
    "two_handed.end": "two-handed-end-005",
    "two_handed.declare_out": "two-handed-end-017",
}


def case_for(clause):
    tagged = (check for check in CHECKS if clause in check.clauses)
    if clause in CHOSEN:
        return next(check for check in tagged if check.case_id == CHOSEN[clause])
    return next((check for check in tagged if check.clauses[0] == clause), None)


def example(clause):
    """Return a quotation that tells the clause's example, or nothing if no case can show it."""
    if not (check := case_for(clause)):
        return []
    result = Referee().answer(check.request)["result"]
    assert not check.differences(result), f"the library does not meet {check.id}"
    given = dict(check.request)
    rules = given.pop("rules")
    rules = rules if check.house else {"extends": rules}
    del given["id"]
    game, _, operation = given.pop("op").rpartition(".")
    telling = (TwoHandedTelling if game else Telling)(
        clause, parse_rules(rules, any_game=True), result, check.expect
    )
    story = getattr(telling, operation)(**given)
    sentences = " ".join(filter(None, story))
    if Path("docs", picture := f"pictures/{clause}.svg").exists():
        sentences += f"\n>\n> ![The hand, and its meld]({picture})"
    return [f"> **Example** ({_table(rules)}; case {check.case_id}). {sentences}"]


def _table(rules):
    changes = {**rules, **rules.get("meld_table", {})}
    changed = [
        f"`{option}={value!r}`".replace("'", '"')
        for option, value in changes.items()
        if option not in ("extends", "meld_table")
    ]
    preset = rules["extends"].replace("-", " ").title()
    return f"{preset} with {either(changed, 'and')}" if changed else preset


def cards(text):
    return labels(pr.parse_cards(text))


def suit(letter):
    return pr.Suit(letter).name.lower()


def trump_is(letter):
    return f"{suit(letter).capitalize()} are trump." if letter else "No suit is trump."


def deed(action):
    """Return what a player does, as in "Ann ...": the verb, its "s", and the rest."""
    verb, _, what = action.partition(" ")
    match verb:
        case "pass":
            return "pass", "passes", ""
        case "bury":
            return "bury", "buries", f" {cards(what)}"
        case "give" | "play":
            return verb, f"{verb}s", f" {cards(what)}"
        case "meld":
            return "meld", "melds", " nothing" if what == "none" else f" {cards(what)}"
        case "dix":
            return "score", "scores", " a dix"
        case "out":
            return "declare", "declares", " out"
        case "trump":
            return "name", "names", f" {suit(what)}"
        case "misdeal":
            return "claim", "claims", " a misdeal"
        case "moon":
            return "shoot", "shoots", " the moon"
    return verb, f"{verb}s", f" {what}".rstrip()


def do(game, seat, text):
    if text == "resign":
        return pr.resign(game, seat)
    return pr.apply(game, seat, pr.parse_action(text))


class Telling:
    """A method for each operation of the protocol, which yields the sentences of its example."""

    def __init__(self, clause, rules, result, expect):
        self.clause = clause
        self.about_the_calls = clause.startswith(("auction", "deal.thrown_in"))
        self.rules, self.result, self.expect = rules, result, expect

    def side(self, team):
        return either(NAMES[team : self.rules.players : self.rules.teams], "and")

    def each_side(self, figures):
        return "; ".join(f"{self.side(team)} {figure}" for team, figure in enumerate(figures))

    def describe(self, value):
        return pr.describe(value, self.rules, names=NAMES[: self.rules.players])

    def verdict(self):
        if violation := self.result["violation"]:
            return f"That is refused: “{self.describe(pr.from_data(pr.Violation, violation))}”"
        return "That is allowed."

    def deck(self):
        deck = self.result["cards"].split()
        spades = " ".join(card for card in deck if card.endswith("S"))
        yield f"There are {len(deck)} cards, of which the spades are {cards(spades)}."

    def team(self, seat):
        yield f"{NAMES[seat]}, in seat {seat}, is on the team of {self.side(self.result['team'])}."

    def shuffle(self, seed):
        top = " ".join(self.result["deck"].split()[:6])
        yield f"With the seed {seed}, the top cards are {cards(top)}."

    def deal(self, deck, dealer):
        top = " ".join(deck.split()[: self.rules.packet * self.rules.players + self.rules.kitty])
        first = (dealer + 1) % self.rules.players
        yield f"{NAMES[dealer]} deals from a deck that starts {cards(top)}."
        if self.rules.kitty:
            yield f"The kitty is {cards(self.result['kitty'])}."
        else:
            yield f"{NAMES[first]}, who is served first, gets {cards(self.result['hands'][first])}."

    def auction(self, dealer, calls):
        actions = ["pass" if call is None else f"bid {call}" for call in calls]
        game = pr.deal(pr.new_game(self.rules, dealer=dealer), seed=0)
        yield from self.actions(game, actions)

    def replay(self, hands, dealer, actions, **start):
        game = pr.new_game(self.rules, dealer=dealer, **start)
        if "scores" in start:
            yield f"The score stands: {self.each_side(game.scores)}."
        yield from self.actions(pr.deal(game, hands=[*map(pr.Hand.parse, hands)]), actions)

    def actions(self, game, actions):
        yield f"{NAMES[game.dealer]} deals."
        for text in actions:
            seat, _, text = text.rpartition(": ")
            seat = int(seat) if seat else game.turn
            verb, does, what = deed(text)
            if text == "misdeal":
                nines = sum(card.rank is pr.Rank.NINE for card in game.hands[seat])
                what += f", holding {nines} nines"
            try:
                after = do(game, seat, text)
            except pr.IllegalAction:
                yield f"{NAMES[seat]} tries to {verb}{what}. {self.verdict()}"
                return
            if self.about_the_calls or game.phase is not pr.Phase.AUCTION or after.result:
                yield f"{NAMES[seat]} {does}{what}."
            step, game = game.step, after
            for event in pr.events_for(game, game.auction.declarer, since=step):
                yield self.event(event)
        yield from self.position(game)

    def event(self, event):
        match event:
            case pr.AuctionWon():
                return f"{NAMES[event.seat]} is declarer at {event.bid}."
            case pr.KittyTaken():
                return f"The kitty, {labels(event.cards)}, joins that hand."
            case pr.CardsChosen():
                return "The cards stay where they are for now."
            case pr.TrickWon():
                return f"{NAMES[event.trick.winner]} takes the trick."
            case pr.ThrownIn():
                return "The cards are thrown in."
            case pr.DealScored():
                return self.describe(event.score)
        return None

    def position(self, game):
        if "melds_shown" in self.expect:
            for figures, words in (("melds", "The meld held"), ("melds_shown", "The meld shown")):
                by_seat = zip(NAMES, self.result[figures], strict=False)
                yield f"{words} is: {', '.join(f'{name} {meld}' for name, meld in by_seat)}."
        elif self.clause == "meld.declare":
            yield f"The meld that counts is: {self.each_side(game.team_meld)}."
        elif game.result:
            yield f"The score is: {self.each_side(game.scores)}. {self.describe(game.result)}"
        elif game.turn is not None:
            yield pr.prompt(pr.view_for(game, None), names=NAMES[: self.rules.players])
        else:
            yield f"The score is: {self.each_side(game.scores)}. {NAMES[game.dealer]} deals next."

    def bid(self, amount, high_bid, hand=None):
        yield "Nobody has bid." if high_bid is None else f"The high bid is {high_bid}."
        holding = f", holding {cards(hand)}," if hand else ""
        yield f"Ann{holding} bids {amount}. {self.verdict()}"

    def trump(self, **given):
        yield f"Ann, holding {cards(given['hand'])}, names {suit(given['suit'])}. {self.verdict()}"

    def bury(self, hand, trump, **given):
        yield trump_is(trump)
        yield f"Ann, holding {cards(hand)}, buries {cards(given['cards'])}. {self.verdict()}"

    def meld(self, hand, trump):
        items = [
            f"{item['name']} {'(wins the game)' if item['wins_game'] else item['points']}"
            for item in self.result["items"]
        ]
        yield f"{trump_is(trump)} Ann holds {cards(hand)}, and melds: {', '.join(items)}."
        if len(items) > 1:
            yield f"That is {self.result['total']} in all."

    def before_lead(self, bid, bidders_meld):
        yield f"The bid is {bid}, and the bidders have {bidders_meld} in meld."
        yield "They are set without play." if self.result["outcome"] else "The deal is played."

    def to_play(self, hand, trick, trump, first_trick=False):
        yield trump_is(trump)
        yield from self.played(trick)
        name = NAMES[len(trick.split())]
        leads = (
            ""
            if trick
            else " is to lead to the first trick, and"
            if first_trick
            else " is to lead, and"
        )
        yield f"{name}{leads} holds {cards(hand)}."

    def played(self, trick):
        for seat, card in enumerate(trick.split()):
            yield f"{NAMES[seat]} {'plays' if seat else 'leads'} {cards(card)}."

    def legal_plays(self, **position):
        yield from self.to_play(**position)
        yield f"The choice is {either(cards(self.result['cards']).split())}."

    def play(self, card, **position):
        yield from self.to_play(**position)
        yield f"{NAMES[len(position['trick'].split())]} tries {cards(card)}. {self.verdict()}"

    def claim(self, hands, seat, trump):
        yield trump_is(trump)
        yield f"The hands are: {'; '.join(f'{NAMES[n]} {cards(h)}' for n, h in enumerate(hands))}."
        yield f"{NAMES[seat]} claims the rest. {self.verdict()}"

    def trick_winner(self, trick, trump):
        yield trump_is(trump)
        yield from self.played(trick)
        yield f"{NAMES[self.result['winner']]} takes the trick."

    def counters(self, **given):
        yield f"The counters in {cards(given['cards'])} come to {self.result['counters']}."

    def score(self, scorer, **given):
        taken = {key: given[key] for key in given if key in TAKEN}
        moon = ", and shoots the moon" if given.get("moon") else ""
        yield f"{NAMES[given['bidding_team']]} is declarer at {given['bid']}{moon}."
        yield f"Meld: {self.each_side(given['meld'])}."
        for what, figures in taken.items():
            yield f"{what.replace('_', ' ').capitalize()}: {self.each_side(figures)}."
        if (last := given.get("last_trick_team")) is not None:
            yield f"{NAMES[last]} takes the last trick."
        yield self.describe(scorer(**given, rules=self.rules))

    def score_deal(self, **given):
        return self.score(pr.score_deal, **given)

    def score_unplayed(self, outcome, **given):
        return self.score(pr.score_unplayed_deal, outcome=pr.Outcome(outcome), **given)

    def score_renege(self, **given):
        return self.score(pr.score_renege, **given)

    def game_result(self, scores, bidding_team, deals_played, made=None):
        how = {None: "", True: " and made the bid", False: " and was set"}[made]
        yield f"{NAMES[bidding_team]} was declarer in deal {deals_played}{how}."
        yield f"The score is now: {self.each_side(scores)}."
        if self.result["winner"] is not None:
            yield f"The game goes to {self.side(self.result['winner'])}."
        else:
            yield "The game is drawn." if self.result["over"] else "The game goes on."


class TwoHandedTelling(Telling):
    """The same, for the operations whose names start with "two_handed."."""

    MOVES_TOLD = 4

    def legal_plays(self, stock_left, **position):
        yield f"The stock has {stock_left} cards." if stock_left else "The stock is gone."
        yield from super().legal_plays(**position)

    def meld(self, concealed, tabled, trump, **given):
        yield trump_is(trump)
        for kinds, pairs in groupby(tabled, lambda pair: pair[1]):
            melds = either([kind.replace("_", " ") for kind in kinds], "and")
            yield f"Ann has {cards(' '.join(card for card, _ in pairs))} on the table ({melds})."
        yield f"Ann, concealing {cards(concealed)}, melds {cards(given['cards'])}. {self.verdict()}"

    def round(self, trick_points):
        yield f"Ann takes {trick_points} trick points, and scores {self.result['points']}."

    def game_result(self, scores, target, deals_played):
        yield f"The target is {target}. After deal {deals_played}: {self.each_side(scores)}."
        if self.result["over"]:
            yield f"The game goes to {self.side(self.result['winner'])}."
        else:
            yield f"The game goes on, to {self.result['target']}."

    def replay(self, deck, dealer, actions, **start):
        game = pr.two_handed.new_game(self.rules, dealer=dealer, **start)
        game = pr.two_handed.deal(game, deck=pr.parse_cards(deck))
        if "scores" in start:
            yield f"The score stands: {self.each_side(game.scores)}."
        if not actions:
            yield f"The deck starts {cards(' '.join(deck.split()[:8]))}."
            yield f"{NAMES[1 - dealer]} is dealt {labels(game.hands[1 - dealer])}."
        yield f"{NAMES[dealer]}, the dealer, turns up {game.turned.label}."
        skipped = actions[: -self.MOVES_TOLD]
        for text in skipped:
            game = pr.apply(game, game.turn, pr.parse_action(text))
        yield "Later in the deal:" * bool(skipped)
        for text in actions[len(skipped) :]:
            seat, _, text = text.rpartition(": ")
            seat, step = int(seat) if seat else game.turn, game.step
            game = do(game, seat, text)
            yield "{0} {2}{3}.".format(NAMES[seat], *deed(text))
            for event in pr.events_for(game, seat, since=step):
                yield self.event(event)
        yield from self.position(game)

    def event(self, event):
        match event:
            case pr.two_handed.DixScored() if event.taken:
                return f"It is exchanged for {event.taken.label}."
            case pr.two_handed.CardDrawn() if self.clause == "two_handed.draw":
                return f"{NAMES[event.seat]} draws {event.card.label if event.card else 'next'}."
            case pr.two_handed.DealScored():
                meld, tricks = event.score.meld_points, event.score.trick_points
                return f"Meld: {self.each_side(meld)}. Trick points: {self.each_side(tricks)}."
        return super().event(event)

    def position(self, game):
        if self.clause == "two_handed.copies":
            seat = 1 - game.turn
            table = [card for card, _ in game.tabled[seat]]
            yield f"That leaves {labels(table)} on the table,"
            yield f"and {labels(game.hands[seat] - table)} concealed."
        else:
            yield from super().position(game)
