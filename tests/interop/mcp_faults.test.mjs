// Upstreams that crash, hang, change or answer nonsense, and a Keyturn server that is away.
import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { Demo, eventually } from "./support/demo.mjs";
import { Wire, asRead, gatewayFor, policyFor, scriptedServer, textOf } from "./support/mcp.mjs";

const demo = await Demo.start(policyFor(scriptedServer().command, { look: asRead }));
after(() => demo.stop());

async function open(t, options) {
  const upstream = scriptedServer();
  return { upstream, wire: await Wire.open(t, gatewayFor(demo, upstream.command, options)) };
}

async function approved(wire, label, more) {
  const result = wire.act(label, more);
  const request = await demo.pending(label);
  await demo.decide("ops", request, "approve");
  return { request, result };
}

describe("a faulty upstream gives a clear tool error and an unknown outcome", { concurrency: 3 }, () => {
  for (const [mode, words, options] of [
    ["hang", /did not answer within 5s\./, ["--timeout", "5s"]],
    ["garbage", /what it wrote is not MCP/, ["--timeout", "5s"]],
    ["crash", /crashed/],
    ["exit", /exited with code 3/],
    ["misshapen", /not a tool's result/],
    ["empty", /neither a result nor an error/],
    ["endless", /limit of 32 MiB/],
    ["internalError", /Something threw/],
    ["badParams", /No such label/],
    ["toolError", /The disk is full/],
  ]) {
    test(mode, async (t) => {
      const { upstream, wire } = await open(t, options);
      const label = `fault-${mode}`;
      const { request, result } = await approved(wire, label, { mode });
      assert.equal((await result).isError, true);
      assert.match(textOf(await result), words);
      assert.doesNotMatch(textOf(await result), /Nothing has run/);
      await demo.reaches(request, "unknown");
      assert.match(textOf(await wire.act(label, { mode })), /may or may not have run/);
      assert.equal((await demo.requests(label)).length, 1);
      assert.equal(upstream.calls(label).length, 1);
      assert.equal(textOf(await wire.call("look", { label: "again" })), "Did again.");
    });
  }
});

test("a read that crashes the upstream is a tool error, and the next one works", async (t) => {
  const { wire } = await open(t);
  const result = await wire.call("look", { label: "x", mode: "crash" });
  assert.deepEqual([result.isError, textOf(result)], [true, "The MCP server crashed before it answered."]);
  assert.equal(textOf(await wire.call("look", { label: "again" })), "Did again.");
});

test("a program that does not exist is named", async (t) => {
  const wire = await Wire.open(t, gatewayFor(demo, [join(demo.folder, "absent")]));
  assert.match((await wire.request("tools/list")).error.message, /absent cannot be started/);
  assert.match(textOf(await wire.act("absent")), /^Nothing has run.*cannot be started/);
});

test("an upstream that is down when the approval comes does not use it up", async (t) => {
  const { upstream, wire } = await open(t);
  const result = wire.act("down");
  const request = await demo.pending("down");
  writeFileSync(join(upstream.folder, "broken"), "");
  await wire.call("look", { label: "x", mode: "crash" });
  await demo.decide("ops", request, "approve");
  assert.match(textOf(await result), /^Nothing has run.*exited with code 9/);
  assert.equal((await demo.reload(request)).state, "approved");
  rmSync(join(upstream.folder, "broken"));
  assert.match(textOf(await wire.act("down")), /Did down/);
});

test("a tool whose schema changes unannounced is blocked, even with an approval", async (t) => {
  const { upstream, wire } = await open(t);
  const result = wire.act("changing");
  const request = await demo.pending("changing");
  writeFileSync(join(upstream.folder, "changed"), "");
  await demo.decide("ops", request, "approve");
  assert.match(textOf(await result), /^Nothing has run.*blocked/);
  assert.match(textOf(await wire.call("look", { label: "changing" })), /blocked/);
  assert.deepEqual((await wire.request("tools/list")).result.tools, []);
  assert.deepEqual([upstream.calls("changing"), (await demo.reload(request)).state], [[], "approved"]);
});

test("an agent that leaves mid-run still has the outcome recorded", async (t) => {
  const { upstream, wire } = await open(t);
  const { request } = await approved(wire, "leaving", { mode: "slow" });
  await eventually(() => upstream.calls("leaving").length);
  const closed = wire.close();
  writeFileSync(join(upstream.folder, "release-leaving"), "");
  assert.equal(await closed, 0);
  assert.equal((await demo.reload(request)).state, "reported");
});

test("a gateway that is told to end mid-run reports an unknown outcome", async () => {
  const { upstream, wire } = await open();
  const { request } = await approved(wire, "terminated", { mode: "hang" });
  await eventually(() => upstream.calls("terminated").length);
  wire.process.kill("SIGTERM");
  await wire.exited;
  assert.equal((await demo.reload(request)).state, "unknown");
});

test("a wrong token lets nothing through", async (t) => {
  const upstream = scriptedServer();
  const env = { ...demo.env, KEYTURN_TOKEN: "wrong" };
  const wire = await Wire.open(t, { ...gatewayFor(demo, upstream.command), env });
  assert.match(
    textOf(await wire.call("look", { label: "token" })),
    /^Nothing has run. Keyturn's policy cannot be read/,
  );
  assert.deepEqual(upstream.calls("token"), []);
});

test("through an outage of Keyturn, nothing new is gated, and waits and outcomes survive", async (t) => {
  const { upstream, wire } = await open(t);
  const running = await approved(wire, "outage-running", { mode: "slow" });
  await eventually(() => upstream.calls("outage-running").length);
  const waiting = wire.act("outage-waiting");
  const request = await demo.pending("outage-waiting");
  await demo.stop();

  assert.match(textOf(await wire.act("outage-new")), /^Nothing has run. The server at/);
  assert.equal(textOf(await wire.call("look", { label: "read" })), "Did read.");
  writeFileSync(join(upstream.folder, "release-outage-running"), "");
  assert.match(textOf(await running.result), /Did outage-running/);

  await demo.start();
  await demo.reaches(running.request, "reported");
  await demo.decide("ops", request, "approve");
  assert.match(textOf(await waiting), /Did outage-waiting/);
  assert.deepEqual(upstream.calls("outage-new"), []);
});

test("a list of tools that fails cuts off no approved call", async (t) => {
  const { upstream, wire } = await open(t);
  const { request, result } = await approved(wire, "busy", { mode: "slow" });
  await eventually(() => upstream.calls("busy").length === 1);
  writeFileSync(join(upstream.folder, "listless"), "");
  assert.match(JSON.stringify(await wire.request("tools/list")), /gave no list of tools/);
  writeFileSync(join(upstream.folder, "release-busy"), "");
  assert.match(textOf(await result), /Did busy/);
  await demo.reaches(request, "reported");
});

test("a call is filed anew after retention has erased its earlier card", async (t) => {
  const upstream = scriptedServer();
  const forgetful = await Demo.start(`${policyFor(upstream.command)}\n[retention]\nfree_text = "1s"\n`);
  t.after(() => forgetful.stop());
  const wire = await Wire.open(t, gatewayFor(forgetful, upstream.command));
  for (const round of [1, 2]) {
    const result = wire.act("again");
    const request = await forgetful.pending("again");
    await forgetful.decide("ops", request, "approve");
    assert.match(textOf(await result), /Did again/);
    assert.equal(upstream.calls("again").length, round);
    await eventually(async () => (await forgetful.reload(request)).card.call_id === undefined);
  }
});
