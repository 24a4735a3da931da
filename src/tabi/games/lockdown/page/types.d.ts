// Made from view.py and events.py by `make generated`.

export interface Local {
  lang: string;
  name: string;
}

export interface CardName {
  subject: string;
  local: Local | null;
}

export interface Chance {
  of: "gain" | "amulet" | "good_fortune" | "loss" | "threat" | "illness" | "bad_fortune";
  percent: number;
}

export interface Preview {
  mood: number;
  threat: number;
  hospital: "no" | "yes" | "unless_masked";
  meets: boolean;
  winners: Array<number> | null;
  chances: Array<Chance>;
}

export interface Square {
  kind: string;
  name: string;
  help: string;
  x: number;
  y: number;
}

export interface Scenario {
  subject: string;
  local: Local | null;
  card: string;
  pile: string;
  kind: string;
  mood: number;
  risk: number;
  title: string;
  text: string;
  scene: string;
  picture: string;
  effect: string;
}

export interface Catalog {
  board: Array<Square>;
  columns: number;
  rows: number;
  scenarios: Array<Scenario>;
  second_edition: boolean;
  start_mood: number;
  start_threat: number;
  max_mood: number;
  panic_at: number;
  most_players: number;
  passing_go: number;
  landing_on_go: number;
  amulet_roll: number;
}

export interface Player {
  mood: number;
  alive: boolean;
  square: number;
  hospital: number;
  amulet: boolean;
  masks: number;
}

export interface Loss {
  points: number;
  dies: boolean;
  dies_anyway: boolean;
}

export interface OwnView {
  seat: number | null;
}

export interface CommonView {
  phase: "roll" | "pool" | "name" | "fortune" | "deflect" | "mask" | "over" | "walk" | "either";
  acting: Array<number>;
  turn: number;
  turns: number;
  threat: number;
  players: Array<Player>;
  home: Array<number>;
  work: Array<number>;
  dice: Array<number>;
  reach: Array<number>;
  previews: Array<Preview>;
  card: number | null;
  round_cards: Array<Array<number>>;
  due: Array<Array<number | "go" | "card" | "fortune" | "meeting" | "hospital" | "amulet" | "grief">>;
  loss: Loss | null;
  stake: number;
  given: Array<number>;
  pool: Array<number>;
  met: boolean;
}

export interface View {
  seat: number | null;
  phase: "roll" | "pool" | "name" | "fortune" | "deflect" | "mask" | "over" | "walk" | "either";
  acting: Array<number>;
  turn: number;
  turns: number;
  threat: number;
  players: Array<Player>;
  home: Array<number>;
  work: Array<number>;
  dice: Array<number>;
  reach: Array<number>;
  previews: Array<Preview>;
  card: number | null;
  round_cards: Array<Array<number>>;
  due: Array<Array<number | "go" | "card" | "fortune" | "meeting" | "hospital" | "amulet" | "grief">>;
  loss: Loss | null;
  stake: number;
  given: Array<number>;
  pool: Array<number>;
  met: boolean;
}

export interface Moved {
  kind: "moved";
  number: number;
  say: string;
  seat: number;
  die: number;
  path: Array<number>;
}

export interface Rolled {
  kind: "rolled";
  number: number;
  say: string;
  seat: number;
  dice: Array<number>;
}

export interface Walked {
  kind: "walked";
  number: number;
  say: string;
  seat: number;
  die: number;
  path: Array<number>;
}

export interface MoodChanged {
  kind: "mood";
  number: number;
  say: string;
  seat: number;
  change: number;
  mood: number;
  cause: "go" | "card" | "fortune" | "meeting" | "hospital" | "amulet" | "grief";
}

export interface ThreatChanged {
  kind: "threat";
  number: number;
  say: string;
  seat: number;
  change: number;
  threat: number;
}

export interface CardDrawn {
  kind: "card";
  number: number;
  say: string;
  seat: number;
  card: number;
  masks: number;
}

export interface Named {
  kind: "named";
  number: number;
  say: string;
  seat: number;
  other: number;
}

export interface Chose {
  kind: "chose";
  number: number;
  say: string;
  seat: number;
  side: "mood" | "threat";
}

export interface IllnessRolled {
  kind: "illness";
  number: number;
  say: string;
  seat: number;
  die: number;
  ill: boolean;
}

export interface ShrineVisited {
  kind: "shrine";
  number: number;
  say: string;
  seat: number;
  die: number;
  outcome: "amulet" | "has_one" | "nothing";
  amulet: boolean;
}

export interface FortuneHeard {
  kind: "fortune";
  number: number;
  say: string;
  seat: number;
  die: number;
  points: number;
}

export interface Shared {
  kind: "shared";
  number: number;
  say: string;
  seat: number;
  point: number;
  given: Array<number>;
}

export interface Admitted {
  kind: "admitted";
  number: number;
  say: string;
  seat: number;
  square: number;
  tries: number;
}

export interface Waited {
  kind: "waited";
  number: number;
  say: string;
  seat: number;
  die: number;
  tries: number;
}

export interface Recovered {
  kind: "recovered";
  number: number;
  say: string;
  seat: number;
}

export interface MaskWorn {
  kind: "mask";
  number: number;
  say: string;
  seat: number;
  masks: number;
}

export interface Met {
  kind: "met";
  number: number;
  say: string;
  seats: Array<number>;
}

export interface Contest {
  kind: "contest";
  number: number;
  say: string;
  seat: number;
  seats: Array<number>;
  dice: Array<number>;
}

export interface Deflected {
  kind: "deflected";
  number: number;
  say: string;
  seat: number;
  other: number;
}

export interface PoolProposed {
  kind: "pool";
  number: number;
  say: string;
  seat: number;
}

export interface Joined {
  kind: "join";
  number: number;
  say: string;
  seat: number;
}

export interface Declined {
  kind: "decline";
  number: number;
  say: string;
  seat: number;
}

export interface Pooled {
  kind: "pooled";
  number: number;
  say: string;
  seats: Array<number>;
  spent: boolean;
}

export interface Died {
  kind: "died";
  number: number;
  say: string;
  seat: number;
}

export interface TookBack {
  kind: "took_back";
  number: number;
  say: string;
  seat: number;
}

export interface TieBroken {
  kind: "tie_broken";
  number: number;
  say: string;
  seats: Array<number>;
  winners: Array<number>;
}

export interface Ended {
  kind: "end";
  number: number;
  say: string;
  ending: "lifted" | "cards_out" | "panic" | "all_dead";
  winners: Array<number>;
  mood: number;
}

export type GameEvent =
  | Moved
  | Rolled
  | Walked
  | MoodChanged
  | ThreatChanged
  | CardDrawn
  | Named
  | Chose
  | IllnessRolled
  | ShrineVisited
  | FortuneHeard
  | Shared
  | Admitted
  | Waited
  | Recovered
  | MaskWorn
  | Met
  | Contest
  | Deflected
  | PoolProposed
  | Joined
  | Declined
  | Pooled
  | Died
  | TookBack
  | TieBroken
  | Ended;
