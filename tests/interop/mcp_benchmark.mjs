// Measures what the gateway adds to a read, and its peak memory. Linux only.
// Usage: packaging/quickstart build && node tests/interop/mcp_benchmark.mjs
import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { Demo, scratchFolder } from "./support/demo.mjs";
import { Wire, asRead, fileServer, gatewayFor, policyFor } from "./support/mcp.mjs";

const rounds = 1000;
const files = scratchFolder();
const [command, ...args] = fileServer(files);
const demo = await Demo.start(policyFor(fileServer(files), { read_text_file: asRead }));
const direct = await Wire.open(undefined, { command, args });
const gated = await Wire.open(undefined, gatewayFor(demo, fileServer(files)));

async function readMs(wire, path) {
  const start = performance.now();
  const result = await wire.call("read_text_file", { path });
  if (result.isError) throw new Error(result.content[0].text);
  wire.lines.length = 0;
  return performance.now() - start;
}

/** Of the gateway's main thread. Unlike the clock, it does not count other programs' turns on a busy machine. */
const processorMs = () => readFileSync(`/proc/${gated.process.pid}/schedstat`, "utf8").split(" ")[0] / 1e6;

function printMemory(when) {
  const peak = readFileSync(`/proc/${gated.process.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1];
  console.log(`Peak resident memory ${when}: ${(peak / 1024).toFixed(1)} MiB`);
}

console.log(`${cpus().length} cores, ${cpus()[0].model}; ${rounds} reads each way, taken in turns`);
for (const kibibytes of [1, 64]) {
  const path = `${kibibytes}.txt`;
  writeFileSync(join(files, path), `${"x".repeat(63)}\n`.repeat(16 * kibibytes));
  const times = { direct: [], gated: [] };
  const processorMsBefore = processorMs();
  for (let round = 0; round < rounds; ++round) {
    times.direct.push(await readMs(direct, path));
    times.gated.push(await readMs(gated, path));
  }
  console.log(
    `${kibibytes} KiB: ${((processorMs() - processorMsBefore) / rounds).toFixed(2)} ms of processor time a read`,
  );
  for (const percentile of [50, 99]) {
    const [without, through] = Object.values(times).map(
      (all) => all.sort((a, b) => a - b)[(rounds * percentile) / 100],
    );
    const figures = [without, through, through - without].map((ms) => ms.toFixed(2));
    console.log("%d KiB, p%d: direct %s ms, through the gateway %s ms, added %s ms", kibibytes, percentile, ...figures);
  }
}
printMemory("after the reads");

const paths = Array.from({ length: 20 }, (_, index) => `written-${index}.txt`);
const writes = paths.map((path) => gated.call("write_file", { path, content: "x", keyturn_reason: "To measure." }));
for (const request of await Promise.all(paths.map((path) => demo.pending(path))))
  await demo.decide("ops", request, "approve");
if ((await Promise.all(writes)).some((result) => result.isError)) throw new Error("A write did not run.");
printMemory(`after ${paths.length} gated calls at once`);

await Promise.all([direct.close(), gated.close(), demo.stop()]);
