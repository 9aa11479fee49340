// The TypeScript library against the real server.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { inspect } from "node:util";
import { eventually } from "./support/demo.mjs";
import { builtLibrary, importFrom, lossyRelay, settingsOf, startDemo } from "./support/sdk.mjs";

const { Keyturn, NothingHappened } = await importFrom(builtLibrary(), "index");
const demo = await startDemo();
after(() => demo.stop());
const keyturn = new Keyturn(settingsOf(demo));

function gated(tool = "send_voucher", client = keyturn) {
  const ran = [];
  return { ran, send: client.gate(tool, (params) => ran.push(params) && params.amount) };
}

async function approve(word) {
  const request = await demo.pending(word);
  await demo.decide("analyst", request, "approve");
  return request;
}

test("the card shows the explanation, and the edit is what runs", async () => {
  const options = { reason: "😀".repeat(200), evidence: [{ sourceType: "ticket", id: 4711 }], task: "T-9" };
  const result = keyturn.run("send_voucher", { customer: "edited", amount: 480 }, ({ amount }) => amount, options);
  const request = await demo.pending("edited");
  assert.deepEqual([request.binding.task, request.card.evidence.items[0].id], ["T-9", "4711"]);
  await demo.edit("analyst", request, { amount: 48 });
  await approve("edited");
  const { value, outcome } = await result;
  assert.deepEqual([value, outcome.state, outcome.ran], [48, "reported", true]);
  assert.match(outcome.summary, /changed amount from 480 to 48/);
});

test("approved values come back in the types that were given, whatever the caller changes meanwhile", async () => {
  const { ran, send } = gated("order");
  const given = () => ({
    customer: "typed",
    price: 12.5,
    rate: 3n,
    due: new Date(2e12),
    memo: null,
    lines: [{ cost: 2 }],
  });
  const input = { ...given(), notify: undefined };
  const sent = send(input);
  await demo.pending("typed");
  input.lines[0].cost = 2000;
  await approve("typed");
  await sent;
  assert.deepEqual(ran, [given()]);
});

test("a rejection throws, also when the call is made again with its members in another order", async () => {
  const { ran, send } = gated();
  const refused = assert.rejects(send({ customer: "rejected", amount: 1 }), { name: "NotRun", message: /Too much/ });
  await demo.decide("analyst", await demo.pending("rejected"), "reject", { note: "Too much." });
  await refused;
  await assert.rejects(send({ amount: 1, customer: "rejected" }), { name: "NotRun" });
  assert.deepEqual([ran, (await demo.requests("rejected")).length], [[], 1]);
});

test("the wait goes on after an abort, a timeout and a restart of the server, and the function runs once", async () => {
  const { ran, send } = gated("recallable");
  const input = { customer: "restart", amount: 5 };
  const stop = new AbortController();
  const aborted = assert.rejects(send(input, { signal: stop.signal }), { name: "AbortError" });
  await demo.pending("restart");
  stop.abort();
  await aborted;
  await assert.rejects(send(input, { timeoutMs: 50 }), { name: "StillOpen" });
  const both = Promise.allSettled([send(input), send(input)]);
  await assert.rejects(send(input, { timeoutMs: 50 }), { name: "StillOpen" });
  await demo.stop();
  await demo.start();
  await approve("restart");
  assert.deepEqual((await both).map(({ value, reason }) => value ?? reason.name).sort(), [5, "AlreadyRan"]);
  assert.deepEqual([ran.length, (await demo.requests("restart")).length], [1, 1]);
});

test("lost answers to the filing, the claim and the report change nothing", async () => {
  const { url, waiting } = await lossyRelay(demo, "lossy", ["pending", "executing", "reported"]);
  const { ran, send } = gated("send_voucher", new Keyturn({ ...settingsOf(demo), url }));
  const sent = send({ customer: "lossy", amount: 3 });
  await eventually(() => !waiting.has("pending"));
  await approve("lossy");
  assert.deepEqual([await sent, ran.length, waiting.size], [3, 1, 0]);
  assert.deepEqual(
    (await demo.requests("lossy")).map(({ state }) => state),
    ["reported"],
  );
});

test("a callId tells equal calls apart, and belongs to one call", async () => {
  const call = (callId, amount) => gated().send({ customer: "named", amount }, { callId, timeoutMs: 0 });
  for (const callId of ["A", "B", "A"]) await assert.rejects(call(callId, 1), { name: "StillOpen" });
  await assert.rejects(call("A", 2), { code: "key_reused" });
  await assert.rejects(
    gated().send({ customer: "named", amount: 1 }, { callId: "A", system: "staging", timeoutMs: 0 }),
    { name: "StillOpen" },
  );
  assert.equal((await demo.requests("named")).length, 3);
});

for (const [tool, customer, error, state, again] of [
  ["send_voucher", "thrown", new Error("The line went dead."), "unknown", "OutcomeUnknown"],
  ["send_voucher", "nothing", new NothingHappened("No such customer."), "failed", "NotRun"],
  ["harmless", "harmless", new Error("No."), "failed", "NotRun"],
]) {
  test(`${error.name} in ${tool} makes the request ${state}, and it is not run again`, async () => {
    const fail = keyturn.gate(tool, () => Promise.reject(error));
    const thrown = assert.rejects(fail({ customer, amount: 1 }), error);
    const request = await approve(customer);
    await thrown;
    await assert.rejects(fail({ customer, amount: 1 }), { name: again });
    assert.equal((await demo.reload(request)).state, state);
  });
}

test("request waits for a connector, and needs no executor's token", async () => {
  const agent = new Keyturn({ ...settingsOf(demo), executorToken: "" });
  const outcome = agent.request("billing.refund", { invoice_id: "INV-3003", amount: "30.00", currency: "USD" });
  await approve("INV-3003");
  assert.equal((await outcome).state, "verified");
  await assert.rejects(gated("order", agent).send({}), /KEYTURN_EXECUTOR_TOKEN/);
});

test("each mistake names its cause, and files nothing", async () => {
  const { send } = gated();
  await assert.rejects(send({ customer: "mistake", amount: -1 }), { name: "Refused", message: /at least 1/ });
  await assert.rejects(send({ customer: "mistake", amount: NaN }), /NaN cannot be shown/);
  await assert.rejects(send({ customer: "mistake", amount: new Map() }), /Map\] cannot be shown/);
  await assert.rejects(keyturn.request("unlisted", {}), /the tool unlisted/);
  await assert.rejects(new Keyturn({ ...settingsOf(demo), ca: "" }).request("order", {}), /not trusted/);
  assert.throws(() => new Keyturn({ url: "http://127.0.0.1" }), /KEYTURN_URL/);
  assert.deepEqual(await demo.requests("mistake"), []);
});

test("logging the client prints no token", () => {
  assert.ok(!inspect(keyturn, { depth: null, showHidden: true }).includes(demo.access.agent_token));
});
