// Four players of a real Tabi game, who make random legal moves by HTTP and hear them by WebSocket.
const http = require("node:http");
const WebSocket = require("ws");

const agent = new http.Agent({ keepAlive: true });
const pick = (items) => items[Math.floor(Math.random() * items.length)];

function post(port, path, token, body = {}) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const options = { host: "127.0.0.1", port, path: `/api/tables${path}`, method: "POST", headers, agent };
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
    request.on("error", reject).end(JSON.stringify(body));
  });
}

exports.seat = async (port, game) => {
  const { table, token } = JSON.parse(await post(port, "", null, { game, players: 4, name: "Ana" }));
  const tokens = [token];
  for (const name of ["Ben", "Chie", "Dewi"]) {
    tokens.push(JSON.parse(await post(port, `/${table}/seats`, null, { name })).token);
  }
  await post(port, `/${table}/start`, token);

  const shown = [];
  let heard = () => {};
  const allHave = (version) =>
    new Promise((resolve) => {
      heard = () => tokens.every((_, seat) => shown[seat]?.version >= version) && resolve();
    });
  const sockets = tokens.map((token, seat) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/api/tables/${table}/live`);
    socket.on("open", () => socket.send(JSON.stringify({ token, presence: true })));
    socket.on("message", (data) => {
      const message = JSON.parse(data);
      if (message.version) shown[seat] = message;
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
      const answer = await post(port, `/${table}/moves`, tokens[seat], { number, move: pick(moves).move });
      await told;
      const over = shown[0].status === "over";
      if (over) for (const socket of sockets) socket.close();
      return { bytes: answer.length, over };
    },
  };
};
