// What each decision, retry, cancellation and restart does to a gated call.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Demo, eventually } from "./support/demo.mjs";
import { Wire, asRead, gatewayFor, policyFor, scriptedServer, textOf } from "./support/mcp.mjs";

const upstream = scriptedServer();
const demo = await Demo.start(policyFor(upstream.command, { look: asRead, other: { recall_window: '"1h"' } }));
after(() => demo.stop());

const patient = (t) => Wire.open(t, gatewayFor(demo, upstream.command));
const hasty = (t, command = upstream.command) => Wire.open(t, gatewayFor(demo, command, ["--wait", "1s"]));

/** Calls again, as a model is told to, while a busy machine makes the short wait run out. */
const until = (pattern, call) => eventually(() => call().then((result) => pattern.test(textOf(result)) && result));

test("an undecided call says that nothing ran, and a retry after every restart runs it once", async (t) => {
  const first = await hasty(t);
  const undecided = await until(/req_/, () => first.act("restart"));
  const request = await demo.pending("restart");
  assert.equal(undecided.isError, true);
  assert.match(textOf(undecided), new RegExp(`^Nothing has run. Keyturn request ${request.id}`));
  await demo.decide("ops", request, "approve", { note: "Only this once." });
  await first.call("look", { label: "meanwhile" });
  assert.equal(await first.close(), 0);
  assert.deepEqual([upstream.calls("restart"), (await demo.reload(request)).state], [[], "approved"]);

  await demo.stop();
  await demo.start();
  const second = await patient(t);
  assert.match(
    textOf(await second.act("restart", { keyturn_reason: "Put otherwise." })),
    /Did restart[^]*Only this once/,
  );
  assert.deepEqual(
    upstream.calls("restart").map(({ params }) => params),
    [{ name: "act", arguments: { label: "restart" } }],
  );
  assert.equal((await demo.requests("restart")).length, 1);

  await t.test("and that approval does not cover the next call", async () => {
    second.act("restart");
    assert.notEqual((await demo.pending("restart")).id, request.id);
    assert.equal(upstream.calls("restart").length, 1);
  });
});

test("an approval for one server does not run on another with the same tool", async (t) => {
  const [wire, twin] = [await patient(t), scriptedServer()];
  wire.act("twin");
  const request = await demo.pending("twin");
  await wire.close();
  await demo.decide("ops", request, "approve");
  (await Wire.open(t, gatewayFor(demo, twin.command))).act("twin");
  assert.notEqual((await demo.pending("twin")).id, request.id);
  assert.deepEqual(twin.calls("twin"), []);
});

test("a rejection reaches the agent with its note, also after a restart, before anything is filed anew", async (t) => {
  const first = await patient(t);
  first.act("rejected");
  const request = await demo.pending("rejected");
  await first.close();
  await demo.decide("ops", request, "reject", { note: "Wrong customer." });
  const wire = await patient(t);
  const result = await wire.act("rejected");
  assert.equal(result.isError, true);
  assert.match(textOf(result), /^Nothing has run.*rejected.*Wrong customer/);
  wire.act("rejected");
  assert.notEqual((await demo.pending("rejected")).id, request.id);
});

test("more evidence makes a new version of the same request, and keeps a reviewer's edit", async (t) => {
  const wire = await patient(t);
  const asking = wire.act("evidence", { value: 480, keyturn_missing: ["invoice"] });
  const request = await demo.pending("evidence");
  assert.deepEqual(request.card.evidence.missing, ["invoice"]);
  await demo.edit("ops", request, { value: 48 });
  await demo.decide("ops", request, "request_evidence", { wanted: ["the-ticket"] });
  assert.match(textOf(await asking), /Nothing has run.*the-ticket.*keyturn_evidence/);
  assert.match(textOf(await wire.act("evidence", { value: 480, keyturn_missing: ["invoice"] })), /the-ticket/);

  await wire.request("resources/read", { uri: "book://1" });
  const stated = { source_type: "ticket", id: "T-1", seen_by_gateway: true };
  const running = wire.act("evidence", { value: 480, keyturn_evidence: [stated] });
  const { card } = await demo.reaches(request, "pending");
  const marks = card.evidence.items.map((item) => [item.source_type, item.seen_by_gateway]);
  assert.deepEqual(marks, [
    ["ticket", undefined],
    ["resource", true],
  ]);
  await demo.decide("ops", request, "approve");
  assert.match(textOf(await running), /ops changed value to 48/);
  assert.deepEqual(
    upstream.calls("evidence").map(({ params }) => params.arguments.value),
    [48],
  );
});

test("a rejection after a demand for evidence is still told", async (t) => {
  const wire = await patient(t);
  const asking = wire.act("demand");
  const request = await demo.pending("demand");
  await demo.decide("ops", request, "request_evidence", { note: "Why?" });
  await asking;
  await demo.decide("ops", request, "reject", { note: "Never mind." });
  assert.match(textOf(await wire.act("demand")), /rejected.*Never mind/);
});

test("twenty calls at once, decided in reverse, each get their own answer", async (t) => {
  const wire = await patient(t);
  const labels = Array.from({ length: 20 }, (_, index) => `many-${index}-`);
  const results = labels.map((label) => until(/Did|rejected/, () => wire.act(label)));
  await eventually(async () => (await demo.requests("many-")).length === 20);
  for (const request of await demo.requests("many-")) {
    const { label } = request.binding.params;
    await demo.decide("ops", request, labels.indexOf(label) % 2 ? "approve" : "reject", { note: `About ${label}` });
  }
  for (const [index, label] of labels.entries()) {
    assert.match(textOf(await results[index]), new RegExp(`About ${label}`));
    assert.equal(upstream.calls(label).length, index % 2);
  }
});

test("the same call from two gateways, twice in one, is one request and one run", async (t) => {
  const [one, other] = [await patient(t), await patient(t)];
  const results = [one.act("shared"), one.act("shared"), other.act("shared")];
  const request = await demo.pending("shared");
  // A later call's request shows that each gateway has got past filing the earlier ones.
  for (const [index, wire] of [one, other].entries()) {
    wire.act(`marker-${index}`);
    await demo.pending(`marker-${index}`);
  }
  await demo.decide("ops", request, "approve");
  for (const result of await Promise.all(results)) assert.ok(!result.isError, textOf(result));
  assert.deepEqual([upstream.calls("shared").length, (await demo.requests("shared")).length], [1, 1]);
});

test("a call waits out the recall window, and a recall stops it", async (t) => {
  const wire = await hasty(t);
  const call = () => wire.call("other", { label: "recall", keyturn_reason: "To be recalled." });
  await until(/req_/, call);
  const request = await demo.pending("recall");
  await demo.decide("ops", request, "approve");
  await until(/Nothing has run.*is approved.*It can run from/, call);
  await demo.decide("ops", request, "recall", { note: "Second thoughts." });
  await until(/Nothing has run.*recalled/, call);
  assert.deepEqual(upstream.calls("recall"), []);
});

test("an approved call is held by a freeze, and runs after the thaw", async (t) => {
  const wire = await patient(t);
  const running = wire.act("frozen");
  const request = await demo.pending("frozen");
  const { api } = await demo.reviewer("admin");
  await api.call("/v1/freeze", { scope: "tool", name: "act" });
  await demo.decide("ops", request, "approve");
  await eventually(async () => (await demo.reload(request)).outcome.cause === "frozen");
  assert.deepEqual(upstream.calls("frozen"), []);
  await api.call("/v1/thaw", { scope: "tool", name: "act" });
  assert.match(textOf(await running), /Did frozen/);
});

test("a call cancelled at once, by an agent that then leaves, leaves nothing to approve", async (t) => {
  const wire = await patient(t);
  await wire.request("tools/list");
  wire.act("hurried");
  wire.notify("notifications/cancelled", { requestId: wire.lastId });
  await wire.close();
  assert.deepEqual(
    (await demo.requests("hurried")).map(({ state }) => state),
    ["withdrawn"],
  );
  assert.ok(wire.lines.every((line) => JSON.parse(line).id !== wire.lastId));
});

test("a call cancelled while it runs is recorded, and the next call is told", async (t) => {
  const wire = await patient(t);
  wire.act("late", { mode: "slow" });
  const request = await demo.pending("late");
  await demo.decide("ops", request, "approve");
  await eventually(() => upstream.calls("late").length);
  wire.notify("notifications/cancelled", { requestId: wire.lastId });
  await wire.request("ping");
  writeFileSync(join(upstream.folder, "release-late"), "");
  await demo.reaches(request, "reported");
  assert.match(textOf(await wire.act("late", { mode: "slow" })), new RegExp(`Did late[^]*${request.id}`));
  assert.equal(upstream.calls("late").length, 1);
});

test("a long result of a gated call arrives whole", async (t) => {
  const wire = await patient(t);
  const content = [{ type: "text", text: "line\n".repeat(9000) }];
  const running = wire.act("lengthy", { mode: "exact", value: JSON.stringify({ content }) });
  await demo.decide("ops", await demo.pending("lengthy"), "approve");
  assert.equal((await running).content[0].text, content[0].text);
});

test("values reach the tool as they were, beside an edited one", async (t) => {
  const wire = await patient(t);
  const value = { count: 3, yes: false, none: null, list: [1.5, "007"], id: "9007199254740993", text: "<b>\u202e😀" };
  const running = wire.act("values", { value });
  const request = await demo.pending("values");
  await demo.edit("ops", request, { label: "values edited" });
  await demo.decide("ops", request, "approve");
  await running;
  assert.deepEqual(upstream.calls("values edited")[0].params.arguments.value, value);
});
