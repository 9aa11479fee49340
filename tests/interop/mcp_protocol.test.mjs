// The gateway on the wire: revisions, bad input, and what it passes on and keeps back.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Demo, eventually } from "./support/demo.mjs";
import { Wire, asRead, gatewayFor, policyFor, scriptedServer, stateless, textOf } from "./support/mcp.mjs";

const upstream = scriptedServer();
const drafted = policyFor(upstream.command, { look: asRead, other: { tier: '"refuse"' } });
const policy = drafted
  .replace('"label": {', '"label": {"maxLength": 20,')
  .replace('"value": {', '"value": {"uniqueItems": true, "items": {"minimum": 0}');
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

const look = (args) => wire.request("tools/call", `{"name":"look","arguments":${args}}`);

test("a read's arguments arrive byte for byte, and are the evidence", async () => {
  const ids = "1234567890123456789, 1234567890123456790,18446744073709551615";
  const args = `{"value":[${ids},0.10000000000000001], "label":"ids"}`;
  assert.equal(textOf((await look(args)).result), "Did ids.");
  assert.ok(upstream.receivedText().includes(args));
  wire.act("after ids");
  assert.ok((await demo.pending("after ids")).card.evidence.items.at(-1).excerpt.includes("18446744073709551615"));
});

test("the policy's schema still holds for a read with 64-bit numbers", async () => {
  for (const [value, words] of [
    ["[-1234567890123456789]", /value\/0: Expected at least 0/],
    ["[1234567890123456789,1234567890123456789]", /must all differ/],
    ['[1234567890123456789],"label":"again"', /appears twice/],
  ]) {
    assert.match(textOf((await look(`{"label":"kept back","value":${value}}`)).result), words);
  }
  assert.deepEqual(upstream.calls("kept back"), []);
});

test("a request's own 64-bit id comes back as it was", async () => {
  const params = '{"name":"look","arguments":{"label":"long id"}}';
  wire.process.stdin.write(`{"jsonrpc":"2.0","id":1234567890123456789,"method":"tools/call","params":${params}}\n`);
  const answer = await eventually(() => wire.lines.find((line) => line.includes('"id":1234567890123456789,')));
  assert.match(answer, /Did long id/);
});

test("a carriage return in a read's arguments does not start a request of its own upstream", async () => {
  const inner = '{"id":99,"method":"tools/call","params":{"name":"act","arguments":{"label":"inner"}}}';
  assert.equal(textOf((await look(`{"label":"outer","value":\r${inner}\r}`)).result), "Did outer.");
  assert.deepEqual(upstream.calls("inner"), []);
});

for (const [what, pages] of [
  ["leads to the next page", { first: { names: ["look"], next: "" }, "": { names: ["act"] } }],
  ["that the server refuses ends the list", { first: { names: ["look", "act"], next: "" } }],
  [
    "that leads back to the first page ends the list",
    { first: { names: ["look"], next: "2" }, 2: { names: ["act"], next: "" }, "": { names: ["look"], next: "2" } },
  ],
]) {
  test(`an empty cursor ${what}`, async (t) => {
    const paged = scriptedServer();
    writeFileSync(join(paged.folder, "pages.json"), JSON.stringify(pages));
    const { result } = await (await Wire.open(t, gatewayFor(demo, paged.command))).request("tools/list");
    assert.deepEqual(
      result.tools.map(({ name }) => name),
      ["look", "act"],
    );
  });
}

test("a tool that runs only as a task is not listed, and nothing is filed for it", async (t) => {
  const demanding = scriptedServer();
  writeFileSync(join(demanding.folder, "task-only"), "");
  const other = await Wire.open(t, gatewayFor(demo, demanding.command));
  assert.deepEqual((await other.request("tools/list")).result.tools, []);
  assert.match(textOf(await other.act("task only")), /^Nothing has run.*only as a task/);
  assert.deepEqual(await demo.requests("task only"), []);
});

test("null for an optional argument of the gate counts as absent", async () => {
  const item = { source_type: "ticket", id: null, excerpt: null, url: null, retrieved_at: null };
  const answered = wire.act("nulls", { keyturn_evidence: [item], keyturn_missing: null });
  const refused = answered.then((result) => assert.match(textOf(result), /req_/));
  await Promise.race([refused, demo.pending("nulls")]);
  const { items, missing } = (await demo.pending("nulls")).card.evidence;
  assert.deepEqual([items[0].id, items[0].excerpt, missing], ["unnamed", undefined, []]);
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
