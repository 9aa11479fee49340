// The gateway on the wire: revisions, bad input, and what it passes on and keeps back.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Demo, eventually } from "./support/demo.mjs";
import { Wire, asRead, gatewayFor, policyFor, scriptedServer, stateless, textOf } from "./support/mcp.mjs";

const upstream = scriptedServer();
const drafted = policyFor(upstream.command, { look: asRead, other: { tier: '"refuse"' } });
const policy = drafted.replace('"label": {', '"label": {"maxLength": 20,');
const demo = await Demo.start(policy);
const wire = await Wire.open(undefined, gatewayFor(demo, upstream.command));
after(() => wire.close().then(() => demo.stop()));

test("2026-07-28 needs no handshake, and each request is judged by its own envelope", async (t) => {
  const fresh = new Wire(gatewayFor(demo, upstream.command));
  t.after(() => fresh.close());
  const { result } = await fresh.request("tools/list", { _meta: stateless() });
  assert.deepEqual([result.resultType, result.ttlMs, result.cacheScope], ["complete", 0, "private"]);
  assert.deepEqual(
    result.tools.map(({ name }) => name),
    ["look", "act"],
  );

  const found = (await fresh.request("server/discover", { _meta: stateless() })).result;
  assert.deepEqual(found.supportedVersions, ["2026-07-28", "2025-11-25"]);
  assert.deepEqual([found.instructions, found.capabilities.resources], ["Label everything.", {}]);

  const future = { ...stateless(), "io.modelcontextprotocol/protocolVersion": "2999-01-01" };
  const { error } = await fresh.request("tools/list", { _meta: future });
  assert.deepEqual([error.code, error.data.requested], [-32022, "2999-01-01"]);
  assert.equal((await fresh.request("tools/list", { _meta: stateless(null) })).error.code, -32602);
});

test("a handshake agrees on an older revision, and offers it no tasks", async () => {
  const { result } = await wire.request("initialize", { protocolVersion: "2025-06-18", capabilities: {} });
  assert.deepEqual([result.protocolVersion, result.capabilities.tasks], ["2025-06-18", undefined]);
  assert.equal((await wire.request("initialize", { protocolVersion: "1999" })).result.protocolVersion, "2025-11-25");
});

test("a read's result arrives byte for byte", async () => {
  const value = '{"structuredContent": {"z":9007199254740993,"result":{},"a":0.10000000000000000001},"content":[]}';
  await wire.call("look", { label: "exact", mode: "exact", value });
  assert.ok(wire.lines.at(-1).includes(value), wire.lines.at(-1));
});

test("a long read arrives whole, wherever its escapes and characters fall", async () => {
  for (const unit of ["😀", '\\"', "\\\\", "\\u00e9", "\\ud83d\\ude00"]) {
    for (let shift = 0; shift < 6; ++shift) {
      const value = `{"content":[{"text":"${"a".repeat(shift)}${unit.repeat(9000)}","type":"text"}]}`;
      const result = await wire.call("look", { label: "long read", mode: "exact", value });
      assert.ok(textOf(result) === textOf(JSON.parse(value)), `${unit} after ${shift}`);
    }
  }
});

test("the upstream gets none of Keyturn's settings", async () => {
  const names = textOf(await wire.call("look", { label: "x", mode: "environment" }));
  assert.match(names, /\bPATH\b/);
  assert.doesNotMatch(names, /KEYTURN/);
});

test("progress and list changes are passed on, and the upstream's own requests are not", async () => {
  const notifications = { toolsListChanged: true, resourceSubscriptions: ["book://1"] };
  wire.request("subscriptions/listen", { _meta: stateless(), notifications });
  const subscription = wire.lastId;
  const call = { name: "look", arguments: { label: "x", mode: "announce" }, _meta: { progressToken: "p" } };
  await wire.request("tools/call", call);
  const heard = wire.lines.map((line) => JSON.parse(line)).filter(({ method }) => method);
  const _meta = { "io.modelcontextprotocol/subscriptionId": subscription };
  assert.deepEqual(
    heard.map(({ method, params }) => [method, params]),
    [
      ["notifications/subscriptions/acknowledged", { _meta, notifications: { toolsListChanged: true } }],
      ["notifications/tools/list_changed", {}],
      ["notifications/tools/list_changed", { _meta }],
      ["notifications/progress", { progressToken: "p", progress: 1 }],
    ],
  );
  assert.equal((await eventually(() => upstream.received().find(({ id }) => id === "s1"))).error.code, -32601);
});

test("a cancelled read is cancelled upstream", async () => {
  wire.call("look", { label: "abandoned", mode: "hang" });
  const { id } = await eventually(() => upstream.calls("abandoned")[0]);
  wire.notify("notifications/cancelled", { requestId: wire.lastId });
  const cancellation = await eventually(() => upstream.received().find(({ method }) => /cancelled/.test(method)));
  assert.equal(cancellation.params.requestId, id);
});

const reason = '"keyturn_reason":"Because."';
for (const [what, name, args, words] of [
  ["no reason", "act", '{"label":"bad"}', /"keyturn_reason" is required/],
  [
    "two faults",
    "act",
    `{"label":7,"keyturn_reason":"${"x".repeat(281)}"}`,
    /280 characters[^]*\/label: Expected string/,
  ],
  ["misshapen evidence", "act", `{"label":"bad",${reason},"keyturn_evidence":[3]}`, /keyturn_evidence\/0/],
  ["an inexact number", "act", `{"label":"bad",${reason},"value":9007199254740993}`, /Send it as a string/],
  ["a repeated key", "act", `{"label":"bad","label":"bad",${reason}}`, /appears twice/],
  ["too many bytes", "act", `{"label":"bad",${reason},"value":"${"x".repeat(5 << 20)}"}`, /4 MiB/],
  ["a tool that policy refuses", "other", `{"label":"bad",${reason}}`, /refused/],
  ["an unknown tool", "erase", `{"label":"bad",${reason}}`, /refused/],
  ["a read outside the policy's narrower schema", "look", `{"label":"${"bad".repeat(7)}"}`, /20 characters/],
]) {
  test(`${what} is a tool error, and neither filed nor run`, async () => {
    const { result } = await wire.request("tools/call", `{"name":"${name}","arguments":${args}}`);
    assert.equal(result.isError, true);
    assert.match(textOf(result), /^Nothing has run/);
    assert.match(textOf(result), words);
    assert.deepEqual(await demo.requests("bad"), []);
    assert.doesNotMatch(JSON.stringify(upstream.received()), /bad/);
  });
}

test("lines that are no requests get errors, and the gateway goes on", async () => {
  wire.process.stdin.write('not json\n[]\n{"jsonrpc":"2.0","method":"tools/call","params":{"name":"act"}}\n');
  assert.equal((await wire.request("vendor/erase")).error.code, -32601);
  assert.deepEqual(
    wire.lines.slice(-3, -1).map((line) => JSON.parse(line).error.code),
    [-32700, -32600],
  );
  assert.equal((await wire.request("tools/call", { name: "act", arguments: [] })).error.code, -32602);
  assert.doesNotMatch(JSON.stringify(upstream.received()), /erase/);
});

test("evidence holds the latest twenty reads, cut and with secrets masked", async () => {
  for (let index = 0; index < 25; ++index) await wire.call("look", { label: `read ${index}` });
  const value = JSON.stringify({ content: [{ type: "text", text: `4242 4242 4242 4242 ${"😀".repeat(3000)}` }] });
  await wire.call("look", { label: "long", mode: "exact", value });
  wire.act("cited");
  const { items } = (await demo.pending("cited")).card.evidence;
  assert.equal(items.length, 20);
  assert.match(items[0].excerpt, /Did read 6\./);
  assert.match(items.at(-1).excerpt, /\[card ending 4242\] 😀+…$/u);
  assert.doesNotMatch(items.at(-1).excerpt, /4242 4242/);
});

test("reads that policy calls too old are left out, and a read that policy gates is gated", async () => {
  await demo.stop();
  await demo.start(`${policy.replace(/^tier = "auto"/m, 'tier = "review"')}\n[evidence.look]\nrefuse_after = "0s"\n`);
  await eventually(async () => {
    const { tools } = (await wire.request("tools/list")).result;
    return tools[0].inputSchema.required.includes("keyturn_reason");
  });
  wire.call("look", { label: "secret", keyturn_reason: "To know." });
  assert.deepEqual(
    (await demo.pending("secret")).card.evidence.items.map(({ id }) => id),
    ["no-evidence"],
  );
  assert.deepEqual(upstream.calls("secret"), []);
});
