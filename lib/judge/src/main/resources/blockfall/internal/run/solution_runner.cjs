// Calls solution(m, n, board) in the file argv[2], and writes its value to the file argv[3].
const fs = require("node:fs");
const { pathToFileURL } = require("node:url");

const [path, valuePath] = process.argv.slice(2);
// Reading at a position leaves the input in place for a test driver that reads it too.
const input = Buffer.alloc(fs.fstatSync(0).size);
fs.readSync(0, input, 0, input.length, 0);
const [m, n, ...board] = input.toString().trim().split(/\s+/);

fs.writeFileSync(valuePath, "(loading)");
import(pathToFileURL(path).href).then(() => {
  fs.writeFileSync(valuePath, "");
  const solution = Reflect.get(globalThis, "blockfallSolution");
  const answer = solution(Number(m), Number(n), board);
  fs.writeFileSync(valuePath, typeof answer === "string" ? JSON.stringify(answer) : `${answer}`);
});
