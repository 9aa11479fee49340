// The gateway in front of Streamable HTTP servers, prefixes, and reads as facts.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { Demo, cliPath, eventually, freePort } from "./support/demo.mjs";
import { Wire, textOf } from "./support/mcp.mjs";
import { kinds, startTill, token } from "./support/remote-servers.mjs";

const [events, plain, modern] = Object.keys(kinds);
const prefixes = { [events]: "a_", [plain]: "b_", [modern]: "c_" };
const secrets = { KEYTURN_MCP_TOKEN: token };
const optionsFor = (till, kind) => ["--url", till.url, "--header", "X-Shop: main", "--prefix", prefixes[kind]];
const cli = (args, env = secrets) => promisify(execFile)(cliPath, args, { env });

const rules = `
[[tools.show]]
label = "Total"
value = "reads.a_get_order.filter(r, r.arguments.id == params.id)[0].result.total"
[[tools.checks]]
name = "No more than is left"
require = "reads.a_get_order.filter(r, r.arguments.id == params.id).map(r, params.amount <= r.result.total - r.result.refunded)[0]"
`;
let policy = "format = 1\n[defaults]\nrecall_window = '0s'\n[roles.ops]\n";
for (const kind of Object.keys(kinds)) {
  const { stdout } = await cli(["mcp-policy", ...optionsFor(await startTill(kind), kind)]);
  const [, read, refund] = stdout.split(/^(?=\[\[tools\]\])/m);
  policy += read.replace('"internal"', '"read"').replace('"review"', '"auto"');
  policy += refund.replace("reversible = false", "reversible = true") + (kind === events ? rules : "");
}
const demo = await Demo.start(policy);
after(() => demo.stop());

const gatewayFor = (till, kind, more = []) => ({
  command: cliPath,
  args: ["mcp", ...optionsFor(till, kind), ...more],
  env: { ...demo.env, ...secrets },
});

async function scene(t, kind = events, more = []) {
  const till = await startTill(kind);
  const wire = await Wire.open(t, gatewayFor(till, kind, more));
  const read = (id) => wire.call(`${prefixes[kind]}get_order`, { id });
  const refund = (id, amount = 30) => wire.call(`${prefixes[kind]}refund`, { id, amount, keyturn_reason: "Broken." });
  /** Gives what the model is told, and the request afterwards. */
  async function approvedRefund(id, amount) {
    const told = refund(id, amount);
    const request = await demo.pending(id);
    await demo.decide("ops", request, "approve");
    return [textOf(await told), await demo.reload(request)];
  }
  return { till, wire, read, refund, approvedRefund };
}

for (const kind of Object.keys(kinds)) {
  const prefix = prefixes[kind];
  test(`${kind}: the official client reads, and its edited call runs once`, async () => {
    const till = await startTill(kind);
    const client = new Client({ name: "agent", version: "1" });
    await client.connect(new StdioClientTransport({ ...gatewayFor(till, kind), stderr: "ignore" }));
    assert.deepEqual(
      (await client.listTools()).tools.map(({ name }) => name),
      [`${prefix}get_order`, `${prefix}refund`],
    );
    const id = `größe ${prefix}`;
    const reads = Array.from({ length: 20 }, () => client.callTool({ name: `${prefix}get_order`, arguments: { id } }));
    for (const order of await Promise.all(reads)) assert.equal(JSON.parse(textOf(order)).total, 50);
    const told = client.callTool({ name: `${prefix}refund`, arguments: { id, amount: 30, keyturn_reason: "Broken." } });
    const request = await demo.pending(id);
    assert.deepEqual(
      [request.binding.tool, request.card.risk.systems_touched, till.refunds],
      [`${prefix}refund`, ["127.0.0.1"], []],
    );
    await demo.edit("ops", request, { amount: 3 });
    await demo.decide("ops", request, "approve");
    assert.match(textOf(await told), /Refunded/);
    assert.deepEqual(till.refunds, [{ id, amount: 3 }]);
    await client.close();
    assert.equal(till.sessions.size, 0);
  });

  for (const [what, answer] of [
    ["a dropped connection", (response) => response.destroy()],
    ["a 502", (response) => response.writeHead(502).end("<html>")],
    ["a 404", (response) => response.writeHead(404).end()],
    ["a redirect", (response) => response.writeHead(307, { Location: "/mcp" }).end()],
    [
      "a stream that ends early",
      (response) => response.writeHead(200, { "Content-Type": "text/event-stream" }).end(": hi\n\n"),
    ],
  ]) {
    test(`${kind}: after ${what}, an approved call is unknown and is not sent again`, async (t) => {
      const { till, refund, approvedRefund } = await scene(t, kind);
      const id = `${prefix}${what}`;
      till.intercept = (body, response) => body.includes("tools/call") && answer(response);
      assert.equal((await approvedRefund(id))[1].state, "unknown");
      assert.match(textOf(await refund(id)), /may or may not have run/);
      assert.equal(till.bodies.filter((body) => body.includes("tools/call")).length, 1);
    });
  }
}

test("a stream that the server closes is resumed, and the result arrives", async (t) => {
  const { till, approvedRefund } = await scene(t);
  till.duringRefund = (extra) => (extra.closeSSEStream(), sleep(200));
  const [told, request] = await approvedRefund("resumed");
  assert.match(told, /Refunded/);
  assert.deepEqual([request.state, till.refunds.length], ["reported", 1]);
});

for (const status of [404, 400]) {
  test(`a session that the server has forgotten (${status}) is opened again, and costs no read or approval`, async (t) => {
    const { till, read, refund } = await scene(t, plain);
    till.statusForLostSession = status;
    await read("1");
    till.sessions.clear();
    for (const order of await Promise.all(["1", "2", "3"].map(read))) assert.match(textOf(order), /"total": 50/);
    assert.equal(till.sessions.size, 1);
    const told = refund(`forgotten-${status}`);
    const request = await demo.pending(`forgotten-${status}`);
    till.sessions.clear();
    await demo.decide("ops", request, "approve");
    assert.match(textOf(await told), /Refunded/);
  });
}

test("the server's own stream tells of a changed list", async (t) => {
  const { till, wire, read } = await scene(t, plain);
  await read("1");
  await eventually(
    () => (till.server.sendToolListChanged(), wire.lines.some((line) => line.includes("tools/list_changed"))),
  );
});

test("an approval for one address does not run at another", async (t) => {
  const [staging, production] = [await scene(t, plain, ["--wait", "1s"]), await scene(t, plain, ["--wait", "1s"])];
  await staging.refund("two-systems");
  await demo.decide("ops", await demo.pending("two-systems"), "approve");
  assert.match(textOf(await production.refund("two-systems")), /Nothing has run/);
  assert.deepEqual([production.till.refunds, (await demo.requests("two-systems")).length], [[], 2]);
});

test("a read is a fact for checks, marked as the gateway's, until a gated call has run", async (t) => {
  const { read, refund, approvedRefund } = await scene(t, events);
  const resultOf = async (amount) => {
    const told = refund("facts", amount);
    const request = await demo.pending("facts");
    await demo.decide("ops", request, "reject", { note: "Only a look." });
    await told;
    return request.card.checks[0].result;
  };
  await read("another order");
  assert.equal(await resultOf(1), "unknown");
  await read("facts");
  assert.equal(await resultOf(51), "failed");
  const [, request] = await approvedRefund("facts", 30);
  const { lookups, card } = await (await demo.reviewer("ops")).api.call(`/v1/requests/${request.id}`);
  assert.deepEqual(lookups.facts, [{ label: "Total", value: "50", type: "number", from_gateway: true }]);
  assert.deepEqual([card.checks[0].result, lookups.checks[0].from_gateway], ["passed", true]);
  assert.equal(await resultOf(29), "unknown");
  await read("facts");
  assert.equal(await resultOf(28), "failed");
});

test("a read's result is stored only where a rule uses it, and an agent cannot make one up", async (t) => {
  const { read, approvedRefund } = await scene(t, plain);
  await read("unused");
  assert.deepEqual(
    (await approvedRefund("unused"))[1].card.evidence.items.map((item) => [item.seen_by_gateway, item.read]),
    [[true, undefined]],
  );
  for (const claim of [{}, { seen_by_gateway: true }]) {
    const proposal = JSON.parse(demo.cli(["example", "a_refund"]));
    Object.assign(
      proposal.evidence.items[0],
      { source_type: "a_get_order", read: { arguments: {}, result: 1 } },
      claim,
    );
    await assert.rejects(demo.agent.call("/v1/requests", proposal), /gateway/);
  }
});

test("each mistake in the set-up names its cause, and no secret", async () => {
  const till = await startTill(events);
  const good = optionsFor(till, events);
  const closed = `http://127.0.0.1:${await freePort()}/mcp?key=${token}`;
  await cli(["mcp-policy", "--url", till.url], {
    KEYTURN_MCP_HEADERS: `X-Shop: main\r\nAuthorization: Bearer ${token}\r\n`,
  });
  for (const [args, env, code, words] of [
    [good, { KEYTURN_MCP_TOKEN: "wrong" }, 3, /401.*KEYTURN_MCP_TOKEN/],
    [["--url", closed], secrets, 3, /cannot be reached/],
    [["--url", `${demo.access.url}/mcp`], secrets, 3, /--ca/],
    [["--url", `${demo.access.url}/mcp`, "--ca", demo.access.ca], secrets, 3, /HTTP status 40/],
    [["--url", "http://mcp.invalid/mcp"], secrets, 2, /HTTPS, or HTTP on loopback/],
    [[...good, "--header", "X-Shop main"], secrets, 2, /NAME: VALUE/],
    [[...good, "--", "true"], secrets, 2, /either/],
    [[...good, "--prefix", "a b"], secrets, 2, /--prefix/],
  ]) {
    const failure = await cli(["mcp-policy", ...args], env).catch((error) => error);
    assert.match(failure.stderr, words);
    assert.deepEqual([failure.code, failure.stderr.includes(token)], [code, false]);
  }
});
