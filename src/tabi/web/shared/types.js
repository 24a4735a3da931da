// The contract between the shell and a game's page. docs/pages.md explains it.

/** @typedef {{move: string, label: string}} Offer */
/** @typedef {{scores: number[], winners: number[], ending: string, resigned?: number[], places?: number[]}} Result */
/** @typedef {{name: string, bot: string | null, person: boolean, resigned?: boolean}} Occupant */

/**
 * What the server sends.
 * @typedef {object} ServedTable
 * @property {string} table
 * @property {string} game
 * @property {number} version In a replay, the step, which may go down.
 * @property {"waiting" | "playing" | "over"} status
 * @property {number | null} seat Null for a spectator.
 * @property {number} number
 * @property {any} view
 * @property {Offer[]} moves
 * @property {Result | null} result
 * @property {number[]} to_act
 * @property {boolean} take_back
 * @property {string[]} log The last few lines.
 * @property {number} logged How many lines the whole log has.
 * @property {any[]} events The end of the log as the game's own events, if it has any.
 * @property {(Occupant | null)[]} seats
 * @property {string[]} names
 * @property {Record<string, any>} options
 * @property {boolean} hints
 * @property {boolean} sums
 * @property {string | null} daily
 * @property {number} chat
 * @property {number[]} [stood_in] Not in a replay.
 * @property {number} [era] Not in a replay, nor is any below.
 * @property {number | null} [host]
 * @property {boolean} [practice] It goes on from a finished game, and counts for nothing.
 * @property {"live" | "slow"} [pace]
 * @property {number | null} [clock]
 * @property {(number | null)[]} [deadlines]
 * @property {"cancelled" | "gave_up" | "voted"} [ended]
 * @property {{number: number, kind: string, seat: number | null, say: string}[]} [notices]
 * @property {{seat: number, until: number}[]} [nudges]
 * @property {{against: number | null, for: number[], needed: number}[]} [votes]
 * @property {{id: number, seat: number, name: string}[]} [claims]
 * @property {number} [newcomer] Which notice told of the last one.
 * @property {boolean} [limited] Someone other than the seat's owner let this reader in.
 * @property {string[]} [invited]
 * @property {{seat: number, name: string}[]} [reserved] The empty seats that are kept for those invited.
 * @property {{table: string, game: string, seat: number}} [next]
 * @property {string} [club]
 * @property {Theme} [theme]
 * @property {{question: string, choices: {order: string, label: string}[]}} [orders]
 * @property {number} [last_chose]
 * @property {string} [lets_pass] The move that declines a question which all are asked, whatever they hold.
 * @property {number} [seconds_to_answer] How long a page waits before it plays `lets_pass`.
 * @property {number} [telling] How far the table has got in telling its ending.
 */

/**
 * What the shell adds. It can change while `version` stays the same.
 * @typedef {object} Moment
 * @property {string | null} pending The move that is on its way to the server.
 * @property {string | null} suggested The move that the hint suggests.
 * @property {number[]} connected
 */

/** @typedef {ServedTable & Moment} Table */
/** @typedef {{title: string, blurb: string, cover: string | null}} Theme */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} label
 * @property {"choice" | "number" | "flag" | "content"} kind
 * @property {any} default
 * @property {Record<string, string>} labels The words for each choice or preset, if the game gives any.
 * @property {string[]} [choices]
 * @property {string[]} [presets]
 * @property {string} [about] A line to show under a choice.
 * @property {Record<string, string>} [descriptions] A line for each choice, to show while it is selected.
 * @property {boolean} [joins] Whether a file can be added to a preset.
 * @property {Record<string, string>} [cautions] By preset.
 * @property {number} [low]
 * @property {number} [high]
 * @property {boolean} [seat]
 * @property {boolean} [solo]
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} blurb
 * @property {string} credit
 * @property {number[]} players
 * @property {number} default_players
 * @property {Option[]} options
 * @property {string[]} page The files that its page folder holds.
 * @property {{title: string, file: string}[]} tools
 * @property {boolean} coach
 * @property {boolean} guide
 * @property {Theme} [theme] Only as one table has the game.
 * @property {boolean} sums
 * @property {boolean} secrets
 */

/**
 * @typedef {object} Context
 * @property {Game} game
 * @property {any} catalog
 * @property {boolean} replaying
 * @property {"own" | "shared" | "tv"} screen One person's, passed round among several, or the room's.
 * @property {(move: string) => Promise<boolean>} play True once the move stands and `update` has shown it.
 * @property {() => Promise<boolean>} takeBack
 * @property {() => Promise<any>} preview
 * @property {(key: string, sentence: string) => void} teach
 * @property {(lines: number) => void} holdLog
 * @property {(step: number) => void} tell Takes `table.telling` on to this step, on every screen.
 * @property {(target: Element, text: string) => void} explain
 * @property {(text: string) => void} announce
 * @property {HTMLElement} takeBackButton
 * @property {HTMLElement} hintButton
 * @property {HTMLElement} note Where `teach` and hints appear. It floats above the dock unless placed.
 * @property {HTMLElement} afterGame
 */

/** @typedef {{update: (table: Table) => void, unmount?: () => void}} Page */
/** @typedef {(root: HTMLElement, context: Context) => Page} Mount */

export {};
