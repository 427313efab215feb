// Generated from the referee's schemas by `npm run generate`. Do not edit.

export type CardText = string;
export type AuctionResult =
  | {
      legal: true;
      rule: null;
      violation: null;
      turn?: number | null;
      high_bid?: number | null;
      declarer?: number | null;
      thrown_in?: ThrowIn | null;
    }
  | {
      legal: false;
      rule: string;
      violation: Violation;
      turn?: number | null;
      high_bid?: number | null;
      declarer?: number | null;
      thrown_in?: ThrowIn | null;
    };
export type ThrowIn = "misdeal" | "all_passed";
export type ViolationCode =
  | "not_your_turn"
  | "wrong_phase"
  | "not_dealt"
  | "game_over"
  | "deal_in_progress"
  | "stale_step"
  | "already_passed"
  | "bid_too_low"
  | "below_min_bid"
  | "bid_too_high"
  | "bid_off_step"
  | "bid_jumps"
  | "raise_too_small"
  | "must_open"
  | "cannot_misdeal"
  | "auction_over"
  | "needs_marriage"
  | "wrong_card_count"
  | "card_not_held"
  | "cannot_bury_trump"
  | "cannot_concede"
  | "cannot_shoot_moon"
  | "cannot_claim"
  | "must_lead_trump"
  | "must_follow_suit"
  | "must_head"
  | "must_trump"
  | "must_overtrump"
  | "not_a_meld"
  | "no_concealed_card"
  | "already_used"
  | "no_dix"
  | "cannot_declare_out";
export type BidResult =
  | {
      legal: true;
      rule: null;
      violation: null;
    }
  | {
      legal: false;
      rule: string;
      violation: Violation;
    };
export type Suit = "S" | "H" | "D" | "C";
export type TrumpResult =
  | {
      legal: true;
      rule: null;
      violation: null;
    }
  | {
      legal: false;
      rule: string;
      violation: Violation;
    };
export type BuryResult =
  | {
      legal: true;
      rule: null;
      violation: null;
    }
  | {
      legal: false;
      rule: string;
      violation: Violation;
    };
export type Outcome =
  | "made"
  | "set"
  | "no_marriage"
  | "short_of_meld"
  | "unreachable"
  | "conceded"
  | "winning_meld"
  | "moon_made"
  | "moon_set"
  | "renege";
export type PlayResult =
  | {
      legal: true;
      rule: null;
      violation: null;
    }
  | {
      legal: false;
      rule: string;
      violation: Violation;
    };
export type ClaimResult =
  | {
      legal: true;
      rule: null;
      violation: null;
    }
  | {
      legal: false;
      rule: string;
      violation: Violation;
    };
export type Reason = "winning_score" | "losing_score" | "max_deals" | "winning_meld" | "resigned" | "declared_out";
export type ReplayResult =
  | {
      legal: true;
      rule: null;
      violation: null;
      accepted: number;
      phase: Phase;
      turn: number | null;
      dealer: number;
      hands: CardText[];
      trick_winners: number[];
      scores: number[];
      over: boolean;
      winner: number | null;
      reason: Reason | null;
      kitty: CardText;
      buried: CardText;
      trumps_buried: number | null;
      melds: number[];
      melds_shown: number[];
      moon: boolean;
      outcome: Outcome | null;
      thrown_in: ThrowIn | null;
      throw_ins: number;
    }
  | {
      legal: false;
      rule: string;
      violation: Violation;
      accepted: number;
      phase: Phase;
      turn: number | null;
      dealer: number;
      hands: CardText[];
      trick_winners: number[];
      scores: number[];
      over: boolean;
      winner: number | null;
      reason: Reason | null;
      kitty: CardText;
      buried: CardText;
      trumps_buried: number | null;
      melds: number[];
      melds_shown: number[];
      moon: boolean;
      outcome: Outcome | null;
      thrown_in: ThrowIn | null;
      throw_ins: number;
    };
export type Phase = "deal" | "auction" | "trump" | "bury" | "exchange" | "meld" | "play" | "over";
export type TwoHandedMeldResult =
  | {
      legal: true;
      rule: null;
      violation: null;
      kind: string | null;
      points: number;
    }
  | {
      legal: false;
      rule: string;
      violation: Violation;
      kind: string | null;
      points: number;
    };
export type TwoHandedReplayResult =
  | {
      legal: true;
      rule: null;
      violation: null;
      accepted: number;
      phase: Phase;
      turn: number | null;
      dealer: number;
      hands: CardText[];
      trick_winners: number[];
      scores: number[];
      over: boolean;
      winner: number | null;
      reason: Reason | null;
      on_table: CardText[];
      turned: Card | null;
      stock_left: number;
      meld_points: number[];
      trick_points: number[];
      target: number | null;
    }
  | {
      legal: false;
      rule: string;
      violation: Violation;
      accepted: number;
      phase: Phase;
      turn: number | null;
      dealer: number;
      hands: CardText[];
      trick_winners: number[];
      scores: number[];
      over: boolean;
      winner: number | null;
      reason: Reason | null;
      on_table: CardText[];
      turned: Card | null;
      stock_left: number;
      meld_points: number[];
      trick_points: number[];
      target: number | null;
    };
export type Card =
  | "AS"
  | "TS"
  | "KS"
  | "QS"
  | "JS"
  | "9S"
  | "AH"
  | "TH"
  | "KH"
  | "QH"
  | "JH"
  | "9H"
  | "AD"
  | "TD"
  | "KD"
  | "QD"
  | "JD"
  | "9D"
  | "AC"
  | "TC"
  | "KC"
  | "QC"
  | "JC"
  | "9C";
export type GiveResult =
  | {
      legal: true;
      rule: null;
      violation: null;
    }
  | {
      legal: false;
      rule: string;
      violation: Violation;
    };
export type GameActResult =
  | {
      legal: true;
      rule: null;
      violation: null;
      step: number;
      turn: number | null;
    }
  | {
      legal: false;
      rule: string;
      violation: Violation;
      step: number;
      turn: number | null;
    };
export type GameClaimResult =
  | {
      legal: true;
      rule: null;
      violation: null;
      step: number;
      turn: number | null;
    }
  | {
      legal: false;
      rule: string;
      violation: Violation;
      step: number;
      turn: number | null;
    };
export type GameResignResult =
  | {
      legal: true;
      rule: null;
      violation: null;
      step: number;
      turn: number | null;
    }
  | {
      legal: false;
      rule: string;
      violation: Violation;
      step: number;
      turn: number | null;
    };
export type Action = string;
export type MeldKind =
  | "run"
  | "royal_marriage"
  | "marriage"
  | "run_with_marriages"
  | "run_extra"
  | "menage_a_trois"
  | "pinochle"
  | "aces"
  | "kings"
  | "queens"
  | "jacks"
  | "dix"
  | "round_robin"
  | "court_intrigue"
  | "double_pinochle";
export type Event =
  | Dealt
  | BidMade
  | AuctionWon
  | ThrownIn
  | KittyTaken
  | TrumpNamed
  | CardsBuried
  | CardsChosen
  | CardsGiven
  | MeldDeclared
  | MeldShown
  | MoonShot
  | CardPlayed
  | TrickWon
  | DealScored
  | GameWon
  | TwoHandedTrumpTurned
  | TwoHandedDixScored
  | TwoHandedMelded
  | TwoHandedCardDrawn
  | TwoHandedDealScored;

export interface Results {
  deck: DeckResult;
  team: TeamResult;
  shuffle: ShuffleResult;
  deal: DealResult;
  auction: AuctionResult;
  legal_bids: LegalBidsResult;
  bid: BidResult;
  legal_trumps: LegalTrumpsResult;
  trump: TrumpResult;
  bury: BuryResult;
  meld: MeldResult;
  before_lead: BeforeLeadResult;
  legal_plays: LegalPlaysResult;
  play: PlayResult;
  trick_winner: TrickWinnerResult;
  claim: ClaimResult;
  counters: CountersResult;
  score_deal: ScoreDealResult;
  score_unplayed: ScoreUnplayedResult;
  score_renege: ScoreRenegeResult;
  game_result: GameResultResult;
  replay: ReplayResult;
  perft: PerftResult;
  "two_handed.legal_plays": TwoHandedLegalPlaysResult;
  "two_handed.meld": TwoHandedMeldResult;
  "two_handed.round": TwoHandedRoundResult;
  "two_handed.game_result": TwoHandedGameResultResult;
  "two_handed.replay": TwoHandedReplayResult;
  rules: RulesResult;
  give: GiveResult;
  solve: SolveResult;
  describe: DescribeResult;
  version: VersionResult;
  "game.new": GameNewResult;
  "game.load": GameLoadResult;
  "game.from_text": GameFromTextResult;
  "game.deal": GameDealResult;
  "game.act": GameActResult;
  "game.claim": GameClaimResult;
  "game.resign": GameResignResult;
  "game.rewind": GameRewindResult;
  "game.view": GameViewResult;
  "game.events": GameEventsResult;
  "game.describe": GameDescribeResult;
  "game.prompt": GamePromptResult;
  "game.parse_action": GameParseActionResult;
  "game.bot": GameBotResult;
  "game.advise": GameAdviseResult;
  "game.save": GameSaveResult;
  "game.to_text": GameToTextResult;
  "game.close": GameCloseResult;
}
export interface DeckResult {
  cards: CardText;
}
export interface TeamResult {
  team: number;
}
export interface ShuffleResult {
  deck: CardText;
}
export interface DealResult {
  hands: CardText[];
  kitty: CardText;
}
export interface Violation {
  code: ViolationCode;
  rule: string;
  message: string;
  allowed: string[];
  seat: number | null;
}
export interface LegalBidsResult {
  bids: number[];
}
export interface LegalTrumpsResult {
  suits: Suit[];
}
export interface MeldResult {
  total: number;
  wins_game: boolean;
  kinds: string[];
  items: MeldItem[];
}
export interface MeldItem {
  kind: string;
  count: number;
  name: string;
  cards: CardText;
  points: number;
  wins_game: boolean;
}
export interface BeforeLeadResult {
  outcome: Outcome | null;
}
export interface LegalPlaysResult {
  cards: CardText;
}
export interface TrickWinnerResult {
  winner: number;
}
export interface CountersResult {
  counters: number;
}
export interface ScoreDealResult {
  scores: number[];
  outcome: Outcome;
  teams: TeamScore[];
  notes: string[];
}
export interface TeamScore {
  meld: number;
  counters: number;
  last_trick: number;
  bonus: number;
  meld_lost: number;
  trick_points_lost: number;
  total: number;
}
export interface ScoreUnplayedResult {
  scores: number[];
  outcome: Outcome;
  teams: TeamScore[];
  notes: string[];
}
export interface ScoreRenegeResult {
  scores: number[];
  outcome: Outcome;
  teams: TeamScore[];
  notes: string[];
}
export interface GameResultResult {
  over: boolean;
  winner: number | null;
  reason: Reason | null;
}
export interface PerftResult {
  nodes: number;
}
export interface TwoHandedLegalPlaysResult {
  cards: CardText;
}
export interface TwoHandedRoundResult {
  points: number;
}
export interface TwoHandedGameResultResult {
  over: boolean;
  winner: number | null;
  reason: Reason | null;
  target: number | null;
}
export interface RulesResult {
  rules: RuleSet | TwoHandedRules;
}
export interface RuleSet {
  /**
   * Your club's label. It changes no rule.
   */
  name: string;
  /**
   * Seats at the table, 3 to 8.
   */
  players: number;
  /**
   * Teams, whose seats take turns round the table.
   */
  teams: number;
  /**
   * Copies of each card in the deck.
   */
  copies: 2 | 4 | 6;
  /**
   * Whether the deck has nines.
   */
  nines: boolean;
  /**
   * Cards dealt to a player at a time.
   */
  packet: number;
  /**
   * The lowest bid.
   */
  min_bid: number;
  /**
   * Pairs of (up to, step): bids up to each bound are multiples of its step.
   *
   * @maxItems 100
   */
  bid_steps: [number, number][];
  /**
   * How far a bid may climb: any steps, just one, or one and any odd points.
   */
  raise_by: "any_steps" | "one_step" | "step_or_more";
  /**
   * Whether the first seat to call has to bid.
   */
  must_open: boolean;
  /**
   * Whether each seat calls only once.
   */
  one_round: boolean;
  /**
   * Whether a hand needs a marriage, in any suit, to bid.
   */
  bid_needs_marriage: boolean;
  /**
   * What follows when everyone before the dealer passes.
   */
  all_pass: "stick" | "ask_dealer" | "redeal" | "next_dealer";
  /**
   * A stuck dealer's contract, if it is not min_bid.
   */
  stuck_bid: number | null;
  /**
   * The nines that let a seat throw the cards in, or 0 if none do.
   */
  misdeal_nines: number;
  /**
   * Cards dealt face down for the declarer, 0 to 6.
   */
  kitty: number;
  /**
   * Whether everyone sees the kitty as the declarer takes it.
   */
  kitty_shown: boolean;
  /**
   * Whether trump is named before the kitty is taken.
   */
  trump_before_kitty: boolean;
  /**
   * Whether trumps may be buried, and whether their number is then told.
   */
  bury_trumps: "free" | "announced" | "never";
  /**
   * Whether the declarer must hold the king and queen of the suit named.
   */
  trump_needs_marriage: boolean;
  /**
   * What befalls a declarer who needs a marriage and has none.
   */
  no_marriage: "set" | "set_after_meld" | "any_suit";
  /**
   * Cards that the declarer and partner give each other, 0 to 4.
   */
  pass_cards: number;
  /**
   * Whether both choose their cards before either sees the other's.
   */
  pass_together: boolean;
  meld_table: MeldTable;
  /**
   * The meld that a side needs for any of it to count.
   */
  min_meld: number;
  /**
   * Whether a side under min_meld shows its meld all the same.
   */
  show_short_meld: boolean;
  /**
   * Whether players choose what to meld, and may hold some back.
   */
  declare_meld: boolean;
  /**
   * Whether bidders under min_meld are set at once, or after the play.
   */
  short_of_meld: "unplayed" | "play_on";
  /**
   * Who may give up before the lead: any declarer, or one who also dealt.
   */
  concede: "never" | "dealer" | "declarer";
  /**
   * Whether conceding is also allowed sooner, at the turn to name trump.
   */
  concede_early: boolean;
  /**
   * Whether a bid that every trick could not make is lost without play.
   */
  set_if_unreachable: boolean;
  /**
   * Whether the defenders score their meld in a deal that is not played.
   */
  unplayed_meld: boolean;
  /**
   * Points for the defenders in a deal that is not played.
   */
  unplayed_bonus: number;
  /**
   * The prize for promising and taking every trick, or 0 if there is none.
   */
  moon_points: number;
  /**
   * Who leads to the first trick, and whether it has to be a trump.
   */
  first_lead: "declarer" | "declarer_trump" | "dealers_left";
  /**
   * Whether a player who cannot follow suit has to play a trump.
   */
  must_trump: boolean;
  /**
   * On which leads a player who follows suit has to play higher if able.
   */
  must_head: "always" | "trump" | "never";
  /**
   * Whether that duty lasts once a plain lead has been trumped.
   */
  head_after_trump: boolean;
  /**
   * Whether a player who has to trump has to beat earlier trumps if able.
   */
  must_overtrump: boolean;
  /**
   * Trick points for each A, 10, K, Q, J and 9 taken.
   *
   * @minItems 6
   * @maxItems 6
   */
  card_points: [number, number, number, number, number, number];
  /**
   * Trick points for taking the last trick.
   */
  last_trick_points: number;
  /**
   * The trick points that a side needs to keep its meld.
   */
  save_points: number;
  /**
   * Whether the last trick's points count towards save_points.
   */
  last_trick_saves: boolean;
  /**
   * What a side under save_points loses: its meld, or its trick points too.
   */
  short_of_save: "lose_meld" | "lose_all";
  /**
   * Whether a side has to take a trick to keep its meld.
   */
  save_needs_trick: boolean;
  /**
   * Who has to save: every side, or all but the bidders.
   */
  who_saves: "all" | "defenders";
  /**
   * What it costs the bidders to be set after the play.
   */
  set_penalty: "bid" | "double" | "none";
  formulas: Formulas;
  /**
   * The score that wins, once reached, if there is one.
   */
  winning_score: number | null;
  /**
   * Whether a team can go out only by making a bid.
   */
  win_needs_bid: boolean;
  /**
   * Who wins when several teams go out in one deal.
   */
  both_out: "bidders" | "higher";
  /**
   * The score, under 0, at which a team loses, if there is one.
   */
  losing_score: number | null;
  /**
   * The deals after which the higher score wins, if there is a limit.
   */
  max_deals: number | null;
}
/**
 * The prices. A row is for one to four of a meld, and "win" wins the game.
 */
export interface MeldTable {
  /**
   * A 10 K Q J of trump.
   *
   * @maxItems 4
   */
  run: (number | "win")[];
  /**
   * K Q of trump, outside a run.
   *
   * @maxItems 4
   */
  royal_marriage: (number | "win")[];
  /**
   * K Q of one plain suit.
   *
   * @maxItems 4
   */
  marriage: (number | "win")[];
  /**
   * One run together with 1, 2 or 3 more royal marriages.
   *
   * @maxItems 3
   */
  run_with_marriages: (number | "win")[];
  /**
   * Each spare trump king or queen beside one run.
   */
  run_extra: number;
  /**
   * Q of spades with J of diamonds.
   *
   * @maxItems 4
   */
  pinochle: (number | "win")[];
  /**
   * An ace of every suit.
   *
   * @maxItems 4
   */
  aces: (number | "win")[];
  /**
   * A king of every suit.
   *
   * @maxItems 4
   */
  kings: (number | "win")[];
  /**
   * A queen of every suit.
   *
   * @maxItems 4
   */
  queens: (number | "win")[];
  /**
   * A jack of every suit.
   *
   * @maxItems 4
   */
  jacks: (number | "win")[];
  /**
   * Each nine of trump.
   */
  dix: number;
  /**
   * K Q of every suit, single and double, in place of its parts.
   *
   * @maxItems 2
   */
  round_robin: (number | "win")[];
  /**
   * K Q J of every suit, in place of its parts.
   */
  court_intrigue: number;
  /**
   * Whether a lone marriage with its jack is shown as a Menage a Trois.
   */
  menage_a_trois: boolean;
  /**
   * Whether several runs with a spare marriage count their own marriages too.
   */
  runs_count_as_marriages: boolean;
}
/**
 * What a team scores, by outcome and role: set.bidders = "-bid - meld".
 */
export interface Formulas {
  made?: {
    bidders?: string;
    defenders?: string;
  };
  set?: {
    bidders?: string;
    defenders?: string;
  };
  no_marriage?: {
    bidders?: string;
    defenders?: string;
  };
  short_of_meld?: {
    bidders?: string;
    defenders?: string;
  };
  unreachable?: {
    bidders?: string;
    defenders?: string;
  };
  conceded?: {
    bidders?: string;
    defenders?: string;
  };
  moon_made?: {
    bidders?: string;
    defenders?: string;
  };
  moon_set?: {
    bidders?: string;
    defenders?: string;
  };
  renege?: {
    bidders?: string;
    defenders?: string;
    offenders?: string;
  };
}
export interface TwoHandedRules {
  /**
   * Your label. It changes no rule.
   */
  name: string;
  prices: TwoHandedPrices;
  /**
   * Whether a dix is traded for the turned card, or is a meld like the others.
   */
  dix: "exchange" | "meld";
  /**
   * Which further melds a card on the table may join.
   */
  reuse: "other_class_or_higher" | "other_name";
  /**
   * Which leads must be beaten once the stock is gone, or no duties at all.
   */
  playoff: "head_trumps" | "head_always" | "none";
  /**
   * Trick points for each A, 10, K, Q, J and 9 taken.
   *
   * @minItems 6
   * @maxItems 6
   */
  card_points: [number, number, number, number, number, number];
  /**
   * Trick points for taking the last trick.
   */
  last_trick_points: number;
  /**
   * The last digit from which trick points round up to a ten, or 0 not to. Left out, it is 0 if no card is worth 10 or more.
   */
  round_up_from: number;
  /**
   * Whether a player may stop the game in mid-deal, to be counted.
   */
  declare_out: boolean;
  /**
   * The first target, if the game has one.
   */
  winning_score: number | null;
  /**
   * What the target gains when both reach it; at 0 the higher wins.
   */
  raise_target: number;
  /**
   * The deals after which the higher score wins, if there is a limit.
   */
  max_deals: number | null;
  /**
   * Whether the deal alternates, or the lower score deals.
   */
  next_dealer: "alternate" | "behind";
}
/**
 * What each meld scores; 0 is none.
 */
export interface TwoHandedPrices {
  /**
   * A 10 K Q J of trump.
   */
  run: number;
  /**
   * K Q of trump.
   */
  royal_marriage: number;
  /**
   * K Q of one plain suit.
   */
  marriage: number;
  /**
   * An ace of every suit.
   */
  aces: number;
  /**
   * A king of every suit.
   */
  kings: number;
  /**
   * A queen of every suit.
   */
  queens: number;
  /**
   * A jack of every suit.
   */
  jacks: number;
  /**
   * Q of spades with J of diamonds.
   */
  pinochle: number;
  /**
   * Both pinochles at once.
   */
  double_pinochle: number;
  /**
   * A nine of trump. At 0 it is still exchanged.
   */
  dix: number;
}
export interface SolveResult {
  cards: CardValue[];
}
export interface CardValue {
  card: Card;
  points: number;
}
export interface DescribeResult {
  text: string;
}
export interface VersionResult {
  version: string;
  operations: string[];
}
export interface GameNewResult {
  game: string;
}
export interface GameLoadResult {
  game: string;
}
export interface GameFromTextResult {
  game: string;
  names: string[];
}
export interface GameDealResult {
  step: number;
  turn: number | null;
}
export interface GameRewindResult {
  step: number;
  turn: number | null;
}
export interface GameViewResult {
  view: View | TwoHandedView;
}
export interface View {
  seat: number | null;
  hand: Card[];
  hand_sizes: number[];
  legal_actions: Action[];
  step: number;
  phase: Phase;
  turn: number | null;
  dealer: number;
  trump: Suit | null;
  trick: Card[];
  tricks: Trick[];
  scores: number[];
  deals_played: number;
  result: GameResult | null;
  must_give: number;
  given: Card[];
  received: Card[];
  auction: Auction;
  melds: Melds[];
  leader: number | null;
  score_sheet: DealScore[];
  rules: RuleSet;
  thrown_in: ThrowIn | null;
  throw_ins: number;
  moon: boolean;
  kitty: Card[];
  buried: Card[];
  trumps_buried: number | null;
  must_bury: number;
  trick_points: number[];
  team_meld: (number | null)[];
}
export interface Trick {
  leader: number;
  cards: Card[];
  winner: number;
}
export interface GameResult {
  winner: number | null;
  reason: Reason;
  seat: number | null;
}
export interface Auction {
  dealer: number;
  calls: (number | null)[];
  callers: number[];
  turn: number | null;
  high_bid: number | null;
  high_bidder: number | null;
  declarer: number | null;
  passed: number[];
}
export interface Melds {
  items: Meld[];
  total: number;
  wins_game: boolean;
  cards: Card[];
}
export interface Meld {
  kind: MeldKind;
  count: number;
  name: string;
  cards: Card[];
  points: number;
  wins_game: boolean;
}
export interface DealScore {
  bid: number;
  bidding_team: number;
  outcome: Outcome;
  scores: number[];
  teams: TeamScore[];
  notes: string[];
  declarer: number | null;
  trump: Suit | null;
  offending_team: number | null;
}
export interface TwoHandedView {
  seat: number | null;
  hand: Card[];
  hand_sizes: number[];
  legal_actions: Action[];
  step: number;
  phase: Phase;
  turn: number | null;
  dealer: number;
  trump: Suit | null;
  trick: Card[];
  tricks: Trick[];
  scores: number[];
  deals_played: number;
  result: GameResult | null;
  stock_left: number;
  known: Card[][];
  turned: Card | null;
  tabled: [Card, string[]][][];
  meld_points: number[];
  trick_points: number[];
  target: number | null;
  score_sheet: TwoHandedDealScore[];
  rules: TwoHandedRules;
}
export interface TwoHandedDealScore {
  meld_points: number[];
  trick_points: number[];
  scores: number[];
  declared_out: number | null;
}
export interface GameEventsResult {
  events: Event[];
}
export interface Dealt {
  kind: "dealt";
  step: number;
  dealer: number;
  hand: Card[];
}
export interface BidMade {
  kind: "bid";
  step: number;
  seat: number;
  amount: number | null;
}
export interface AuctionWon {
  kind: "auction_won";
  step: number;
  seat: number;
  bid: number;
}
export interface ThrownIn {
  kind: "thrown_in";
  step: number;
  seat: number;
  reason: ThrowIn;
}
export interface KittyTaken {
  kind: "kitty_taken";
  step: number;
  seat: number;
  count: number;
  cards: Card[];
}
export interface TrumpNamed {
  kind: "trump_named";
  step: number;
  seat: number;
  suit: Suit;
}
export interface CardsBuried {
  kind: "cards_buried";
  step: number;
  seat: number;
  count: number;
  cards: Card[];
  trumps: number | null;
}
export interface CardsChosen {
  kind: "cards_chosen";
  step: number;
  seat: number;
  count: number;
  cards: Card[];
}
export interface CardsGiven {
  kind: "cards_given";
  step: number;
  seat: number;
  to: number;
  count: number;
  cards: Card[];
}
export interface MeldDeclared {
  kind: "meld_declared";
  step: number;
  seat: number;
}
export interface MeldShown {
  kind: "meld_shown";
  step: number;
  seat: number;
  melds: Melds;
}
export interface MoonShot {
  kind: "moon_shot";
  step: number;
  seat: number;
}
export interface CardPlayed {
  kind: "card_played";
  step: number;
  seat: number;
  card: Card;
}
export interface TrickWon {
  kind: "trick_won";
  step: number;
  seat: number;
  trick: Trick;
}
export interface DealScored {
  kind: "deal_scored";
  step: number;
  score: DealScore;
  scores: number[];
}
export interface GameWon {
  kind: "game_won";
  step: number;
  result: GameResult;
}
export interface TwoHandedTrumpTurned {
  kind: "trump_turned";
  step: number;
  card: Card;
}
export interface TwoHandedDixScored {
  kind: "dix_scored";
  step: number;
  seat: number;
  points: number;
  taken: Card | null;
}
export interface TwoHandedMelded {
  kind: "melded";
  step: number;
  seat: number;
  meld: Meld | null;
}
export interface TwoHandedCardDrawn {
  kind: "card_drawn";
  step: number;
  seat: number;
  card: Card | null;
}
export interface TwoHandedDealScored {
  kind: "deal_scored";
  step: number;
  score: TwoHandedDealScore;
  scores: number[];
  target: number | null;
}
export interface GameDescribeResult {
  sentences: string[];
  step: number;
}
export interface GamePromptResult {
  text: string;
  step: number;
}
export interface GameParseActionResult {
  action: Action;
}
export interface GameBotResult {
  action: Action;
}
export interface GameAdviseResult {
  advice: Advice[];
}
export interface Advice {
  action: Action;
  points: number;
  reason: string;
  standard_error: number;
}
export interface GameSaveResult {
  record: string;
}
export interface GameToTextResult {
  text: string;
}
export interface GameCloseResult {}
