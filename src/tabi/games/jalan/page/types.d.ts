// Made from view.py and events.py by `make generated`.

export interface Local {
  lang: string;
  name: string;
}

export interface CardName {
  subject: string;
  local: Local | null;
}

export interface Interest {
  id: string;
  name: string;
  copies: number;
}

export interface Action {
  id: string;
  name: string;
  text: string;
  copies: number;
}

export interface Destination {
  subject: string;
  local: Local | null;
  name: string;
  region: string;
  points: Array<number>;
  text: string;
  scene: string;
  picture?: string;
}

export interface Catalog {
  interests: Array<Interest>;
  actions: Array<Action>;
  destinations: Array<Destination>;
  most_players: number;
}

export interface Player {
  open: number;
  secret: number | null;
  cards: number;
  vote: number | null;
  face_down: boolean;
  points: number;
  worth: Record<string, number>;
}

export interface You {
  hand: Array<number>;
  face_down: number | null;
  drawn: Array<number>;
  score: number;
  worth: Record<string, number>;
}

export interface OwnView {
  seat: number | null;
  players: Array<Player>;
  discards: Array<number>;
  action_discards: Array<number>;
  you: You | null;
}

export interface CommonView {
  phase: "research" | "vote" | "discussion" | "pick" | "aim" | "mama" | "hype" | "ideas" | "decision" | "over";
  acting: Array<number>;
  round: number;
  rounds: number;
  leader: number;
  options: Array<number>;
  plan: Array<number>;
  totals: Array<number>;
  called: number | null;
  shown: Array<number>;
  chain: Array<number>;
  aim: number | null;
  away: number | null;
  loudest: number | null;
  deck: number;
  action_deck: number;
  ranking?: Array<number>;
}

export interface View {
  seat: number | null;
  players: Array<Player>;
  discards: Array<number>;
  action_discards: Array<number>;
  you: You | null;
  phase: "research" | "vote" | "discussion" | "pick" | "aim" | "mama" | "hype" | "ideas" | "decision" | "over";
  acting: Array<number>;
  round: number;
  rounds: number;
  leader: number;
  options: Array<number>;
  plan: Array<number>;
  totals: Array<number>;
  called: number | null;
  shown: Array<number>;
  chain: Array<number>;
  aim: number | null;
  away: number | null;
  loudest: number | null;
  deck: number;
  action_deck: number;
  ranking?: Array<number>;
}

export interface RoundBegan {
  kind: "lead";
  number: number;
  say: string;
  seat: number;
  round: number;
}

export interface Offered {
  kind: "offer";
  number: number;
  say: string;
  seat: number;
  options: Array<number>;
}

export interface Voted {
  kind: "vote";
  number: number;
  say: string;
  seat: number;
  place: number;
  option: number;
}

export interface Placed {
  kind: "placed";
  number: number;
  say: string;
  seats: Array<number>;
}

export interface Called {
  kind: "called";
  number: number;
  say: string;
  card: number;
  seats: Array<number>;
}

export interface Picked {
  kind: "picked";
  number: number;
  say: string;
  seat: number;
  card: number;
  owner: number;
  others: Array<number>;
}

export interface Aimed {
  kind: "aim";
  number: number;
  say: string;
  seat: number;
  card: number;
  aim: number;
}

export interface SaidNo {
  kind: "mama";
  number: number;
  say: string;
  seat: number;
  card: number;
  owner: number;
  saves: boolean;
}

export interface Cancelled {
  kind: "cancelled";
  number: number;
  say: string;
  seat: number;
  card: number;
  link: number;
}

export interface SentForCoffee {
  kind: "coffee";
  number: number;
  say: string;
  seat: number;
  target: number;
}

export interface Returned {
  kind: "returned";
  number: number;
  say: string;
  seat: number;
}

export interface Brainstormed {
  kind: "brainstorm";
  number: number;
  say: string;
  seat: number;
  step: number;
  to: Array<number>;
}

export interface Hyped {
  kind: "hype";
  number: number;
  say: string;
  seat: number;
}

export interface Influenced {
  kind: "influence";
  number: number;
  say: string;
  seat: number;
  target: number;
}

export interface Insisted {
  kind: "manly_voice";
  number: number;
  say: string;
  seat: number;
  place: number;
}

export interface HadIdeas {
  kind: "ideas";
  number: number;
  say: string;
  seat: number;
  drawn: number;
  kept: number;
}

export interface Chosen {
  kind: "chosen";
  number: number;
  say: string;
  seat: number;
  place: number;
  how: "votes" | "voice" | "leader";
  votes_for: number;
  votes_against: number;
  totals: Array<number>;
}

export interface Reshuffled {
  kind: "reshuffle";
  number: number;
  say: string;
  deck: "destination" | "action";
}

export interface TookBack {
  kind: "took_back";
  number: number;
  say: string;
  seat: number;
  what: "vote" | "picked" | "aim";
  others: Array<number>;
}

export interface Revealed {
  kind: "reveal";
  number: number;
  say: string;
  secrets: Array<number>;
  scores: Array<number>;
}

export interface Tied {
  kind: "tie";
  number: number;
  say: string;
  place: number;
  totals: Array<number>;
  scores: Array<number>;
}

export interface Ended {
  kind: "end";
  number: number;
  say: string;
  ending: "most_satisfied" | "tie_break" | "everybody_wins";
  winners: Array<number>;
  score: number;
}

export interface Dropped {
  kind: "dropped";
  number: number;
  say: string;
  seat: number;
  place: number;
}

export interface PassedOn {
  kind: "passed_on";
  number: number;
  say: string;
  seat: number;
  face_down: number;
  hand: Array<number>;
}

export interface SwappedTile {
  kind: "swapped_tile";
  number: number;
  say: string;
  seat: number;
  new: number;
  old: number;
}

export interface Kept {
  kind: "kept";
  number: number;
  say: string;
  seat: number;
  cards: Array<number>;
}

export interface Drew {
  kind: "drew";
  number: number;
  say: string;
  seat: number;
  card: number;
}

export type GameEvent =
  | RoundBegan
  | Offered
  | Voted
  | Placed
  | Called
  | Picked
  | Aimed
  | SaidNo
  | Cancelled
  | SentForCoffee
  | Returned
  | Brainstormed
  | Hyped
  | Influenced
  | Insisted
  | HadIdeas
  | Chosen
  | Reshuffled
  | TookBack
  | Revealed
  | Tied
  | Ended
  | Dropped
  | PassedOn
  | SwappedTile
  | Kept
  | Drew;
