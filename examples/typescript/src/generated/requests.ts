// Generated from the referee's schemas by `npm run generate`. Do not edit.

export type Preset =
  "yacht-club" | "big-mike" | "twenty-twenty" | "single-deck" | "single-deck-ones" | "three-handed" | "six-handed";
export type NoValue = null | "none";
export type HouseFormulas =
  | {
      made?: OutcomeFormulas;
      set?: OutcomeFormulas;
      no_marriage?: OutcomeFormulas;
      short_of_meld?: OutcomeFormulas;
      unreachable?: OutcomeFormulas;
      conceded?: OutcomeFormulas;
      moon_made?: OutcomeFormulas;
      moon_set?: OutcomeFormulas;
      renege?: RenegeFormulas;
    }
  | NoValue;
export type OutcomeFormulas =
  | {
      bidders?: Formula;
      defenders?: Formula;
    }
  | NoValue;
export type Formula = string | NoValue;
export type RenegeFormulas =
  | {
      bidders?: Formula;
      defenders?: Formula;
      offenders?: Formula;
    }
  | NoValue;
export type TypedOutcome =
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
export type TwoHandedPreset = "two-handed";
export type Describable = string | Event | Violation | GameResult | DealScore | TwoHandedDealScore;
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
export type ThrowIn = "misdeal" | "all_passed";
export type Suit = "S" | "H" | "D" | "C";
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
export type Reason = "winning_score" | "losing_score" | "max_deals" | "winning_meld" | "resigned" | "declared_out";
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

export interface Requests {
  deck: DeckRequest;
  team: TeamRequest;
  shuffle: ShuffleRequest;
  deal: DealRequest;
  auction: AuctionRequest;
  legal_bids: LegalBidsRequest;
  bid: BidRequest;
  legal_trumps: LegalTrumpsRequest;
  trump: TrumpRequest;
  bury: BuryRequest;
  meld: MeldRequest;
  before_lead: BeforeLeadRequest;
  legal_plays: LegalPlaysRequest;
  play: PlayRequest;
  trick_winner: TrickWinnerRequest;
  claim: ClaimRequest;
  counters: CountersRequest;
  score_deal: ScoreDealRequest;
  score_unplayed: ScoreUnplayedRequest;
  score_renege: ScoreRenegeRequest;
  game_result: GameResultRequest;
  replay: ReplayRequest;
  perft: PerftRequest;
  "two_handed.legal_plays": TwoHandedLegalPlaysRequest;
  "two_handed.meld": TwoHandedMeldRequest;
  "two_handed.round": TwoHandedRoundRequest;
  "two_handed.game_result": TwoHandedGameResultRequest;
  "two_handed.replay": TwoHandedReplayRequest;
  rules: RulesRequest;
  give: GiveRequest;
  solve: SolveRequest;
  describe: DescribeRequest;
  version: VersionRequest;
  "game.new": GameNewRequest;
  "game.load": GameLoadRequest;
  "game.from_text": GameFromTextRequest;
  "game.deal": GameDealRequest;
  "game.act": GameActRequest;
  "game.claim": GameClaimRequest;
  "game.resign": GameResignRequest;
  "game.rewind": GameRewindRequest;
  "game.view": GameViewRequest;
  "game.events": GameEventsRequest;
  "game.describe": GameDescribeRequest;
  "game.prompt": GamePromptRequest;
  "game.parse_action": GameParseActionRequest;
  "game.bot": GameBotRequest;
  "game.advise": GameAdviseRequest;
  "game.save": GameSaveRequest;
  "game.to_text": GameToTextRequest;
  "game.close": GameCloseRequest;
}
export interface DeckRequest {
  id?: string | number | null;
  op: "deck";
  rules: Preset | HouseRules;
}
export interface HouseRules {
  extends?: Preset;
  version?: number;
  /**
   * Your club's label. It changes no rule.
   */
  name?: string;
  /**
   * Seats at the table, 3 to 8.
   */
  players?: number;
  /**
   * Teams, whose seats take turns round the table.
   */
  teams?: number;
  /**
   * Copies of each card in the deck.
   */
  copies?: 2 | 4 | 6;
  /**
   * Whether the deck has nines.
   */
  nines?: boolean;
  /**
   * Cards dealt to a player at a time.
   */
  packet?: number;
  /**
   * The lowest bid.
   */
  min_bid?: number;
  /**
   * Pairs of (up to, step): bids up to each bound are multiples of its step.
   *
   * @maxItems 100
   */
  bid_steps?: [number, number][];
  /**
   * How far a bid may climb: any steps, just one, or one and any odd points.
   */
  raise_by?: "any_steps" | "one_step" | "step_or_more";
  /**
   * Whether the first seat to call has to bid.
   */
  must_open?: boolean;
  /**
   * Whether each seat calls only once.
   */
  one_round?: boolean;
  /**
   * Whether a hand needs a marriage, in any suit, to bid.
   */
  bid_needs_marriage?: boolean;
  /**
   * What follows when everyone before the dealer passes.
   */
  all_pass?: "stick" | "ask_dealer" | "redeal" | "next_dealer";
  /**
   * A stuck dealer's contract, if it is not min_bid.
   */
  stuck_bid?: number | NoValue;
  /**
   * The nines that let a seat throw the cards in, or 0 if none do.
   */
  misdeal_nines?: number;
  /**
   * Cards dealt face down for the declarer, 0 to 6.
   */
  kitty?: number;
  /**
   * Whether everyone sees the kitty as the declarer takes it.
   */
  kitty_shown?: boolean;
  /**
   * Whether trump is named before the kitty is taken.
   */
  trump_before_kitty?: boolean;
  /**
   * Whether trumps may be buried, and whether their number is then told.
   */
  bury_trumps?: "free" | "announced" | "never";
  /**
   * Whether the declarer must hold the king and queen of the suit named.
   */
  trump_needs_marriage?: boolean;
  /**
   * What befalls a declarer who needs a marriage and has none.
   */
  no_marriage?: "set" | "set_after_meld" | "any_suit";
  /**
   * Cards that the declarer and partner give each other, 0 to 4.
   */
  pass_cards?: number;
  /**
   * Whether both choose their cards before either sees the other's.
   */
  pass_together?: boolean;
  meld_table?: HouseMeldTable;
  /**
   * The meld that a side needs for any of it to count.
   */
  min_meld?: number;
  /**
   * Whether a side under min_meld shows its meld all the same.
   */
  show_short_meld?: boolean;
  /**
   * Whether players choose what to meld, and may hold some back.
   */
  declare_meld?: boolean;
  /**
   * Whether bidders under min_meld are set at once, or after the play.
   */
  short_of_meld?: "unplayed" | "play_on";
  /**
   * Who may give up before the lead: any declarer, or one who also dealt.
   */
  concede?: "never" | "dealer" | "declarer";
  /**
   * Whether conceding is also allowed sooner, at the turn to name trump.
   */
  concede_early?: boolean;
  /**
   * Whether a bid that every trick could not make is lost without play.
   */
  set_if_unreachable?: boolean;
  /**
   * Whether the defenders score their meld in a deal that is not played.
   */
  unplayed_meld?: boolean;
  /**
   * Points for the defenders in a deal that is not played.
   */
  unplayed_bonus?: number;
  /**
   * The prize for promising and taking every trick, or 0 if there is none.
   */
  moon_points?: number;
  /**
   * Who leads to the first trick, and whether it has to be a trump.
   */
  first_lead?: "declarer" | "declarer_trump" | "dealers_left";
  /**
   * Whether a player who cannot follow suit has to play a trump.
   */
  must_trump?: boolean;
  /**
   * On which leads a player who follows suit has to play higher if able.
   */
  must_head?: "always" | "trump" | "never";
  /**
   * Whether that duty lasts once a plain lead has been trumped.
   */
  head_after_trump?: boolean;
  /**
   * Whether a player who has to trump has to beat earlier trumps if able.
   */
  must_overtrump?: boolean;
  /**
   * Trick points for each A, 10, K, Q, J and 9 taken.
   *
   * @minItems 6
   * @maxItems 6
   */
  card_points?: [number, number, number, number, number, number];
  /**
   * Trick points for taking the last trick.
   */
  last_trick_points?: number;
  /**
   * The trick points that a side needs to keep its meld.
   */
  save_points?: number;
  /**
   * Whether the last trick's points count towards save_points.
   */
  last_trick_saves?: boolean;
  /**
   * What a side under save_points loses: its meld, or its trick points too.
   */
  short_of_save?: "lose_meld" | "lose_all";
  /**
   * Whether a side has to take a trick to keep its meld.
   */
  save_needs_trick?: boolean;
  /**
   * Who has to save: every side, or all but the bidders.
   */
  who_saves?: "all" | "defenders";
  /**
   * What it costs the bidders to be set after the play.
   */
  set_penalty?: "bid" | "double" | "none";
  formulas?: HouseFormulas;
  /**
   * The score that wins, once reached, if there is one.
   */
  winning_score?: number | NoValue;
  /**
   * Whether a team can go out only by making a bid.
   */
  win_needs_bid?: boolean;
  /**
   * Who wins when several teams go out in one deal.
   */
  both_out?: "bidders" | "higher";
  /**
   * The score, under 0, at which a team loses, if there is one.
   */
  losing_score?: number | NoValue;
  /**
   * The deals after which the higher score wins, if there is a limit.
   */
  max_deals?: number | NoValue;
}
export interface HouseMeldTable {
  /**
   * A 10 K Q J of trump.
   *
   * @maxItems 4
   */
  run?: (number | "win")[];
  /**
   * K Q of trump, outside a run.
   *
   * @maxItems 4
   */
  royal_marriage?: (number | "win")[];
  /**
   * K Q of one plain suit.
   *
   * @maxItems 4
   */
  marriage?: (number | "win")[];
  /**
   * One run together with 1, 2 or 3 more royal marriages.
   *
   * @maxItems 3
   */
  run_with_marriages?: (number | "win")[];
  /**
   * Each spare trump king or queen beside one run.
   */
  run_extra?: number;
  /**
   * Q of spades with J of diamonds.
   *
   * @maxItems 4
   */
  pinochle?: (number | "win")[];
  /**
   * An ace of every suit.
   *
   * @maxItems 4
   */
  aces?: (number | "win")[];
  /**
   * A king of every suit.
   *
   * @maxItems 4
   */
  kings?: (number | "win")[];
  /**
   * A queen of every suit.
   *
   * @maxItems 4
   */
  queens?: (number | "win")[];
  /**
   * A jack of every suit.
   *
   * @maxItems 4
   */
  jacks?: (number | "win")[];
  /**
   * Each nine of trump.
   */
  dix?: number;
  /**
   * K Q of every suit, single and double, in place of its parts.
   *
   * @maxItems 2
   */
  round_robin?: (number | "win")[];
  /**
   * K Q J of every suit, in place of its parts.
   */
  court_intrigue?: number;
  /**
   * Whether a lone marriage with its jack is shown as a Menage a Trois.
   */
  menage_a_trois?: boolean;
  /**
   * Whether several runs with a spare marriage count their own marriages too.
   */
  runs_count_as_marriages?: boolean;
}
export interface TeamRequest {
  id?: string | number | null;
  op: "team";
  rules: Preset | HouseRules;
  seat: number;
}
export interface ShuffleRequest {
  id?: string | number | null;
  op: "shuffle";
  rules: Preset | HouseRules;
  seed?:
    | number
    | string
    | {
        hex: string;
      }
    | null;
  deal_number?: number | null;
}
export interface DealRequest {
  id?: string | number | null;
  op: "deal";
  rules: Preset | HouseRules;
  deck: string | string[];
  dealer: number;
}
export interface AuctionRequest {
  id?: string | number | null;
  op: "auction";
  rules: Preset | HouseRules;
  dealer: number;
  calls: (number | null)[];
}
export interface LegalBidsRequest {
  id?: string | number | null;
  op: "legal_bids";
  rules: Preset | HouseRules;
  high_bid: number | null;
  hand?: string | string[] | null;
}
export interface BidRequest {
  id?: string | number | null;
  op: "bid";
  rules: Preset | HouseRules;
  high_bid: number | null;
  amount: number;
  hand?: string | string[] | null;
}
export interface LegalTrumpsRequest {
  id?: string | number | null;
  op: "legal_trumps";
  rules: Preset | HouseRules;
  hand: string | string[];
}
export interface TrumpRequest {
  id?: string | number | null;
  op: "trump";
  rules: Preset | HouseRules;
  /**
   * a suit, such as "H"
   */
  suit: string;
  hand: string | string[];
}
export interface BuryRequest {
  id?: string | number | null;
  op: "bury";
  rules: Preset | HouseRules;
  cards: string | string[];
  hand: string | string[];
  /**
   * a suit, such as "H"
   */
  trump: string;
}
export interface MeldRequest {
  id?: string | number | null;
  op: "meld";
  rules: Preset | HouseRules;
  hand: string | string[];
  trump: string | null;
}
export interface BeforeLeadRequest {
  id?: string | number | null;
  op: "before_lead";
  rules: Preset | HouseRules;
  bid: number;
  bidders_meld: number;
}
export interface LegalPlaysRequest {
  id?: string | number | null;
  op: "legal_plays";
  rules: Preset | HouseRules;
  hand: string | string[];
  trick: string | string[];
  /**
   * a suit, such as "H"
   */
  trump: string;
  first_trick?: boolean | null;
}
export interface PlayRequest {
  id?: string | number | null;
  op: "play";
  rules: Preset | HouseRules;
  hand: string | string[];
  trick: string | string[];
  /**
   * a suit, such as "H"
   */
  trump: string;
  /**
   * a card, such as "TH"
   */
  card: string;
  first_trick?: boolean | null;
}
export interface TrickWinnerRequest {
  id?: string | number | null;
  op: "trick_winner";
  trick: string | string[];
  /**
   * a suit, such as "H"
   */
  trump: string;
  rules?: Preset | HouseRules | null;
}
export interface ClaimRequest {
  id?: string | number | null;
  op: "claim";
  rules: Preset | HouseRules;
  hands: (string | string[])[];
  seat: number;
  /**
   * a suit, such as "H"
   */
  trump: string;
}
export interface CountersRequest {
  id?: string | number | null;
  op: "counters";
  rules: Preset | HouseRules;
  cards: string | string[];
}
export interface ScoreDealRequest {
  id?: string | number | null;
  op: "score_deal";
  rules: Preset | HouseRules;
  bid: number;
  bidding_team: number;
  meld: number[];
  counters?: (number | null)[] | null;
  last_trick_team?: number | null;
  trick_points?: (number | null)[] | null;
  tricks_taken?: (number | null)[] | null;
  moon?: boolean | null;
  strict?: boolean | null;
}
export interface ScoreUnplayedRequest {
  id?: string | number | null;
  op: "score_unplayed";
  rules: Preset | HouseRules;
  bid: number;
  bidding_team: number;
  meld: number[];
  outcome: TypedOutcome;
  strict?: boolean | null;
}
export interface ScoreRenegeRequest {
  id?: string | number | null;
  op: "score_renege";
  rules: Preset | HouseRules;
  bid: number;
  bidding_team: number;
  meld: number[];
  offending_team: number;
  strict?: boolean | null;
}
export interface GameResultRequest {
  id?: string | number | null;
  op: "game_result";
  rules: Preset | HouseRules;
  scores: number[];
  bidding_team: number;
  deals_played: number;
  made?: boolean | null;
}
export interface ReplayRequest {
  id?: string | number | null;
  op: "replay";
  rules: Preset | HouseRules;
  hands: (string | string[])[];
  dealer: number;
  /**
   * Items: an action, such as "play TH" or "1: play TH"
   */
  actions: string[];
  scores?: number[] | null;
  deals_played?: number | null;
  throw_ins?: number | null;
}
export interface PerftRequest {
  id?: string | number | null;
  op: "perft";
  rules: Preset | HouseRules;
  hands: (string | string[])[];
  leader: number;
  /**
   * a suit, such as "H"
   */
  trump: string;
  depth: number;
}
export interface TwoHandedLegalPlaysRequest {
  id?: string | number | null;
  op: "two_handed.legal_plays";
  rules: TwoHandedPreset | TwoHandedHouseRules;
  hand: string | string[];
  trick: string | string[];
  /**
   * a suit, such as "H"
   */
  trump: string;
  stock_left: number;
}
export interface TwoHandedHouseRules {
  extends?: TwoHandedPreset;
  version?: number;
  /**
   * Your label. It changes no rule.
   */
  name?: string;
  prices?: TwoHandedHousePrices;
  /**
   * Whether a dix is traded for the turned card, or is a meld like the others.
   */
  dix?: "exchange" | "meld";
  /**
   * Which further melds a card on the table may join.
   */
  reuse?: "other_class_or_higher" | "other_name";
  /**
   * Which leads must be beaten once the stock is gone, or no duties at all.
   */
  playoff?: "head_trumps" | "head_always" | "none";
  /**
   * Trick points for each A, 10, K, Q, J and 9 taken.
   *
   * @minItems 6
   * @maxItems 6
   */
  card_points?: [number, number, number, number, number, number];
  /**
   * Trick points for taking the last trick.
   */
  last_trick_points?: number;
  /**
   * The last digit from which trick points round up to a ten, or 0 not to. Left out, it is 0 if no card is worth 10 or more.
   */
  round_up_from?: number;
  /**
   * Whether a player may stop the game in mid-deal, to be counted.
   */
  declare_out?: boolean;
  /**
   * The first target, if the game has one.
   */
  winning_score?: number | NoValue;
  /**
   * What the target gains when both reach it; at 0 the higher wins.
   */
  raise_target?: number;
  /**
   * The deals after which the higher score wins, if there is a limit.
   */
  max_deals?: number | NoValue;
  /**
   * Whether the deal alternates, or the lower score deals.
   */
  next_dealer?: "alternate" | "behind";
}
export interface TwoHandedHousePrices {
  /**
   * A 10 K Q J of trump.
   */
  run?: number;
  /**
   * K Q of trump.
   */
  royal_marriage?: number;
  /**
   * K Q of one plain suit.
   */
  marriage?: number;
  /**
   * An ace of every suit.
   */
  aces?: number;
  /**
   * A king of every suit.
   */
  kings?: number;
  /**
   * A queen of every suit.
   */
  queens?: number;
  /**
   * A jack of every suit.
   */
  jacks?: number;
  /**
   * Q of spades with J of diamonds.
   */
  pinochle?: number;
  /**
   * Both pinochles at once.
   */
  double_pinochle?: number;
  /**
   * A nine of trump. At 0 it is still exchanged.
   */
  dix?: number;
}
export interface TwoHandedMeldRequest {
  id?: string | number | null;
  op: "two_handed.meld";
  rules: TwoHandedPreset | TwoHandedHouseRules;
  cards: string | string[];
  concealed: string | string[];
  tabled: [string, string[]][];
  /**
   * a suit, such as "H"
   */
  trump: string;
}
export interface TwoHandedRoundRequest {
  id?: string | number | null;
  op: "two_handed.round";
  rules: TwoHandedPreset | TwoHandedHouseRules;
  trick_points: number;
}
export interface TwoHandedGameResultRequest {
  id?: string | number | null;
  op: "two_handed.game_result";
  rules: TwoHandedPreset | TwoHandedHouseRules;
  scores: number[];
  deals_played: number;
  target?: number | null;
}
export interface TwoHandedReplayRequest {
  id?: string | number | null;
  op: "two_handed.replay";
  rules: TwoHandedPreset | TwoHandedHouseRules;
  deck: string | string[];
  dealer: number;
  /**
   * Items: an action, such as "play TH" or "1: play TH"
   */
  actions: string[];
  target?: number | null;
  scores?: number[] | null;
  deals_played?: number | null;
}
export interface RulesRequest {
  id?: string | number | null;
  op: "rules";
  rules: Preset | TwoHandedPreset | HouseRules | TwoHandedHouseRules;
}
export interface GiveRequest {
  id?: string | number | null;
  op: "give";
  rules: Preset | HouseRules;
  cards: string | string[];
  hand: string | string[];
}
export interface SolveRequest {
  id?: string | number | null;
  op: "solve";
  rules: Preset | TwoHandedPreset | HouseRules | TwoHandedHouseRules;
  hands: (string | string[])[];
  trick: string | string[];
  leader: number;
  /**
   * a suit, such as "H"
   */
  trump: string;
}
export interface DescribeRequest {
  id?: string | number | null;
  op: "describe";
  rules: Preset | TwoHandedPreset | HouseRules | TwoHandedHouseRules;
  value: Describable;
  names?: string[] | null;
  you?: number | null;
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
export interface Trick {
  leader: number;
  cards: Card[];
  winner: number;
}
export interface DealScored {
  kind: "deal_scored";
  step: number;
  score: DealScore;
  scores: number[];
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
export interface TeamScore {
  meld: number;
  counters: number;
  last_trick: number;
  bonus: number;
  meld_lost: number;
  trick_points_lost: number;
  total: number;
}
export interface GameWon {
  kind: "game_won";
  step: number;
  result: GameResult;
}
export interface GameResult {
  winner: number | null;
  reason: Reason;
  seat: number | null;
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
export interface TwoHandedDealScore {
  meld_points: number[];
  trick_points: number[];
  scores: number[];
  declared_out: number | null;
}
export interface Violation {
  code: ViolationCode;
  rule: string;
  message: string;
  allowed: string[];
  seat: number | null;
}
export interface VersionRequest {
  id?: string | number | null;
  op: "version";
}
export interface GameNewRequest {
  id?: string | number | null;
  op: "game.new";
  rules: Preset | TwoHandedPreset | HouseRules | TwoHandedHouseRules;
  scores?: number[] | null;
  dealer?: number | null;
  deals_played?: number | null;
  throw_ins?: number | null;
  target?: number | null;
}
export interface GameLoadRequest {
  id?: string | number | null;
  op: "game.load";
  /**
   * the text from game.save
   */
  record: string;
}
export interface GameFromTextRequest {
  id?: string | number | null;
  op: "game.from_text";
  text: string;
}
export interface GameDealRequest {
  id?: string | number | null;
  op: "game.deal";
  /**
   * the id from game.new, game.load or game.from_text
   */
  game: string;
  seed?:
    | number
    | string
    | {
        hex: string;
      }
    | null;
  deck?: string | string[] | null;
  hands?: (string | string[])[] | null;
}
export interface GameActRequest {
  id?: string | number | null;
  op: "game.act";
  /**
   * the id from game.new, game.load or game.from_text
   */
  game: string;
  seat: number;
  /**
   * an action, such as "bid 52"
   */
  action: string;
  step?: number | null;
}
export interface GameClaimRequest {
  id?: string | number | null;
  op: "game.claim";
  /**
   * the id from game.new, game.load or game.from_text
   */
  game: string;
  seat: number;
  step?: number | null;
}
export interface GameResignRequest {
  id?: string | number | null;
  op: "game.resign";
  /**
   * the id from game.new, game.load or game.from_text
   */
  game: string;
  seat: number;
  step?: number | null;
}
export interface GameRewindRequest {
  id?: string | number | null;
  op: "game.rewind";
  /**
   * the id from game.new, game.load or game.from_text
   */
  game: string;
  step: number;
}
export interface GameViewRequest {
  id?: string | number | null;
  op: "game.view";
  /**
   * the id from game.new, game.load or game.from_text
   */
  game: string;
  seat: number | null;
}
export interface GameEventsRequest {
  id?: string | number | null;
  op: "game.events";
  /**
   * the id from game.new, game.load or game.from_text
   */
  game: string;
  seat: number | null;
  since?: number | null;
}
export interface GameDescribeRequest {
  id?: string | number | null;
  op: "game.describe";
  /**
   * the id from game.new, game.load or game.from_text
   */
  game: string;
  seat: number | null;
  since?: number | null;
  names?: string[] | null;
}
export interface GamePromptRequest {
  id?: string | number | null;
  op: "game.prompt";
  /**
   * the id from game.new, game.load or game.from_text
   */
  game: string;
  seat: number | null;
  names?: string[] | null;
}
export interface GameParseActionRequest {
  id?: string | number | null;
  op: "game.parse_action";
  /**
   * the id from game.new, game.load or game.from_text
   */
  game: string;
  seat: number;
  text: string;
}
export interface GameBotRequest {
  id?: string | number | null;
  op: "game.bot";
  /**
   * the id from game.new, game.load or game.from_text
   */
  game: string;
  seat: number;
  seed:
    | number
    | string
    | {
        hex: string;
      };
  effort?: number | null;
  seconds?: number | null;
  among?: string[] | null;
}
export interface GameAdviseRequest {
  id?: string | number | null;
  op: "game.advise";
  /**
   * the id from game.new, game.load or game.from_text
   */
  game: string;
  seat: number;
  seed:
    | number
    | string
    | {
        hex: string;
      };
  effort?: number | null;
  seconds?: number | null;
  among?: string[] | null;
}
export interface GameSaveRequest {
  id?: string | number | null;
  op: "game.save";
  /**
   * the id from game.new, game.load or game.from_text
   */
  game: string;
}
export interface GameToTextRequest {
  id?: string | number | null;
  op: "game.to_text";
  /**
   * the id from game.new, game.load or game.from_text
   */
  game: string;
  names?: string[] | null;
}
export interface GameCloseRequest {
  id?: string | number | null;
  op: "game.close";
  /**
   * the id from game.new, game.load or game.from_text
   */
  game: string;
}
