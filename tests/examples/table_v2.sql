-- A database written by the table of version 0.2.0. Its tokens are in test_table_store.py.
BEGIN TRANSACTION;
CREATE TABLE details (
    game INTEGER PRIMARY KEY, version TEXT, people TEXT, names TEXT, effort INTEGER
);
INSERT INTO "details" VALUES(1,'b6c017e02cbb635918f6177aa8046c51','[0, 2]','{"0": "Ann", "2": "Birch"}',5);
CREATE TABLE games (id INTEGER PRIMARY KEY, record TEXT, people TEXT);
INSERT INTO "games" VALUES(1,'{
  "format": "pinochle-rules-game",
  "version": 2,
  "rules": {
    "name": "three-handed",
    "players": 3,
    "teams": 3,
    "copies": 2,
    "nines": true,
    "packet": 3,
    "min_bid": 250,
    "bid_steps": [[2000, 10]],
    "raise_by": "any_steps",
    "must_open": false,
    "one_round": false,
    "bid_needs_marriage": false,
    "all_pass": "stick",
    "stuck_bid": null,
    "misdeal_nines": 0,
    "kitty": 3,
    "kitty_shown": true,
    "bury_trumps": "announced",
    "trump_needs_marriage": false,
    "no_marriage": "set",
    "pass_cards": 0,
    "pass_together": false,
    "meld_table": {
      "run": [150, 1500],
      "royal_marriage": [40, 80],
      "marriage": [20, 40],
      "run_with_marriages": [],
      "run_extra": 0,
      "pinochle": [40, 300],
      "aces": [100, 1000],
      "kings": [80, 800],
      "queens": [60, 600],
      "jacks": [40, 400],
      "dix": 10,
      "round_robin": [],
      "court_intrigue": 0,
      "menage_a_trois": false,
      "runs_count_as_marriages": false
    },
    "min_meld": 0,
    "show_short_meld": true,
    "short_of_meld": "unplayed",
    "concede": "declarer",
    "set_if_unreachable": true,
    "unplayed_meld": true,
    "unplayed_bonus": 0,
    "moon_points": 0,
    "first_lead": "declarer",
    "must_trump": true,
    "must_head": "always",
    "head_after_trump": false,
    "must_overtrump": true,
    "card_points": [10, 10, 10, 0, 0, 0],
    "last_trick_points": 10,
    "save_points": 0,
    "last_trick_saves": true,
    "short_of_save": "lose_meld",
    "save_needs_trick": true,
    "set_penalty": "bid",
    "winning_score": 1500,
    "win_needs_bid": false,
    "both_out": "bidders",
    "losing_score": null,
    "max_deals": null
  },
  "start": {
    "dealer": 2,
    "scores": [0, 0, 0],
    "deals_played": 0,
    "throw_ins": 0
  },
  "deals": [
    {
      "dealer": 2,
      "hands": [
        "AS KS QS JS 9S AH TH KH 9H KD AC TC KC QC JC",
        "AS TS KS 9S JH TD TD KD QD JD 9D KC QC 9C 9C",
        "TS JS AH TH QH JH 9H AD AD QD JD 9D AC TC JC"
      ],
      "actions": [
        "pass", "pass", "trump S", "bury AC TC JC", "play TS", "play AS", "play 9S", "play KS",
        "play TS", "play QS", "play 9C", "play JS", "play AC", "play AH", "play AH", "play JH",
        "play TH", "play TH", "play KS", "play KD", "play AD", "play KD", "play KH", "play KH",
        "play AS", "play JD", "play AD", "play QS", "play JS", "play KC", "play QH", "play 9S",
        "play TD", "play QH", "play 9H", "play 9C", "play JH", "play 9H", "play TC", "play 9D",
        "play QD", "play KC", "play TD", "play QD", "play JD", "play QC", "play QC", "play 9D",
        "play JC"
      ],
      "score": {
        "bid": 250,
        "bidding_team": 2,
        "outcome": "set",
        "scores": [200, 160, -250]
      },
      "thrown_in": null
    },
    {
      "dealer": 0,
      "hands": [
        "AS QS 9S 9S AH TH KH KH 9H KD QD 9D KC QC 9C",
        "AS TS TS KS KS QS JH JH AD KD JD AC TC QC 9C",
        "JS JS AH TH QH QH 9H AD TD TD QD JD AC TC JC"
      ],
      "actions": ["bid 250", "pass", "pass", "trump C", "bury JH JH KD", "play 9C", "play AC", "play KC"],
      "score": null,
      "thrown_in": null
    }
  ]
}
','[0, 2]');
CREATE TABLE seats (token_hash TEXT PRIMARY KEY, game INTEGER, seat INTEGER);
INSERT INTO "seats" VALUES('42e2845e5569b66b3f016de7319d9a81c6fd3605bf97ea8acc60c9ce6b485070',1,0);
INSERT INTO "seats" VALUES('d0b3a44c2d136ea09135f5833cda77d38788925559ede8ceb89d062fee67b909',1,2);
COMMIT;
