// The LangChain example against the real package, with a scripted model.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { MemorySaver } from "@langchain/langgraph";
import { AIMessage, ToolMessage, createAgent, fakeModel, tool } from "langchain";
import { z } from "zod";
import { Demo, eventually, examples, freePort, importExample } from "./support/demo.mjs";

const { KeyturnGate } = await importExample("langchain-gate.mjs");
const policy = readFileSync(join(examples, "policy.toml"), "utf8");
const voucherTable = policy.split(/^(?=\[\[tools\]\])/m).find((table) => table.includes('"send_voucher"'));
const shortLived = voucherTable.replace('"send_voucher"', '"short_lived"\ndecide_within = "1s"');
const demo = await Demo.start(policy + shortLived, ["--connector", `seats=http://127.0.0.1:${await freePort()}`]);
after(() => demo.stop());

const item = (id) => ({ source_type: "ticket", id, retrieved_at: new Date().toISOString() });
const voucher = (customer, amount = 480) => ({ name: "send_voucher", id: "call_1", args: { customer, amount } });

/** An agent whose model makes these calls in one turn. `invoke` gives what the model was then told. */
function scene(calls, { findEvidence, effect = () => {} } = {}) {
  const ran = [];
  const names = ["send_voucher", "short_lived", "billing.refund", "unlisted"];
  const run = (args) => (ran.push(args), effect(), `Sent ${args.amount} to ${args.customer}.`);
  const tools = names.map((name) => tool(run, { name, description: name, schema: z.looseObject({}) }));
  const model = fakeModel().respondWithTools(calls);
  for (let turn = 0; turn < 3; ++turn) model.respond(() => new AIMessage("Done."));
  const checkpointer = new MemorySaver();
  const config = { configurable: { thread_id: randomUUID() } };
  const input = { messages: [{ role: "user", content: "Make it up to them." }] };

  /** As after a restart: nothing but the checkpoints is left. */
  function boot() {
    const explain = () => ({ reason: "A late parcel.", evidence: [item("T-1")] });
    const gate = new KeyturnGate({ agent: demo.agent, executor: demo.executor, tools: names, explain, findEvidence });
    return { gate, agent: createAgent({ model, tools, middleware: gate.middleware, checkpointer }) };
  }
  async function invoke(from = input, at = config, { gate, agent } = boot()) {
    return (await gate.invoke(agent, from, at)).messages.filter(ToolMessage.isInstance);
  }
  return { ran, invoke, boot, config, input };
}

test("approve: the tool runs once, and the note reaches the model", async () => {
  const { ran, invoke } = scene([voucher("approve")]);
  const told = invoke();
  const request = await demo.pending("approve");
  assert.deepEqual(ran, []);
  await demo.decide("analyst", request, "approve", { note: "Fair enough." });
  const [message] = await told;
  assert.equal(message.status, "success");
  assert.match(message.text, /Sent 480 to approve[^]*Fair enough/);
  assert.deepEqual([ran.length, (await demo.reload(request)).state], [1, "reported"]);
});

test("edit: the edit runs, and the model is told", async () => {
  const { ran, invoke } = scene([voucher("edit")]);
  const told = invoke();
  const request = await demo.pending("edit");
  await demo.edit("analyst", request, { amount: 48 });
  await demo.decide("analyst", request, "approve");
  assert.match((await told)[0].text, /analyst changed amount from 480 to 48/);
  assert.deepEqual(ran, [{ customer: "edit", amount: 48 }]);
});

for (const [what, call, words, decide] of [
  ["reject", voucher("reject"), /rejected.*Too much/, ["reject", { note: "Too much." }]],
  ["no evidence to be had", voucher("lacking"), /wanted: receipt/, ["request_evidence", { wanted: ["receipt"] }]],
  ["expiry", { ...voucher("expiry"), name: "short_lived" }, /expired and did not run/],
  ["an invalid call", voucher("invalid", -1), /Nothing has run[^]*at least 1/],
  ["a tool that policy lacks", { ...voucher("unlisted"), name: "unlisted" }, /does not allow/],
]) {
  test(`${what}: nothing runs, and the model gets an error, never a success`, async () => {
    const { ran, invoke } = scene([call]);
    const told = invoke();
    if (decide) await demo.decide("analyst", await demo.pending(call.args.customer), ...decide);
    const [message] = await told;
    assert.deepEqual([message.status, ran], ["error", []]);
    assert.match(message.text, words);
    for (const { state } of await demo.requests(call.args.customer)) assert.match(state, /rejected|withdrawn|expired/);
  });
}

test("more evidence: a new version of the same request is approved and runs", async () => {
  const { ran, invoke } = scene([voucher("evidence")], { findEvidence: async (_, wanted) => wanted.map(item) });
  const told = invoke();
  const request = await demo.pending("evidence");
  await demo.decide("analyst", request, "request_evidence", { wanted: ["receipt"] });
  const revised = await demo.reaches(request, "pending");
  assert.deepEqual([revised.version, revised.card.evidence.items.map(({ id }) => id)], [2, ["T-1", "receipt"]]);
  await demo.decide("analyst", request, "approve");
  assert.deepEqual([(await told)[0].status, ran.length], ["success", 1]);
});

test("twenty parallel calls with one call id, decided in reverse, each get their own answer", async () => {
  const customers = Array.from({ length: 20 }, (_, index) => `parallel-${index}-`);
  const { ran, invoke } = scene(customers.map((customer) => voucher(customer)));
  const told = invoke();
  await eventually(async () => (await demo.requests("parallel-")).length === 20);
  for (const request of await demo.requests("parallel-")) {
    const decision = customers.indexOf(request.binding.params.customer) % 2 ? "approve" : "reject";
    await demo.decide("analyst", request, decision, { note: "Looked at." });
  }
  const messages = await told;
  for (const [index, customer] of customers.entries()) {
    const statuses = messages.filter(({ text }) => text.includes(customer)).map(({ status }) => status);
    assert.deepEqual(statuses, [index % 2 ? "success" : "error"]);
    assert.equal(ran.filter((args) => args.customer === customer).length, index % 2);
  }
});

test("a node that runs again while undecided finds its request, and the tool runs once", async () => {
  const { ran, invoke, boot, config, input } = scene([voucher("restart")]);
  const lost = boot();
  const resume = lost.agent.invoke.bind(lost.agent);
  const dying = { invoke: (given, at) => (given === input ? resume(given, at) : Promise.reject(new Error("Died."))) };
  const died = assert.rejects(lost.gate.invoke(dying, input, config), /Died/);
  await demo.decide("analyst", await demo.pending("restart"), "approve");
  await died;
  assert.equal((await invoke(null))[0].status, "success");
  assert.deepEqual([ran.length, (await demo.requests("restart")).length], [1, 1]);
});

test("a node that is replayed after it ran does not run again, nor ask again", async () => {
  const { ran, invoke, boot, config } = scene([voucher("replay")]);
  const told = invoke();
  await demo.decide("analyst", await demo.pending("replay"), "approve");
  await told;
  let beforeTools;
  for await (const snapshot of boot().agent.graph.getStateHistory(config)) {
    if (snapshot.next.includes("tools")) beforeTools = snapshot.config;
  }
  const [message] = await invoke(null, beforeTools);
  assert.match(message.text, /reported as run/);
  assert.deepEqual([ran.length, (await demo.requests("replay")).length], [1, 1]);
});

test("a tool that throws leaves an unknown outcome", async () => {
  const { invoke } = scene([voucher("throws")], { effect: () => assert.fail("The line went dead.") });
  const told = invoke();
  const request = await demo.pending("throws");
  await demo.decide("analyst", request, "approve");
  const [message] = await told;
  assert.match(message.text, /line went dead[^]*may or may not have run/);
  assert.deepEqual([message.status, (await demo.reload(request)).state], ["error", "unknown"]);
});

test("what Keyturn ran through a connector is a success, and does not run here too", async () => {
  const args = { invoice_id: "INV-3003", amount: "30.00", currency: "USD" };
  const { ran, invoke } = scene([{ name: "billing.refund", id: "call_1", args }]);
  const told = invoke();
  await demo.decide("analyst", await demo.pending("INV-3003"), "approve");
  const [message] = await told;
  assert.match(message.text, /second read confirmed it/);
  assert.deepEqual([message.status, ran], ["success", []]);
});
