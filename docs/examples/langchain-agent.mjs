// A LangChain agent behind Keyturn. Its model is scripted, so it needs no key: put your own in its place.
import { randomUUID } from "node:crypto";
import { MemorySaver } from "@langchain/langgraph";
import { AIMessage, createAgent, fakeModel, tool } from "langchain";
import { z } from "zod";
import { Keyturn } from "./keyturn.mjs";
import { KeyturnGate } from "./langchain-gate.mjs";

const sendVoucher = tool(({ customer, amount }) => `Sent ${amount} USD to ${customer}.`, {
  name: "send_voucher",
  description: "Sends a customer a voucher.",
  schema: z.object({ customer: z.string(), amount: z.number().int() }),
});

const model = fakeModel()
  .respondWithTools([{ name: "send_voucher", args: { customer: "C-1042", amount: 40 } }])
  .respond((messages) => new AIMessage(messages.at(-1).text));

const askedAt = new Date().toISOString();
const gate = new KeyturnGate({
  agent: new Keyturn(process.env.KEYTURN_TOKEN),
  executor: new Keyturn(process.env.KEYTURN_EXECUTOR_TOKEN),
  tools: ["send_voucher"],
  explain: (call, messages) => ({
    reason: `${call.args.customer} complained, and a voucher makes up for it.`,
    evidence: [{ source_type: "chat", id: "first-message", retrieved_at: askedAt, excerpt: messages[0].text }],
  }),
});

const agent = createAgent({
  model,
  tools: [sendVoucher],
  middleware: gate.middleware,
  checkpointer: new MemorySaver(),
});
const { messages } = await gate.invoke(
  agent,
  { messages: [{ role: "user", content: "I am C-1042, and my parcel came a week late." }] },
  { configurable: { thread_id: randomUUID() } },
);
console.log(messages.at(-1).text);
