// Times each feature through HTTPS, the CLI, the client libraries and the REST connector: at a usual size, and at ten
// times that size. Usage: KEYTURN_BIN_DIR=build/benchmark/bin node tests/interop/interfaces_benchmark.mjs
import { execFileSync } from "node:child_process";
import { randomInt, randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Demo, checkout, cliPath, scratchFolder } from "./support/demo.mjs";
import { builtLibrary, importFrom, python, settingsOf } from "./support/sdk.mjs";
import { proposalFor, startService } from "./support/service.mjs";

const { Keyturn } = await importFrom(builtLibrary(), "index");
const runs = 15;
const sizes = [
  { lines: 20, requests: 300 },
  { lines: 200, requests: 3000 },
];

const line = { type: "object", properties: { sku: { type: "string" }, count: { type: "integer" } } };
const schema = { type: "object", properties: { order: { type: "string" }, lines: { type: "array", items: line } } };
const tool = (name, tier, more = "") => `
[[tools]]
name = "${name}"
version = "v1"
class = "${tier === "auto" ? "read" : "internal"}"
tier = "${tier}"
reversible = true
reviewers = ["ops"]
impact = { target = "order" }
schema = '${JSON.stringify(schema)}'
${more}
[[tools.checks]]
name = "Each line orders something"
require = "params.lines.all(line, line.count > 0)"
`;
const restCalls = `connector = "shop"
[tools.rest]
record = { get = "/orders/{params.order}", expect = "{'lines': params.lines}" }
call = { patch = "/orders/{params.order}", body = "{'lines': params.lines}" }`;
const policy = `format = 1
agents = { max_open_requests = 50000, max_requests_per_second = 100000 }
defaults = { recall_window = "0s" }
[roles.ops]
${tool("order", "review")}${tool("check_stock", "auto")}${tool("shop_order", "review", restCalls)}`;

const orders = new Map();
const shop = await startService(({ method, path, body }) => {
  if (method === "PATCH") orders.set(path, JSON.parse(body));
  return [200, orders.get(path) ?? { lines: [] }];
});

const table = {};
let column;

/** `prepare` is not timed. Its result goes to `work`. */
async function time(name, work, prepare = () => {}) {
  const times = [];
  for (let run = 0; run < runs; ++run) {
    const prepared = await prepare();
    const start = performance.now();
    await work(prepared);
    times.push(performance.now() - start);
  }
  record(name, times);
}

function record(name, times) {
  (table[name] ??= {})[column] = Number(times.sort((a, b) => a - b)[times.length >> 1].toFixed(1));
}

/** A server with `requests` rejected requests, and the calls that the measurements share. */
async function startShop({ lines, requests }) {
  const demo = await Demo.start(policy, ["--rest", `shop=${shop.url}/`]);
  const params = () => ({
    order: `PO-${randomInt(1e9)}`,
    lines: Array.from({ length: lines }, () => ({ sku: `SKU-${randomInt(1e6)}`, count: randomInt(1, 50) })),
  });
  const example = proposalFor(demo, "order", {});
  const proposal = (name = "order") => ({
    ...example,
    action: {
      call_id: randomUUID(),
      tool: name,
      params_schema_ref: `${name}@v1`,
      params: Object.entries(params()).map(([key, value]) => ({ name: key, value })),
    },
  });
  const file = (name) => demo.agent.call("/v1/requests", proposal(name));
  const approve = (request) => demo.decide("ops", request, "approve");
  for (let count = 0; count < requests; ++count) await demo.decide("ops", await file(), "reject", { note: "No." });
  return { demo, params, proposal, file, approve, approved: () => file().then(approve) };
}

async function throughHttps({ demo, params, file, approve, approved }) {
  const { api: ops } = await demo.reviewer("ops");
  const { api: auditor } = await demo.reviewer("auditor");
  const path = ({ id }, ending = "") => `/v1/requests/${id}${ending}`;
  await time("HTTPS: file", () => file());
  await time("HTTPS: read", (request) => ops.call(path(request)), file);
  await time("HTTPS: list 100", () => ops.call("/v1/requests"));
  await time("HTTPS: search", () => ops.call(`/v1/search?q=SKU-${randomInt(1e4, 1e5)}`));
  await time("HTTPS: comment", (request) => ops.call(path(request, "/comments"), { text: "@ops2 Right?" }), file);
  await time("HTTPS: read and edit", (request) => demo.edit("ops", request, { lines: params().lines }), file);
  await time("HTTPS: read and approve", approve, file);
  const claimAndReport = async (request) => {
    await demo.executor.call(path(request, "/claim"), { tool: "order", params: request.binding.params });
    await demo.executor.call(path(request, "/outcome"), { status: "succeeded" });
  };
  await time("HTTPS: claim and report", claimAndReport, approved);
  await time("HTTPS: receipt", (request) => auditor.call(path(request, "/receipt")), approved);
  await time("HTTPS: insights", () => auditor.call("/v1/insights"));
  const fileForRest = () => file("shop_order");
  await time("REST connector: file, with its dry run", fileForRest);
  const untilVerified = async (request) => {
    const { state } = await demo.agent.settled((await approve(request)).id);
    if (state !== "verified") throw new Error(`It ended as ${state}.`);
  };
  await time("REST connector: approve, until verified", untilVerified, fileForRest);
}

async function throughCli({ demo, proposal, file, approved }) {
  const folder = scratchFolder();
  const { api } = await demo.reviewer("auditor");
  const env = { ...demo.env, KEYTURN_TOKEN: api.authorization.Authorization.split(" ")[1] };
  const asAuditor = (...args) => execFileSync(cliPath, args, { env, cwd: folder, maxBuffer: Infinity });
  const asAgent = (args, input) => execFileSync(cliPath, args, { env: demo.env, input, maxBuffer: Infinity });
  const proposals = (count) => Array.from({ length: count }, () => JSON.stringify(proposal())).join("\n");
  const submit = (text) => asAgent(["submit", "-"], text);
  writeFileSync(join(folder, "policy.toml"), policy);
  asAuditor("keys", "--output", "keys.json");
  await time("CLI: submit", submit, () => proposals(1));
  await time("CLI: show", ({ id }) => asAgent(["show", id]), file);
  await time("CLI: list", () => asAgent(["list"]));
  await time("CLI: run", ({ id }) => asAgent(["run", id, "--", "true"]), approved);
  await time("CLI: receipt", ({ id }) => asAuditor("receipt", id, "--output", "receipt.json"), approved);
  await time("CLI: verify a receipt", () => asAuditor("verify", "receipt.json", "--keys", "keys.json"));
  await time("CLI: export", () => asAuditor("export", "--output", "log.jsonl"));
  await time("CLI: verify the log", () => asAuditor("verify", "log.jsonl", "--keys", "keys.json"));
  for (const command of ["report", "dataset", "insights"]) await time(`CLI: ${command}`, () => asAuditor(command));
  await time("CLI: backtest", () => asAuditor("backtest", "policy.toml"));
  await time("CLI: submit 100", submit, () => proposals(100));
}

async function throughLibraries({ demo, params }) {
  const checkStock = new Keyturn(settingsOf(demo)).gate("check_stock", () => true);
  await time(
    "TypeScript: a call that needs no person",
    (given) => checkStock(given, { reason: "Low stock.", timeoutMs: 10_000 }),
    params,
  );
  const program = `
import json, sys, time
from keyturn import Keyturn, because
check_stock = Keyturn().gate("check_stock")(lambda order, lines: True)
for params in json.load(sys.stdin):
    start = time.perf_counter()
    with because("Low stock."):
        check_stock(**params)
    print((time.perf_counter() - start) * 1000)`;
  const env = { ...demo.env, PYTHONPATH: join(checkout, "src/sdk/python"), PYTHONDONTWRITEBYTECODE: "1" };
  const input = JSON.stringify(Array.from({ length: runs }, params));
  const printed = execFileSync(python, ["-c", program], { env, input, encoding: "utf8", timeout: 60_000 });
  record("Python: a call that needs no person", printed.trim().split("\n").map(Number));
}

for (const size of sizes) {
  column = `${size.lines} lines, ${size.requests} requests`;
  const started = await startShop(size);
  await throughHttps(started);
  await throughLibraries(started);
  await throughCli(started);
  await started.demo.stop();
}
console.log(`Milliseconds, the median of ${runs} runs`);
console.table(table);
