// Made from view.py and events.py by `make generated`.

export interface Local {
  lang: string;
  name: string;
}

export interface Need {
  thing: string;
  number: number;
  at_most: boolean;
  today: boolean;
}

export interface Rate {
  points: number;
  things: Array<[string, number]>;
  today: boolean;
}

export interface Reward {
  points: number;
  rates: Array<Rate>;
  grants: Array<string>;
}

export interface Card {
  subject: string;
  local: Local | null;
  id: string;
  name: string;
  deck: string;
  city: string;
  points: number;
  icons: Array<string>;
  clauses: Array<Array<Need>>;
  reward: Reward;
  needs: string;
  gives: string;
  text: string;
  scene: string;
  picture?: string;
}

export interface Stop {
  day: number;
  card: string | null;
  city: string;
  walk: boolean;
  face: "up" | "down" | null;
  train: string | null;
}

export interface TripEvent {
  kind: "train" | "card" | "wild" | "highlight" | "gift";
  stop: number;
  points: number;
  total: number;
  icon?: string;
  met?: boolean;
  progress?: string;
  say?: string;
  counts?: Array<number>;
  mood?: Array<number>;
}

export interface Scorepad {
  days: Array<number>;
  mood: number;
  experience: number;
  trains: number;
  research: number;
  total: number;
}

export interface Option {
  label: string;
  changes: string;
}

export interface Choice {
  key: string;
  label: string;
  options: Array<Option>;
  chosen: number;
}

export interface Plan {
  counts: Array<number>;
  mood: Array<number>;
  stops: Array<Stop>;
  events: Array<TripEvent>;
  experience: Array<number>;
  scorepad: Scorepad;
  choices: Array<Choice>;
  go: Array<string>;
  hidden_walks: number;
  faces: Record<string, number>;
}

export interface Best {
  best: Array<string>;
  plan: Plan;
  others?: Array<number>;
  scorepads?: Array<Scorepad>;
}

export interface Progress {
  met: boolean;
  points: number;
  have: Array<number>;
  say: string;
}

export interface DayPreview {
  total: number;
  matches: number;
  highlight: Progress | null;
}

export interface SlotPreview {
  total: number;
  matches: number;
  highlight: Progress | null;
  points: number;
  parts: Record<string, number>;
  trains: number;
  bonus: string | null;
}

export interface Preview {
  counts: Array<number>;
  mood: Array<number>;
  others: Array<number>;
  scorepads: Array<Scorepad>;
  scorepad: Scorepad;
  trains: Array<string | null>;
  days: Array<DayPreview>;
  slots: Record<string, SlotPreview>;
  gives?: Record<string, number>;
  gives_both?: Record<string, number>;
}

export interface Trip {
  counts: Array<number>;
  mood: Array<number>;
  stops: Array<Stop>;
  events: Array<TripEvent>;
  experience: Array<number>;
  scorepad: Scorepad;
}

export interface ScoredTry {
  total: number;
  trip: Trip;
  bonuses: Array<string>;
}

export interface Tokens {
  luxury_trains: number;
  wilds: number;
  research: number;
  mood_bonuses: number;
}

export interface Tracks {
  counts: Array<number>;
  mood: Array<number>;
}

export interface ShownPuzzle {
  cards: Record<string, Card>;
  conditions: Array<string>;
  week: Array<Array<string>>;
  tokens: Tokens;
  tracks: Tracks;
  hand: Array<string>;
  matches: Record<string, Array<number>>;
  solution: ScoredTry;
  steps: Array<string>;
  reason: string;
}

export interface ScoredRow {
  row: string;
  points: number;
  lines: Array<[string, number | null]>;
}

export interface ScoredStop {
  day: number;
  card: Card | null;
  city: string;
  walk: boolean;
  face: "up" | "down" | null;
  train: string | null;
  given_city: string;
  given_face: "up" | "down" | null;
  given_name: string | null;
}

export interface ScoredFile {
  scorepad: Scorepad;
  rows: Array<ScoredRow>;
  choices: Array<string>;
  stops: Array<ScoredStop>;
  tokens: Tokens;
  agent: string | null;
  spaces: number;
  name: string | null;
  notes: Array<string>;
}

export interface ScoredWeek {
  scorepad: Scorepad;
  rows: Array<ScoredRow>;
  choices: Array<string>;
  stops: Array<ScoredStop>;
  tokens: Tokens;
  agent: string | null;
  spaces: number;
}

export interface Closing {
  row: "trains" | "mood" | "experience" | "research";
  name: string;
  points: number;
  total: number;
  say: string;
}

export interface Round {
  fresh: number;
  play: number;
}

export interface Day {
  code: string;
  name: string;
  short: string;
}

export interface Figures {
  rounds: Array<Round>;
  rounds_passing_left: number;
  counted: Array<string>;
  experience: Array<Array<number>>;
  happiness: Array<number>;
  stress: Array<number>;
  mood_reach: number;
  days: Array<Day>;
  cards_a_day: number;
  backs: Array<string>;
  experiences: Array<string>;
  icons: Array<string>;
  experience_points: Array<number>;
  train_points: Record<string, number>;
  best_bonus_matches: number;
  bonus_research: number;
  research_cards: number;
  research_points: number;
  walk: Card;
  agent_places: Array<string>;
  scorepad_rows: Array<string>;
  most_players: number;
  most_tokens: number;
  fewest_cards: number;
  difficulties: Record<string, string>;
}

export interface Catalog {
  rounds: Array<Round>;
  rounds_passing_left: number;
  counted: Array<string>;
  experience: Array<Array<number>>;
  happiness: Array<number>;
  stress: Array<number>;
  mood_reach: number;
  days: Array<Day>;
  cards_a_day: number;
  backs: Array<string>;
  experiences: Array<string>;
  icons: Array<string>;
  experience_points: Array<number>;
  train_points: Record<string, number>;
  best_bonus_matches: number;
  bonus_research: number;
  research_cards: number;
  research_points: number;
  walk: Card;
  agent_places: Array<string>;
  scorepad_rows: Array<string>;
  most_players: number;
  most_tokens: number;
  fewest_cards: number;
  difficulties: Record<string, string>;
  cards: Record<string, Card>;
  order: Array<string>;
}

export interface Walk {
  walk: string;
}

export interface Seat {
  week: Array<Array<string | Walk>>;
  tokens: Tokens;
  hand: Array<number>;
  stack: Array<number>;
  done: boolean;
}

export interface Agent {
  week: Array<Array<string | Walk>>;
  difficulty: string;
  tracks?: Tracks;
}

export interface TripSoFar {
  counts: Array<number>;
  mood: Array<number>;
  stops: Array<Stop>;
  events: Array<TripEvent>;
  experience: Array<number>;
  scorepad: Scorepad;
  asking: number;
  luxury_trains: number;
  starting_train: boolean;
  wilds: number;
}

export interface FinishedTrip {
  counts: Array<number>;
  mood: Array<number>;
  stops: Array<Stop>;
  events: Array<TripEvent>;
  experience: Array<number>;
  scorepad: Scorepad;
  closing: Array<Closing>;
  won: boolean;
}

export interface You {
  step: "draw" | "play" | "place_walk" | "bonus" | "discard" | "pass" | "give" | "trip" | "agent" | "done" | "city" | "train" | "face" | "wild";
  hand: Array<string>;
  to_play: number;
  to_discard: number;
  walk: string | null;
  bonus_day: number | null;
  passing_to: number | null;
  passed: Array<string>;
  made: Array<string>;
  matches: Record<string, Array<number>>;
  trip: TripSoFar | null;
}

export interface OwnView {
  seat: number | null;
  round: number;
  discards: Array<string>;
  seats: Array<Seat>;
  you: You | null;
}

export interface CommonView {
  phase: "planning" | "trip" | "over";
  conditions: Array<string>;
  decks: Array<number>;
  stock: Array<number>;
  agent: Agent | null;
  trips: Array<FinishedTrip> | null;
}

export interface View {
  seat: number | null;
  round: number;
  discards: Array<string>;
  seats: Array<Seat>;
  you: You | null;
  phase: "planning" | "trip" | "over";
  conditions: Array<string>;
  decks: Array<number>;
  stock: Array<number>;
  agent: Agent | null;
  trips: Array<FinishedTrip> | null;
}

export interface Planned {
  kind: "planned";
  number: number;
  say: string;
  round: number;
  seat: number;
  moves: Array<string>;
}

export interface TripBegan {
  kind: "trip_began";
  number: number;
  say: string;
}

export interface CameHome {
  kind: "came_home";
  number: number;
  say: string;
  seat: number | null;
  score: number;
}

export interface Ended {
  kind: "end";
  number: number;
  say: string;
  winners: Array<number>;
  agent_won: boolean;
}

export type GameEvent =
  | Planned
  | TripBegan
  | CameHome
  | Ended;
