// The adapters against the real LangChain, OpenAI Agents SDK and AI SDK, each with a scripted model.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { after, describe, test } from "node:test";
import { MemorySaver } from "@langchain/langgraph";
import { Agent, run, setTracingDisabled } from "@openai/agents";
import { ScriptedModel, assistantMessage, functionCall } from "@openai/agents/testing";
import { generateText, stepCountIs } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { AIMessage, ToolMessage, createAgent, fakeModel } from "langchain";
import { z } from "zod";
import { eventually } from "./support/demo.mjs";
import { builtLibrary, importFrom, settingsOf, startDemo } from "./support/sdk.mjs";

setTracingDisabled(true);
const library = builtLibrary();
const [{ Keyturn }, langchain, openai, vercel] = await Promise.all(
  ["index", "langchain", "openai-agents", "ai"].map((name) => importFrom(library, name)),
);
const demo = await startDemo();
after(() => demo.stop());
const keyturn = new Keyturn(settingsOf(demo));
const voucher = z.object({ customer: z.string(), amount: z.number().default(480) });
const name = "act";

// Each runs an agent whose model makes these calls in one turn, and gives what the model was then told.
const frameworks = {
  async LangChain({ calls, action, gate, schema, signal }) {
    const model = fakeModel()
      .respondWithTools(calls.map((args) => ({ name, id: randomUUID(), args })))
      .respond(new AIMessage("Done."));
    const agent = createAgent({ model, tools: [langchain.gatedTool(action, { name, schema }, gate)] });
    const { messages } = await agent.invoke({ messages: ["Go."] }, { signal });
    return messages.filter(ToolMessage.isInstance).map(({ status, text }) => ({ isError: status === "error", text }));
  },

  async "OpenAI Agents"({ calls, action, gate, schema, signal }) {
    const turn = calls.map((args) => functionCall(name, args, { callId: randomUUID() }));
    const model = new ScriptedModel([turn, [assistantMessage("Done.")]]);
    const tools = [openai.gatedTool({ name, description: "Acts.", parameters: schema, execute: action }, gate)];
    await run(new Agent({ name: "Support", model, tools }), "Go.", { signal });
    const results = model.lastCall.request.input.filter(({ type }) => type === "function_call_result");
    return results.map(({ output: { text } }) => ({ isError: text.startsWith("Error: "), text }));
  },

  async "AI SDK"({ calls, action, gate, schema, signal }) {
    const step = (content, unified) => ({
      content,
      finishReason: { unified },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    });
    const call = (args) => ({
      type: "tool-call",
      toolCallId: randomUUID(),
      toolName: name,
      input: JSON.stringify(args),
    });
    const steps = [step(calls.map(call), "tool-calls"), step([{ type: "text", text: "Done." }], "stop")];
    const model = new MockLanguageModelV3({ doGenerate: async () => steps.shift() });
    const tools = { [name]: vercel.gatedTool({ inputSchema: schema, execute: action }, gate) };
    await generateText({ model, tools, prompt: "Go.", stopWhen: stepCountIs(2), abortSignal: signal });
    const results = model.doGenerateCalls[1].prompt.at(-1).content;
    return results.map(({ output }) => ({ isError: output.type === "error-text", text: output.value }));
  },
};

for (const [index, [framework, runAgent]] of Object.entries(frameworks).entries()) {
  describe(framework, () => {
    function scene(word, { calls, effect, schema = voucher, signal, ...gate } = {}) {
      const customer = `${word}-${index}`;
      const ran = [];
      const action = (args) => (ran.push(args), effect?.(), { sent: args.amount });
      const told = runAgent({
        calls: calls?.(customer) ?? [{ customer }],
        action,
        gate: { keyturn, tool: "send_voucher", explain: () => ({ reason: "A late parcel." }), ...gate },
        schema,
        signal,
      });
      return { customer, ran, told };
    }

    test("the card shows the schema's default, the edit runs, and the model is told of it and of the note", async () => {
      const { customer, ran, told } = scene("edit");
      const request = await demo.pending(customer);
      assert.deepEqual([request.binding.params.amount, request.card.reason.summary, ran], [480, "A late parcel.", []]);
      await demo.edit("analyst", request, { amount: 48 });
      await demo.decide("analyst", request, "approve", { note: "Fair enough." });
      const [{ isError, text }] = await told;
      assert.match(text, /^\{"sent":48\}\n.*changed amount from 480 to 48.*Fair enough/);
      assert.deepEqual(
        [isError, ran, (await demo.reload(request)).state],
        [false, [{ customer, amount: 48 }], "reported"],
      );
    });

    for (const [word, options, words, decision] of [
      ["rejection", {}, /rejected.*Too much/, ["reject", { note: "Too much." }]],
      ["no-evidence", {}, /wanted: receipt/, ["request_evidence", { wanted: ["receipt"] }]],
      ["expiry", { tool: "short_lived" }, /expired and did not run/],
      ["invalid", { calls: (customer) => [{ customer, amount: -1 }] }, /was not run[^]*at least 1/],
      ["unlisted", { tool: "unlisted" }, /does not let this agent/],
    ]) {
      test(`${word}: nothing runs, and the model gets an error`, async () => {
        const { customer, ran, told } = scene(word, options);
        if (decision) await demo.decide("analyst", await demo.pending(customer), ...decision);
        const [{ isError, text }] = await told;
        assert.deepEqual([isError, ran], [true, []]);
        assert.match(text, words);
        for (const { state } of await demo.requests(customer)) assert.match(state, /rejected|withdrawn|expired/);
      });
    }

    test("more evidence makes a new version, which runs", async () => {
      const findEvidence = (_, wanted) => wanted.map((sourceType) => ({ sourceType, id: "R-1" }));
      const { customer, ran, told } = scene("more", { findEvidence });
      await demo.decide("analyst", await demo.pending(customer), "request_evidence", { wanted: ["receipt"] });
      const revised = await demo.pending(customer);
      assert.deepEqual([revised.version, revised.card.evidence.items[0].source_type], [2, "receipt"]);
      await demo.decide("analyst", revised, "approve");
      assert.deepEqual([(await told)[0].isError, ran.length], [false, 1]);
    });

    test("parallel calls that are decided in reverse each get their own answer", async () => {
      const calls = (customer) => [1, 2, 3, 4, 5, 6].map((amount) => ({ customer, amount }));
      const { customer, ran, told } = scene("parallel", { calls, tool: "harmless" });
      await eventually(async () => (await demo.requests(customer)).length === 6);
      for (const request of await demo.requests(customer)) {
        await demo.decide("analyst", request, request.binding.params.amount % 2 ? "approve" : "reject", {
          note: "Seen.",
        });
      }
      assert.deepEqual(
        (await told).map(({ isError }) => isError),
        [false, true, false, true, false, true],
      );
      assert.deepEqual(ran.map(({ amount }) => amount).sort(), [1, 3, 5]);
    });

    test("after a restart the model's new call joins the open request; after its end, it is a new one", async () => {
      const stop = new AbortController();
      const first = scene("restart", { signal: stop.signal, tool: "harmless" });
      const request = await demo.pending(first.customer);
      stop.abort();
      await first.told.catch(() => {});
      await demo.decide("analyst", request, "approve");
      const second = scene("restart", { tool: "harmless" });
      assert.deepEqual([(await second.told)[0].isError, first.ran.length, second.ran.length], [false, 0, 1]);
      const [{ isError, text }] = await scene("restart", { tool: "harmless", timeoutMs: 0 }).told;
      assert.match(text, /waits for approval/);
      assert.deepEqual([isError, (await demo.requests(first.customer)).length], [true, 2]);
    });

    test("a tool that throws is unknown, and the model's next try files nothing", async () => {
      const { customer, told } = scene("throws", { effect: () => assert.fail("The line went dead.") });
      await demo.decide("analyst", await demo.pending(customer), "approve");
      const answers = [...(await told), ...(await scene("throws").told)];
      for (const { text } of answers) assert.match(text, /may or may not have run.*line went dead/);
      assert.deepEqual(
        answers.map(({ isError }) => isError),
        [true, true],
      );
      assert.deepEqual(
        (await demo.requests(customer)).map(({ state }) => state),
        ["unknown"],
      );
    });

    test("what a connector ran is a success, and does not run here too", async () => {
      const params = { invoice_id: `INV-300${index}`, amount: "30.00", currency: "USD" };
      const schema = z.object({ invoice_id: z.string(), amount: z.string(), currency: z.string() });
      const { ran, told } = scene("connector", { calls: () => [params], schema, tool: "billing.refund" });
      await demo.decide("analyst", await demo.pending(params.invoice_id), "approve");
      const [{ isError, text }] = await told;
      assert.match(text, /second read confirmed it/);
      assert.deepEqual([isError, ran], [false, []]);
    });
  });
}

test("LangGraph: a node that is replayed after it ran does not run again, nor ask again", async () => {
  let runs = 0;
  const tools = [langchain.gatedTool(() => ++runs, { name: "send_voucher", schema: voucher }, { keyturn })];
  const model = fakeModel().respondWithTools([{ name: "send_voucher", id: "call_1", args: { customer: "replay" } }]);
  model.respond(() => new AIMessage("Done.")).respond(() => new AIMessage("Done."));
  const agent = createAgent({ model, tools, checkpointer: new MemorySaver() });
  const config = { configurable: { thread_id: "thread-1" } };
  const done = agent.invoke({ messages: ["Go."] }, config);
  const request = await demo.pending("replay");
  await demo.decide("analyst", request, "approve");
  await done;
  let beforeTools;
  for await (const snapshot of agent.graph.getStateHistory(config)) {
    if (snapshot.next.includes("tools")) beforeTools = snapshot.config;
  }
  const { messages } = await agent.invoke(null, beforeTools);
  assert.match(messages.find(ToolMessage.isInstance).text, /made before.*reported as run/);
  assert.deepEqual([runs, request.binding.task, (await demo.requests("replay")).length], [1, "thread-1", 1]);
});

test("AI SDK: a streaming tool is reported when it has finished", async () => {
  async function* action() {
    yield "Started.";
    throw new Error("Broke off.");
  }
  const gate = { keyturn, tool: "send_voucher" };
  const told = frameworks["AI SDK"]({ calls: [{ customer: "stream" }], action, gate, schema: voucher });
  await demo.decide("analyst", await demo.pending("stream"), "approve");
  assert.match((await told)[0].text, /may or may not have run.*Broke off/);
});
