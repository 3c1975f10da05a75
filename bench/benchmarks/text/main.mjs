// Usage: node main.mjs MODULE memory PATH. Prints a checksum, and the seconds of the best pass
// after the first.
import { readFileSync } from "node:fs";

const { checksum } = await import(process.argv[2]);
const text = readFileSync(process.argv[4], "utf8");
const sum = checksum(text);
let best = Infinity;
for (let pass = 0, spent = 0; pass < 5 && spent < 1000; pass += 1) {
  const start = performance.now();
  checksum(text);
  spent += performance.now() - start;
  best = Math.min(best, performance.now() - start);
}
console.log(`${sum} ${best / 1000}`);
