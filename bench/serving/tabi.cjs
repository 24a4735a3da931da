// Four players of a real Tabi game, who make random legal moves by HTTP and hear them by WebSocket.
// As `pages`, they also do what a browser does: a person's token, a language, the catalog and Japan's sums.
const { randomBytes } = require("node:crypto");
const http = require("node:http");
const WebSocket = require("ws");

const agent = new http.Agent({ keepAlive: true });
const pick = (items) => items[Math.floor(Math.random() * items.length)];

/** To keep every view would make the client's own collections long enough to pass for the server's delay. */
function needed({ version, number, status, to_act, moves }) {
  return { version, number, status, to_act, moves: moves.map(({ move }) => ({ move })) };
}

function call(port, method, path, token, body) {
  const headers = {
    "Accept-Encoding": "gzip",
    "Content-Type": "application/json",
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const options = { host: "127.0.0.1", port, path: `/api/tables${path}`, method, headers, agent };
  return new Promise((resolve, reject) => {
    const request = http.request(options, (response) => {
      const chunks = [];
      response.on("data", (chunk) => chunks.push(chunk));
      response.on("end", () => {
        const data = Buffer.concat(chunks);
        if (response.statusCode === 200) resolve(data);
        else reject(new Error(`${path}: ${response.statusCode} ${data}`));
      });
    });
    request.on("error", reject).end(body && JSON.stringify(body));
  });
}

exports.seat = async (port, game, _number, pages) => {
  const query = pages ? "?lang=en" : "";
  const get = (path, token) => call(port, "GET", path + query, token);
  const post = (path, token, body = {}) => call(port, "POST", path + query, token, body);
  const person = () => pages && `me.${randomBytes(24).toString("base64url")}`;

  const { table, token } = JSON.parse(await post("", person(), { game, players: 4, name: "Ana" }));
  const tokens = [token];
  for (const name of ["Ben", "Chie", "Dewi"]) {
    tokens.push(JSON.parse(await post(`/${table}/seats`, person(), { name })).token);
  }
  await post(`/${table}/start`, token);
  for (const token of pages ? tokens : []) {
    await Promise.all([get(`/${table}`, token), get(`/${table}/catalog`, token)]);
  }

  const [shown, previewed, previews] = [[], [], []];
  function preview(seat) {
    const { view, number, moves } = shown[seat];
    const { week, tokens: held } = view.seats[seat];
    const placing = moves.some(({ move }) => move.startsWith("place"));
    const position = placing ? `${view.round} ${number}` : JSON.stringify([week, held]);
    if (view.phase !== "planning" || previewed[seat] === position) return;
    previewed[seat] = position;
    previews[seat] = get(`/${table}/preview`, tokens[seat]);
  }

  let heard = () => {};
  const allHave = (version) =>
    new Promise((resolve) => {
      heard = () => tokens.every((_, seat) => shown[seat]?.version >= version) && resolve();
    });
  const sockets = tokens.map((token, seat) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/api/tables/${table}/live${query}`);
    socket.on("open", () => socket.send(JSON.stringify({ token, presence: true, brief: pages })));
    socket.on("message", (data) => {
      const message = JSON.parse(data);
      if (message.version) shown[seat] = pages ? { ...shown[seat], ...message } : needed(message);
      if (message.version && pages && game === "japan") preview(seat);
      heard();
    });
    return socket;
  });
  await allHave(1);

  return {
    async move() {
      const seat = pick(shown[0].to_act);
      const { number, moves, version } = shown[seat];
      const told = allHave(version + 1);
      const answer = await post(`/${table}/moves`, tokens[seat], { number, move: pick(moves).move });
      await told;
      await Promise.all(previews);
      const over = shown[0].status === "over";
      if (over) for (const socket of sockets) socket.close();
      return { bytes: answer.length, over };
    },
  };
};
