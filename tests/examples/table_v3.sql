-- A database written by the table of version 0.3.0. Its tokens are in test_table_store.py.
BEGIN TRANSACTION;
CREATE TABLE details (
    game INTEGER PRIMARY KEY, people TEXT, names TEXT, effort INTEGER
);
INSERT INTO "details" VALUES(1,'[0, 2]','{"0":"Ann","2":"Zo\u00eb"}',0);
INSERT INTO "details" VALUES(2,'[0, 2]','{"0": "Ann", "1": "", "2": "Zo\u00eb"}',0);
INSERT INTO "details" VALUES(3,'[0]','{"0": "Bo"}',5);
CREATE TABLE games (id INTEGER PRIMARY KEY, record TEXT, people TEXT);
INSERT INTO "games" VALUES(1,'{
  "format": "pinochle-rules-game",
  "version": 3,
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
    "trump_before_kitty": false,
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
    "declare_meld": true,
    "short_of_meld": "unplayed",
    "concede": "declarer",
    "concede_early": false,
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
    "who_saves": "all",
    "set_penalty": "bid",
    "formulas": {},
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
        "AS QS QS JS KH QH JH 9H TD QD QD JD TC KC QC",
        "KS JS 9S 9S AH TH QH AD AD TD KD KD 9D AC JC",
        "AS TS TS KS TH KH 9H 9D AC TC KC QC JC 9C 9C"
      ],
      "actions": [],
      "score": null,
      "thrown_in": null
    }
  ],
  "resigned": null
}
','[0, 2]');
INSERT INTO "games" VALUES(2,'{
  "format": "pinochle-rules-game",
  "version": 3,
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
    "trump_before_kitty": false,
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
    "declare_meld": true,
    "short_of_meld": "unplayed",
    "concede": "declarer",
    "concede_early": false,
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
    "who_saves": "all",
    "set_penalty": "bid",
    "formulas": {},
    "winning_score": 1500,
    "win_needs_bid": false,
    "both_out": "bidders",
    "losing_score": null,
    "max_deals": null
  },
  "start": {
    "dealer": 1,
    "scores": [0, 0, 0],
    "deals_played": 0,
    "throw_ins": 0
  },
  "deals": [
    {
      "dealer": 1,
      "hands": [
        "JS TH KH QH 9H 9H TD KD QD JD JD QC JC JC 9C",
        "AS AS QS JS 9S 9S AH KH AD AD TD KD QD 9D TC",
        "TS TS KS KS QS AH QH JH AC AC TC KC KC QC 9C"
      ],
      "actions": [],
      "score": null,
      "thrown_in": null
    }
  ],
  "resigned": null
}
','[0, 2]');
INSERT INTO "games" VALUES(3,'{
  "format": "pinochle-rules-two-handed-game",
  "version": 3,
  "rules": {
    "name": "two-handed",
    "prices": {
      "run": 150,
      "royal_marriage": 40,
      "marriage": 20,
      "aces": 100,
      "kings": 80,
      "queens": 60,
      "jacks": 40,
      "pinochle": 40,
      "double_pinochle": 300,
      "dix": 10
    },
    "dix": "exchange",
    "reuse": "other_class_or_higher",
    "playoff": "head_trumps",
    "card_points": [11, 10, 4, 3, 2, 0],
    "last_trick_points": 10,
    "round_up_from": 7,
    "declare_out": true,
    "winning_score": 1000,
    "raise_target": 250,
    "max_deals": null,
    "next_dealer": "alternate"
  },
  "start": {
    "dealer": 1,
    "scores": [0, 0],
    "deals_played": 0,
    "target": 1000
  },
  "deals": [
    {
      "dealer": 1,
      "deck": "QS TC 9C QH JC TS QH JS AH KH KH 9H JD 9D QD TH KD AC QD JH AD KD 9S TS TC KC 9D AS JC QC KS KS QS JD KC 9H AH JH TH JS QC 9C 9S AC AS AD TD TD",
      "actions": [],
      "score": null
    }
  ],
  "resigned": null
}
','[0]');
CREATE TABLE moves (
    game INTEGER, step INTEGER, seat INTEGER, action TEXT, seed TEXT, PRIMARY KEY (game, step)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,1,0,'bid 250',NULL);
INSERT INTO "moves" VALUES(1,2,1,'pass',NULL);
INSERT INTO "moves" VALUES(1,3,2,'bid 260',NULL);
INSERT INTO "moves" VALUES(1,4,0,'pass',NULL);
INSERT INTO "moves" VALUES(1,5,2,'trump C',NULL);
INSERT INTO "moves" VALUES(1,6,2,'bury KS JD 9D',NULL);
INSERT INTO "moves" VALUES(1,7,2,'meld AC TC KC QC JC 9C 9C',NULL);
INSERT INTO "moves" VALUES(1,8,0,'meld QS KH QH QD JD KC QC',NULL);
INSERT INTO "moves" VALUES(1,9,1,'meld none',NULL);
INSERT INTO "moves" VALUES(1,10,2,'play AS',NULL);
INSERT INTO "moves" VALUES(1,11,0,'play JS',NULL);
INSERT INTO "moves" VALUES(1,12,1,'play 9S',NULL);
INSERT INTO "moves" VALUES(1,13,2,'play AH',NULL);
INSERT INTO "moves" VALUES(1,14,0,'play 9H',NULL);
INSERT INTO "moves" VALUES(1,15,1,'play QH',NULL);
INSERT INTO "moves" VALUES(1,16,2,'play 9C',NULL);
INSERT INTO "moves" VALUES(1,17,0,'play KC',NULL);
INSERT INTO "moves" VALUES(1,18,1,'play AC',NULL);
INSERT INTO "moves" VALUES(1,19,1,'play AD',NULL);
INSERT INTO "moves" VALUES(1,20,2,'play KC',NULL);
INSERT INTO "moves" VALUES(1,21,0,'play JD',NULL);
INSERT INTO "moves" VALUES(1,22,2,'play AC',NULL);
INSERT INTO "moves" VALUES(1,23,0,'play QC',NULL);
INSERT INTO "moves" VALUES(1,24,1,'play JC',NULL);
INSERT INTO "moves" VALUES(1,25,2,'play TC',NULL);
INSERT INTO "moves" VALUES(1,26,0,'play TC',NULL);
INSERT INTO "moves" VALUES(1,27,1,'play 9D',NULL);
INSERT INTO "moves" VALUES(1,28,2,'play 9H',NULL);
INSERT INTO "moves" VALUES(1,29,0,'play KH',NULL);
INSERT INTO "moves" VALUES(1,30,1,'play TH',NULL);
INSERT INTO "moves" VALUES(1,31,1,'play KD',NULL);
INSERT INTO "moves" VALUES(1,32,2,'play 9C',NULL);
INSERT INTO "moves" VALUES(1,33,0,'play QD',NULL);
INSERT INTO "moves" VALUES(1,34,2,'play JH',NULL);
INSERT INTO "moves" VALUES(1,35,0,'play QH',NULL);
INSERT INTO "moves" VALUES(1,36,1,'play AH',NULL);
INSERT INTO "moves" VALUES(1,37,1,'play KD',NULL);
INSERT INTO "moves" VALUES(1,38,2,'play JC',NULL);
INSERT INTO "moves" VALUES(1,39,0,'play QD',NULL);
INSERT INTO "moves" VALUES(1,40,2,'play TS',NULL);
INSERT INTO "moves" VALUES(1,41,0,'play AS',NULL);
INSERT INTO "moves" VALUES(1,42,1,'play KS',NULL);
INSERT INTO "moves" VALUES(1,43,0,'play TD',NULL);
INSERT INTO "moves" VALUES(1,44,1,'play AD',NULL);
INSERT INTO "moves" VALUES(1,45,2,'play QC',NULL);
INSERT INTO "moves" VALUES(1,46,2,'play TS',NULL);
INSERT INTO "moves" VALUES(1,47,0,'play QS',NULL);
INSERT INTO "moves" VALUES(1,48,1,'play 9S',NULL);
INSERT INTO "moves" VALUES(1,49,2,'play TH',NULL);
INSERT INTO "moves" VALUES(1,50,0,'play JH',NULL);
INSERT INTO "moves" VALUES(1,51,1,'play JS',NULL);
INSERT INTO "moves" VALUES(1,52,2,'play KH',NULL);
INSERT INTO "moves" VALUES(1,53,0,'play QS',NULL);
INSERT INTO "moves" VALUES(1,54,1,'play TD',NULL);
INSERT INTO "moves" VALUES(1,55,0,'deal','42c876f58828e6ae1ccb788abbb563635ebf5f258ee431fd9db77e3fd799299c');
INSERT INTO "moves" VALUES(1,56,1,'pass',NULL);
INSERT INTO "moves" VALUES(1,57,2,'resign',NULL);
INSERT INTO "moves" VALUES(2,1,2,'bid 250',NULL);
INSERT INTO "moves" VALUES(3,1,0,'play 9H',NULL);
INSERT INTO "moves" VALUES(3,2,1,'play TH',NULL);
INSERT INTO "moves" VALUES(3,3,1,'meld KD QD',NULL);
INSERT INTO "moves" VALUES(3,4,1,'play 9D',NULL);
INSERT INTO "moves" VALUES(3,5,0,'play 9D',NULL);
INSERT INTO "moves" VALUES(3,6,1,'meld none',NULL);
INSERT INTO "moves" VALUES(3,7,1,'play 9S',NULL);
INSERT INTO "moves" VALUES(3,8,0,'play KH',NULL);
INSERT INTO "moves" VALUES(3,9,1,'meld none',NULL);
INSERT INTO "moves" VALUES(3,10,1,'play TS',NULL);
INSERT INTO "moves" VALUES(3,11,0,'play TC',NULL);
INSERT INTO "moves" VALUES(3,12,0,'dix',NULL);
INSERT INTO "moves" VALUES(3,13,0,'meld KS QS',NULL);
INSERT INTO "moves" VALUES(3,14,0,'play KS',NULL);
INSERT INTO "moves" VALUES(3,15,1,'play TS',NULL);
INSERT INTO "moves" VALUES(3,16,1,'meld QS QH QD QC',NULL);
INSERT INTO "moves" VALUES(3,17,1,'play QD',NULL);
INSERT INTO "moves" VALUES(3,18,0,'play JH',NULL);
INSERT INTO "moves" VALUES(3,19,1,'meld KC QC',NULL);
INSERT INTO "moves" VALUES(3,20,1,'play JD',NULL);
INSERT INTO "moves" VALUES(3,21,0,'play QD',NULL);
INSERT INTO "moves" VALUES(3,22,0,'meld KS KH KD KC',NULL);
INSERT INTO "moves" VALUES(3,23,0,'play KS',NULL);
INSERT INTO "moves" VALUES(3,24,1,'play QC',NULL);
INSERT INTO "moves" VALUES(3,25,1,'meld QS JD',NULL);
INSERT INTO "moves" VALUES(3,26,1,'play QS',NULL);
CREATE TABLE rematches (game INTEGER PRIMARY KEY, next INTEGER, seat INTEGER);
INSERT INTO "rematches" VALUES(1,2,2);
CREATE TABLE seats (token_hash TEXT PRIMARY KEY, game INTEGER, seat INTEGER);
INSERT INTO "seats" VALUES('7e3019fc49058bbb6a2bb61346d13902ea20c9f21c0db9592d78c540fd23e2de',1,0);
INSERT INTO "seats" VALUES('658222359c8585803ba3d46922b176076516f44d762742436976f0258a8a13ec',1,2);
INSERT INTO "seats" VALUES('1a42b8dc64a05997d47f7efec88ef8c211e01453cad36f1876aada50b6125aa3',2,2);
INSERT INTO "seats" VALUES('d51e8fc8a9241ebacced4134f97844cd16601a3d7ab89c4420b842ab787fd471',2,0);
INSERT INTO "seats" VALUES('7f28855c8a7437879ec4220e1580e15b5e83dc99b4f1a25d07001571e5f3eaa1',3,0);
COMMIT;
