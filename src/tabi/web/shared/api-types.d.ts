// Made from tabi/api by `make generated`.

export interface Occupant {
  name: string;
  bot: string | null;
  person: boolean;
  resigned?: boolean;
}

export interface Result {
  scores: Array<number>;
  winners: Array<number>;
  ending: string;
  resigned?: Array<number>;
  places?: Array<number>;
}

export interface Theme {
  title: string;
  blurb: string;
  cover: string | null;
}

export interface ShownNotice {
  number: number;
  kind: string;
  seat: number | null;
  say: string;
}

export interface Nudge {
  seat: number;
  until: number;
}

export interface Vote {
  against: number | null;
  for: Array<number>;
  needed: number;
}

export interface ShownClaim {
  seat: number;
  name: string;
  id: number;
}

export interface NamedSeat {
  seat: number;
  name: string;
}

export interface NextTable {
  table: string;
  game: string;
  seat: number;
}

export interface OrderChoice {
  order: string;
  label: string;
}

export interface ShownOrders {
  question: string;
  choices: Array<OrderChoice>;
}

export interface Offer {
  move: string;
  label: string;
}

export interface ShownTable {
  table: string;
  game: string;
  status: "waiting" | "playing" | "over";
  host: number | null;
  seats: Array<Occupant | null>;
  names: Array<string>;
  options: Record<string, any>;
  pace: "live" | "slow";
  deadlines: Array<number | null>;
  daily: string | null;
  stood_in: Array<number>;
  result: Result | null;
  theme?: Theme;
  practice?: boolean;
  version: number;
  era: number;
  hints: boolean;
  sums: boolean;
  clock: number | null;
  chat: number;
  rematch: string | null;
  to_act: Array<number>;
  ended?: "cancelled" | "gave_up" | "voted";
  notices?: Array<ShownNotice>;
  nudges?: Array<Nudge>;
  votes?: Array<Vote>;
  claims?: Array<ShownClaim>;
  invited?: Array<string>;
  reserved?: Array<NamedSeat>;
  next?: NextTable;
  club?: string;
  telling?: number;
  seat: number | null;
  number: number;
  take_back: boolean;
  newcomer?: number;
  limited?: boolean;
  orders?: ShownOrders;
  last_chose?: number;
  lets_pass?: string;
  seconds_to_answer?: number;
  log: Array<string>;
  logged: number;
  events: Array<any>;
  view: any;
  moves: Array<Offer>;
}

export interface Preview {
  number: number;
  preview: any;
}

export interface Hint {
  move: string;
  label: string;
  reason: string;
}

export interface Sample {
  seat: number;
  number: number;
  moves: Array<string>;
  sample: any;
}

export interface Lesson {
  step: number;
  when: string;
  played: string;
  played_move?: string;
  why?: string;
  better: string;
  better_move?: string;
  cost: number;
}

export interface Praise {
  step: number;
  when: string;
  played: string;
  played_move?: string;
  why?: string;
  gain: number;
}

export interface Prospect {
  step: number;
  when: string | null;
  value: number;
}

export interface Review {
  unit: "points" | "percent";
  decisions: number;
  lessons: Array<Lesson>;
  best: Praise | null;
  prospects: Array<Prospect>;
}

export interface NamedUpload {
  upload: string;
}

export interface Seated {
  table: string;
  seat: number;
  token: string;
}

export interface TakenSeat {
  table: string;
  seat: number;
  token?: string;
}

export interface ChatLine {
  seat: number | null;
  name: string;
  text: string;
  reaction?: string;
  removed?: boolean;
}

export interface Present {
  connected: Array<number>;
  watching: number;
}

export interface Invitation {
  link: string;
  qr: string;
  local: boolean;
}

export interface Practice {
  table: string;
  seat: number;
  token: string;
  played: boolean;
  tries_left: number;
}

export interface OptionEntry {
  name: string;
  label: string;
  kind: "choice" | "number" | "flag" | "content";
  default: any;
  solo: boolean;
  labels: Record<string, string>;
  about: string;
  choices?: Array<string>;
  descriptions?: Record<string, string>;
  low?: number;
  high?: number;
  seat?: boolean;
  presets?: Array<string>;
  cautions?: Record<string, string>;
  joins?: boolean;
  turn_based?: boolean;
}

export interface ToolEntry {
  title: string;
  file: string;
}

export interface GameEntry {
  name: string;
  title: string;
  blurb: string;
  credit: string;
  players: Array<number>;
  default_players: number;
  options: Array<OptionEntry>;
  page: Array<string>;
  tools: Array<ToolEntry>;
  coach: boolean;
  secrets: boolean;
  guide: boolean;
  sums: boolean;
  cards: string | null;
}

export interface Words {
  code: string;
  lines: Record<string, Array<string>>;
  forms: Array<number>;
}

export interface GuidedFrame {
  log: Array<string>;
  logged: number;
  events: Array<any>;
  view: any;
  to_act: Array<number>;
  result: Result | null;
  preview: any;
  say: string | null;
  move: string | null;
  moves: Array<Offer>;
}

export interface GuidedGame {
  game: string;
  names: Array<string>;
  options: Record<string, any>;
  catalog: any;
  theme?: Theme;
  frames: Array<GuidedFrame>;
}

export interface Uploaded {
  upload: string;
  rows: number;
  notes: Array<string>;
  added_to?: string | null;
}

export interface FileRows {
  rows: Array<Record<string, string>>;
  notes: Array<string>;
}

export interface CsvText {
  csv: string;
}

export interface Frame {
  log: Array<string>;
  logged: number;
  events: Array<any>;
  view: any;
  to_act: Array<number>;
  result: Result | null;
  preview: any;
}

export interface Replay {
  game: string;
  names: Array<string>;
  options: Record<string, any>;
  catalog: any;
  theme?: Theme;
  frames: Array<Frame>;
}

export interface Summary {
  table: string;
  game: string;
  status: "waiting" | "playing" | "over";
  host: number | null;
  seats: Array<Occupant | null>;
  names: Array<string>;
  options: Record<string, any>;
  pace: "live" | "slow";
  deadlines: Array<number | null>;
  daily: string | null;
  stood_in: Array<number>;
  result: Result | null;
  theme?: Theme;
  practice?: boolean;
  seat: number | null;
  waits_for: Array<number>;
  club: string | null;
  ended: "cancelled" | "gave_up" | "voted" | null;
  claims: number;
  newcomer: boolean;
  updated: number;
  finished: number | null;
}

export interface MyTables {
  tables: Array<Summary>;
  next: number | null;
}

export interface Adopted {
  table: string;
  seat: number | null;
}

export interface Done {
}

export interface PushKey {
  key: string;
}

export interface DeviceKeys {
  p256dh: string;
  auth: string;
}

export interface Subscribed {
  subscription: string;
}

export interface Wins {
  against: string;
  name: string;
  played: number;
  won: number;
}

export interface PastScore {
  finished: number;
  score: number;
  won: boolean;
}

export interface PastDaily {
  day: string;
  score: number;
  par: number | null;
}

export interface SourceOfPoints {
  name: string;
  you: number;
  hard_bot: number;
}

export interface Challenge {
  challenge: string;
  name: string;
  done: number | null;
}

export interface Place {
  id: string;
  name: string;
  text: string;
  subject: string;
  scene: string;
  in_japan?: boolean;
}

export interface Stamp {
  place: Place;
  first: number;
  visits: number;
}

export interface GameRecord {
  game: string;
  wins: Array<Wins>;
  scores: Array<PastScore>;
  best: number | null;
  dailies: Array<PastDaily>;
  sources: Array<SourceOfPoints>;
  challenges: Array<Challenge>;
  stamps: Array<Stamp>;
  places: number;
  puzzles: string | null;
}

export interface PersonalRecord {
  games: Array<GameRecord>;
  complete: boolean;
}

export interface ListedClub {
  club: string;
  name: string;
  members: number;
  here: number;
  games: number;
}

export interface MovedClub {
  club: string;
  name: string;
  merge: number;
}

export interface MyClubs {
  clubs: Array<ListedClub>;
  moved: Array<MovedClub>;
}

export interface ShownRequest {
  member: number;
  now: number;
  confirmed_by: Array<number>;
  may_confirm: boolean;
}

export interface ShownMerge {
  member: number;
  name: string;
  merge: number;
}

export interface Named {
  member: number;
  name: string;
}

export interface ClubLine {
  number: number;
  member: number;
  name: string;
  text: string;
  sent: number;
}

export interface ShownClub {
  merge_requests: Array<ShownRequest>;
  merges: Array<ShownMerge>;
  club: string;
  version: number;
  name: string;
  link: string;
  you: number;
  keeper: number;
  keeper_absent: boolean;
  admins: Array<number>;
  members: Array<Named>;
  here: Array<number>;
  tables: Array<Summary>;
  chat: Array<ClubLine>;
  results: number;
}

export interface ClubInvitation {
  name: string;
  keeper: string;
  members: number;
  club: string | null;
}

export interface Standing {
  member: number;
  name: string;
  rank: number;
  played: number;
  won: number;
  share: number;
  average: number | null;
  marked: number;
}

export interface BestScore {
  member: number;
  name: string;
  rank: number;
  score: number;
  marks: Array<string>;
  players: number;
  result: string;
  finished: number;
}

export interface Rival {
  member: number;
  name: string;
  ahead: number;
  level: number;
  behind: number;
}

export interface Rated {
  member: number;
  name: string;
  rank: number | null;
  rating: number;
  played: number;
}

export interface Standings {
  standings: Array<Standing>;
  best: Array<BestScore>;
  games: Array<string>;
  game: string | null;
  member: number;
  head_to_head: Array<Rival>;
  ratings: Array<Rated>;
  began: number | null;
}

export interface Score {
  member: number | null;
  name: string;
  bot: string | null;
  score: number;
  won: boolean;
  place: number;
  marks: Array<string>;
}

export interface ClubResult {
  result: string;
  game: string;
  finished: number;
  players: Array<Score>;
  may_strike: boolean;
}

export interface ResultPage {
  results: Array<ClubResult>;
  next: number | null;
}

export interface BoxScore {
  score: number;
  member?: number | null;
  name?: string | null;
  won?: boolean;
}

export interface AddedResult {
  result: string;
}

export interface ShownTry {
  member: number;
  name: string;
  rank: number | null;
  score: number | null;
  marks: Array<string>;
  given_up: boolean;
  table: string | null;
}

export interface DailyBoard {
  game: string;
  day: string;
  today: string;
  par: number | null;
  tries: Array<ShownTry>;
}

export interface ClubLibrary {
  name: string;
  cards: Array<Record<string, string>>;
}

export interface Library {
  cards: Array<Record<string, string>>;
  shared_with: Array<string>;
  from_clubs: Array<ClubLibrary>;
}

export interface NewScorepad {
  scorepad: string;
}

export interface Column {
  column: string;
  yours: boolean;
  entry: string;
}

export interface Scorepad {
  game: string;
  yours: boolean;
  columns: Array<Column>;
}

export interface Cards {
  cards: Array<Record<string, string>>;
}

export interface Explained {
  name: string;
  about: string;
  choices: Array<string>;
}

export interface OwnCard {
  name: string;
  places: Array<number>;
  row: Record<string, string>;
}

export interface Design {
  upload: string;
  cards: Array<OwnCard>;
  catalog: Record<string, any>;
  csv: string;
}

export interface Sums {
  measure: string;
  subject: string;
  sums: Array<number>;
}

export interface Run {
  games: number;
  sums: Array<Sums>;
}

export interface Judged {
  verdict: "too strong" | "too weak" | "in line" | "not judged";
  reason: string;
  cells: Record<string, Array<string>>;
  after: "too strong" | "too weak" | "in line" | "not judged";
}

export interface Tested {
  runs: Array<Run>;
  round: number;
  games: number;
  most: number;
  cards: Array<Judged> | null;
  problems: Array<string>;
}

export interface Requests {
  newTable(data: { game: string; name: string; players?: number | null; options?: Record<string, NamedUpload | boolean | number | string | null> | null; hints?: boolean | null; sums?: boolean; daily?: boolean; club?: string | null; invite?: boolean; pace?: "live" | "slow"; clock?: number | null }): Seated;
  games(data?: {  }): Array<GameEntry>;
  words(data?: { game?: string | null }): Words;
  usualCatalog(data: { game: string }): Record<string, any>;
  guide(data: { game: string }): GuidedGame;
  upload(data: { game: string; option: string; name?: string | null; add_to?: string | null; if_needed?: boolean; file: Blob }): Uploaded;
  readRows(data: { game: string; option: string; name?: string | null; file: Blob }): FileRows;
  writeRows(data: { game: string; option: string; rows?: Array<Record<string, string>> | null }): CsvText;
  tool(data: { game: string; name: string; input: unknown }): any;
  replay(data: { seat?: number | null; file: Blob }): Replay;
  myTables(data?: { skip?: number }): MyTables;
  adopt(data: { table: string; token: string }): Adopted;
  unlist(data: { table: string }): Done;
  myLink(data?: { name?: string }): Invitation;
  replaceToken(data: { token: string }): Done;
  combine(data: { token: string }): Done;
  pushKey(data?: {  }): PushKey;
  subscribe(data: { endpoint: string; keys: DeviceKeys }): Subscribed;
  unsubscribe(data: { subscription: string }): Done;
  myRecord(data?: {  }): PersonalRecord;
  myClubs(data?: {  }): MyClubs;
  newClub(data: { name: string; your_name: string }): ShownClub;
  clubByLink(data: { link: string }): ClubInvitation;
  joinClub(data: { link: string; name: string }): ShownClub;
  club(data: { club: string; after?: number }): ShownClub;
  clubInvite(data: { club: string }): Invitation;
  clubChat(data: { club: string; before?: number }): Array<ClubLine>;
  sayInClub(data: { club: string; text: string }): ShownClub;
  renameClub(data: { club: string; name: string }): ShownClub;
  changeClubLink(data: { club: string; link: string }): ShownClub;
  makeKeeper(data: { club: string; member: number }): ShownClub;
  renameMember(data: { club: string; name: string }): ShownClub;
  leaveClub(data: { club: string }): Done;
  removeMember(data: { club: string; member: number }): ShownClub;
  makeAdmin(data: { club: string; member: number }): ShownClub;
  dropAdmin(data: { club: string; member: number }): ShownClub;
  mergeMembers(data: { club: string; member: number; now: number }): ShownClub | Done;
  dropMergeRequest(data: { club: string; member: number; now: number }): ShownClub;
  undoMerge(data: { club: string; merge: number }): ShownClub;
  standings(data: { club: string; game?: string | null; member?: number | null; plain?: boolean; since?: number | null; until?: number | null }): Standings;
  results(data: { club: string; skip?: number }): ResultPage;
  resultsFile(data: { club: string; everyone?: boolean }): Blob;
  addResult(data: { club: string; game: string; players: Array<BoxScore>; finished?: number | null }): AddedResult;
  strikeResult(data: { club: string; result: string }): Done;
  dailyBoard(data: { club: string; game: string; day?: string | null }): DailyBoard;
  myCards(data: { game: string }): Library;
  changeCards(data: { game: string; remove: Array<Record<string, string>>; add: Array<Record<string, string>> }): Library;
  shareCards(data: { club: string; game: string; shared: boolean }): Done;
  newScorepad(data: { game: string }): NewScorepad;
  scorepad(data: { scorepad: string }): Scorepad;
  scorepadCards(data: { scorepad: string }): Cards;
  scorepadInvite(data: { scorepad: string }): Invitation;
  putColumn(data: { scorepad: string; column: string; entry: string }): Scorepad;
  deleteColumn(data: { scorepad: string; column: string }): Scorepad;
  columns(data: { game: string }): Array<Explained>;
  design(data: { game: string; upload: string; own: number; changes?: Record<string, Record<string, string>> | null }): Design;
  testCards(data: { game: string; upload: string; own: number; file: Blob }): Tested;
}

export interface TableRequests {
  move(data: { number: number; move: string; orders?: Array<string> | null }): ShownTable;
  table(data?: {  }): ShownTable;
  log(data?: { after?: number }): Array<string>;
  catalog(data?: {  }): Record<string, any>;
  setup(data?: {  }): Record<string, any>;
  preview(data?: { changes?: string }): Preview;
  hint(data?: {  }): Hint;
  sample(data?: {  }): Sample;
  review(data?: {  }): Review;
  configure(data?: { players?: number | null; options?: Record<string, boolean | number | string | null> | null; hints?: boolean | null; sums?: boolean | null; pace?: "live" | "slow"; clock?: number | null }): ShownTable;
  takeSeat(data?: { name?: string | null; bot?: string | null }): TakenSeat;
  freeSeat(data: { seat: number }): ShownTable;
  start(data?: {  }): ShownTable;
  cancel(data?: {  }): ShownTable;
  rename(data: { name: string }): ShownTable;
  chat(data?: { after?: number }): Array<ChatLine>;
  say(data: { text: string }): ShownTable;
  react(data: { reaction: string }): ShownTable;
  presence(data?: { looking?: boolean }): Present;
  invite(data?: { tv?: boolean }): Invitation;
  handOver(data: { seat: number; bot: string | null }): ShownTable;
  takeHost(data?: {  }): ShownTable;
  nudge(data: { seat: number }): ShownTable;
  vote(data?: { against?: number | null; agree?: boolean }): ShownTable;
  resign(data?: {  }): ShownTable;
  claim(data: { seat: number; name?: string | null }): ShownTable;
  agreeToClaim(data: { claim: number }): ShownTable;
  dropClaim(data: { claim: number }): ShownTable;
  throwOut(data?: {  }): ShownTable;
  record(data?: {  }): Record<string, any>;
  tell(data: { step: number }): ShownTable;
  nextGame(data?: { game?: string | null }): ShownTable;
  practice(data: { step: number }): Practice;
}

export type Changes = Pick<TableRequests, "move" | "table" | "configure" | "freeSeat" | "start" | "cancel" | "rename" | "say" | "react" | "handOver" | "takeHost" | "nudge" | "vote" | "resign" | "claim" | "agreeToClaim" | "dropClaim" | "throwOut" | "tell" | "nextGame">;
