// boardgame.io with a game that has next to no rules, and views of about the size of Tabi's.
// Run, it is the server: `node peer.cjs PORT [FOLDER]`. Required, it seats four of its own clients.
const PLAYERS = ["0", "1", "2", "3"];
const PLACES = 48;

const stamps = {
  name: "stamps",
  setup: () => ({
    turns: 0,
    places: Array.from({ length: PLACES }, (_, place) => ({ place, stampedBy: null, visits: 0 })),
    secrets: Object.fromEntries(
      PLAYERS.map((id) => [id, Array.from({ length: 8 }, (_, n) => `ticket ${id}${n}`)]),
    ),
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    stamp: {
      client: false, // So that a client shows only what the server has sent.
      move({ G, playerID }) {
        const place = G.places[G.turns++ % PLACES];
        place.stampedBy = playerID;
        place.visits++;
      },
    },
  },
  playerView: ({ G, playerID }) => ({ ...G, secrets: { [playerID]: G.secrets[playerID] } }),
};

exports.seat = async (port, _game, number) => {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const turns = [];
  let heard = () => {};
  const clients = [];
  // One after another: the first to arrive makes the match.
  for (const playerID of PLAYERS) {
    const socketOpts = { transports: ["websocket"], forceNew: true };
    const multiplayer = SocketIO({ server: `http://127.0.0.1:${port}`, socketOpts });
    const client = Client({
      game: stamps,
      numPlayers: 4,
      matchID: `m${number}`,
      playerID,
      multiplayer,
      debug: false,
    });
    client.subscribe((state) => {
      turns[playerID] = state?.G.turns;
      heard();
    });
    await new Promise((resolve) => {
      heard = () => turns[playerID] === 0 && resolve();
      client.start();
    });
    clients.push(client);
  }
  const bytes = JSON.stringify(clients[0].getState().G).length;
  return {
    move: () =>
      new Promise((resolve) => {
        const turn = turns[0];
        heard = () => turns.every((seen) => seen > turn) && setImmediate(resolve, { bytes, over: false });
        clients[turn % 4].moves.stamp();
      }),
  };
};

if (require.main === module) {
  const { FlatFile, Server } = require("boardgame.io/server");
  const [port, dir] = process.argv.slice(2);
  const server = Server({ games: [stamps], origins: [], db: dir && new FlatFile({ dir }) });
  // Its `port` is handed to `listen` as it is, so an object keeps the server on the loopback address.
  server.run({ port: { host: "127.0.0.1", port: Number(port) } }).then(() => console.log("ready"));
}
