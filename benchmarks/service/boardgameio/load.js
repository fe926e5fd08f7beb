// node load.js PORT MATCHES MOVES: for each line read, play new matches and print moves a second.
const { createInterface } = require("node:readline");
const { io } = require("socket.io-client");

const [port, matches, moves] = process.argv.slice(2).map(Number);
const url = `http://127.0.0.1:${port}`;

async function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  const options = { method: "POST", headers, body: JSON.stringify(body) };
  return (await fetch(`${url}/games/count/${path}`, options)).json();
}

const next = (socket, name) => new Promise((resolve) => socket.once(name, resolve));

async function join() {
  const { matchID } = await post("create", { numPlayers: 1 });
  const seat = await post(`${matchID}/join`, { playerID: "0", playerName: "Player" });
  const socket = io(`${url}/count`, { transports: ["websocket"], forceNew: true });
  socket.emit("sync", matchID, "0", seat.playerCredentials, 1);
  await next(socket, "sync");
  return { socket, matchID, credentials: seat.playerCredentials };
}

async function play({ socket, matchID, credentials }) {
  const payload = { type: "add", args: [], playerID: "0", credentials };
  for (let state = 0; state < moves; state++) {
    socket.emit("update", { type: "MAKE_MOVE", payload }, state, matchID, "0");
    await next(socket, "update");
  }
  socket.close();
}

(async () => {
  for await (const _ of createInterface({ input: process.stdin })) {
    const seats = await Promise.all(Array.from({ length: matches }, join));
    const start = performance.now();
    await Promise.all(seats.map(play));
    console.log((matches * moves * 1000) / (performance.now() - start));
  }
  process.exit();
})();
