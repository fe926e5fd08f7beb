// node server.js PORT [FOLDER]: a game whose one move adds 1. With a folder, it is kept on disk.
process.env.NODE_ENV = "production";
const { Server, FlatFile } = require("boardgame.io/server");

const [port, dir] = process.argv.slice(2);
const game = {
  name: "count",
  setup: () => ({ count: 0 }),
  disableUndo: true,
  moves: { add: ({ G }) => void (G.count += 1) },
};
const server = Server({ games: [game], origins: [], db: dir ? new FlatFile({ dir }) : undefined });

// It takes no host of its own, and a benchmark should not listen beyond loopback.
const listen = server.app.listen.bind(server.app);
server.app.listen = (number, done) => listen(number, "127.0.0.1", done);
server.run(Number(port), () => console.log("ready"));
