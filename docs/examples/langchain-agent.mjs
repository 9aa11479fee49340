// A LangChain agent behind Keyturn. Its model is scripted, so it needs no key: put your own in its place.
import { Keyturn } from "keyturn";
import { gatedTool } from "keyturn/langchain";
import { AIMessage, createAgent, fakeModel } from "langchain";
import { z } from "zod";

const sendVoucher = gatedTool(
  ({ customer, amount }) => `Sent ${amount} USD to ${customer}.`,
  {
    name: "send_voucher",
    description: "Sends a customer a voucher.",
    schema: z.object({ customer: z.string(), amount: z.number().int() }),
  },
  { keyturn: new Keyturn(), explain: ({ customer }) => ({ reason: `The parcel of ${customer} came a week late.` }) },
);

const model = fakeModel()
  .respondWithTools([{ name: "send_voucher", args: { customer: "C-1042", amount: 40 } }])
  .respond((messages) => new AIMessage(messages.at(-1).text));

const { messages } = await createAgent({ model, tools: [sendVoucher] }).invoke({
  messages: [{ role: "user", content: "I am C-1042, and my parcel came a week late." }],
});
console.log(messages.at(-1).text);
