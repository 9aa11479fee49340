// What a tool's error makes of a request, and where its words go.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Demo, scratchFolder } from "./support/demo.mjs";
import { Wire, gatewayFor, policyFor, scriptedServer, supportScript, textOf } from "./support/mcp.mjs";

const ledger = join(scratchFolder(), "ledger");
const bank = (level) => [process.execPath, supportScript("paying-server.mjs"), level, ledger];
const upstream = scriptedServer();
const payTable = policyFor(bank("high")).match(/^\[\[tools\]\][^]*/m)[0];
const demo = await Demo.start(`${policyFor(upstream.command)}${payTable}\n[masking]\npatterns = ['ACC-\\d{6}']\n`);
after(() => demo.stop());

/** The tool's result, and the request once its outcome is on record. */
async function run(server, wire, tool, args) {
  const running = wire.call(tool, { ...args, keyturn_reason: "The test needs it." });
  const request = await server.pending(args.label);
  await server.decide("ops", request, "approve");
  const result = await running;
  return { result, request: await server.agent.call(`/v1/requests/${request.id}?state=executing&wait=60`) };
}

for (const [level, mode, words] of [
  ["high", "throws", /timeout of 30000ms exceeded/],
  ["high", "badResult", /-32602/],
  ["low", "refuses", /-32600/],
  ["low", "asksClient", /-32601/],
]) {
  test(`a tool that pays and then answers ${words.source} is not run again`, async (t) => {
    const wire = await Wire.open(t, gatewayFor(demo, bank(level)));
    const args = { label: `paid-${mode}`, mode };
    const { result, request } = await run(demo, wire, "pay", args);
    assert.equal(request.state, "unknown");
    assert.match(textOf(result), words);
    assert.match(request.outcome.detail, words);
    assert.match(textOf(await wire.call("pay", { ...args, keyturn_reason: "Again." })), /may or may not have run/);
    assert.equal((await demo.requests(args.label)).length, 1);
    assert.equal(readFileSync(ledger, "utf8").split(args.label).length - 1, 1);
  });
}

test("the tool's words reach the request, masked before they are cut", async (t) => {
  const wire = await Wire.open(t, gatewayFor(demo, upstream.command));
  const words = "Could not make the payment from ACC-123456 by 4242 4242 4242 4242. \0";
  const text = `${words.padEnd(1994, "x")}ACC-654321 ${"y".repeat(9000)}`;
  const value = JSON.stringify({ content: [{ type: "text", text }], isError: true });
  const { detail } = (await run(demo, wire, "act", { label: "words", mode: "exact", value })).request.outcome;
  assert.match(detail ?? "", /^Could not make the payment from \[masked\] by \[card ending 4242\]/);
  assert.doesNotMatch(detail, /ACC-/);
});

test("with errors_mean_not_run, a tool's error is a failure, and a fault of its server is not", async (t) => {
  const trusting = await Demo.start(policyFor(upstream.command, { act: { errors_mean_not_run: "true" } }));
  t.after(() => trusting.stop());
  const wire = await Wire.open(t, gatewayFor(trusting, upstream.command));
  for (const [tool, mode, state, detail] of [
    ["act", "toolError", "failed", "The disk is full."],
    ["act", "badParams", "failed", "No such label."],
    ["act", "internalError", "unknown", "Something threw."],
    ["act", "crash", "unknown", "The MCP server crashed before it answered."],
    ["other", "toolError", "unknown", "The disk is full."],
  ]) {
    const { request } = await run(trusting, wire, tool, { label: `${tool}-${mode}`, mode });
    assert.deepEqual([request.state, request.outcome.detail], [state, detail]);
  }
  const again = await run(trusting, wire, "act", { label: "act-toolError", mode: "toolError" });
  assert.deepEqual([again.request.state, upstream.calls("act-toolError").length], ["failed", 2]);
});
