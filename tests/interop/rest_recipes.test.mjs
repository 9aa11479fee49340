// The recipes in docs/examples/rest.toml, against mocks of Square and Zendesk.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, beforeEach, test } from "node:test";
import { Demo, eventually, examples } from "./support/demo.mjs";
import { proposalFor } from "./support/service.mjs";
import { startSquare } from "./support/square.mjs";
import { startZendesk } from "./support/zendesk.mjs";

const token = (process.env.KEYTURN_CONNECTOR_TOKEN = "made-up-token");
const chatter = Array.from({ length: 230 }, (_, index) => ({ body: `Message ${index}.` }));
const comments = [...chatter, { body: "You charged me twice." }, { body: "Refund it all.", public: false }];
const square = await startSquare(token);
const zendesk = await startZendesk(`Bearer ${token}`, {
  7: { subject: "Two charges", comments },
  8: { subject: null, comments: chatter },
});
const policy = readFileSync(join(examples, "rest.toml"), "utf8").replace(
  "facts_title",
  'recall_window = "0s"\nfacts_title',
);
const demo = await Demo.start(policy, ["--rest", `square=${square.url}`, "--rest", `zendesk=${zendesk.url}`]);
after(() => demo.stop());
beforeEach(() => [square, zendesk].forEach((service) => service.reset()));

function file(payment, amount = 4800, items = [{ id: "7" }]) {
  const params = { payment_id: payment.id, amount, currency: "USD" };
  return demo.agent.call("/v1/requests", proposalFor(demo, "square.refund", params, items));
}

async function approved(payment, amount) {
  const request = await file(payment, amount);
  for (const name of ["analyst", "analyst2"]) await demo.decide(name, request, "approve");
  return request;
}

const causeIs = (request, cause) => eventually(async () => (await demo.reload(request)).outcome.cause === cause);

test("a refund is predicted, sent once, and verified only when Square has completed it", async () => {
  const payment = square.pay(10_000);
  const request = await approved(payment);
  assert.match(request.card.dry_run.predicted_for, /^POST \/v2\/refunds \{"amount_money":\{"amount":4800,/);
  assert.deepEqual([request.binding.impact.amount, request.card.dry_run.diff.records[0].before], ["48.00", null]);
  await causeIs(request, "tool_pending");
  const [refund] = square.refundsOf(payment);
  refund.status = "COMPLETED";
  assert.equal((await demo.reaches(request, "verified")).outcome.reference, refund.id);
  assert.deepEqual([square.sends().length, refund.amount_money], [1, { amount: 4800, currency: "USD" }]);
});

test("a refund that Square rejects later has failed, and one of another amount is unknown", async () => {
  for (const [changes, state] of [
    [{ status: "REJECTED" }, "failed"],
    [{ status: "COMPLETED", amount_money: { amount: 480, currency: "USD" } }, "unknown"],
  ]) {
    const payment = square.pay(10_000);
    const request = await approved(payment);
    await causeIs(request, "tool_pending");
    Object.assign(square.refundsOf(payment)[0], changes);
    await demo.reaches(request, state);
  }
});

test("what Square would refuse is refused at filing, or fails with its words", async () => {
  await assert.rejects(file({ id: "none" }), /no such payment/);
  await assert.rejects(file(square.pay(5000, { refunded_money: { amount: 201, currency: "USD" } })), /is left/);
  await assert.rejects(file(square.pay(5000, { status: "APPROVED" })), /is completed/);
  assert.deepEqual(square.sends(), []);
  const request = await approved(square.pay(5000, { disputed: true }));
  assert.match((await demo.reaches(request, "failed")).outcome.summary, /has been disputed/);
});

for (const [what, arrives, sends] of [
  ["a lost answer: the refund is found by its key", true, 1],
  ["a lost call: it is sent again under the same key", false, 2],
]) {
  test(what, async () => {
    const payment = square.pay(4800);
    square.onSend((pass) => (square.sends().length > 1 ? pass() : (arrives && pass(), "drop")));
    const request = await approved(payment);
    (await eventually(() => square.refundsOf(payment)[0])).status = "COMPLETED";
    await demo.reaches(request, "verified");
    const keys = square.sends().map(({ body }) => JSON.parse(body).idempotency_key);
    assert.deepEqual([keys, square.refundsOf(payment).length], [Array(sends).fill(`${request.id}-v1`), 1]);
  });
}

test("a quote is confirmed on any page of a ticket, and not in an internal note", async () => {
  const items = [
    { id: "7", excerpt: "charged me twice" },
    { id: "7", excerpt: "Refund it all" },
    { id: "8", excerpt: "Message 3." },
    { id: "9" },
    { id: "../users/me" },
  ];
  const { card } = await file(square.pay(10_000), 100, items);
  assert.deepEqual(
    card.evidence.items.map(({ check }) => check),
    ["confirmed", "quote_not_found", "confirmed", "not_found", "not_found"],
  );
  assert.deepEqual(
    zendesk.calls.filter(({ url }) => url.includes("users")),
    [],
  );
});

test("a ticket that cannot be read whole is unchecked, and no token goes to an address that it names", async () => {
  for (const next of [`${square.url}/v2/stolen`, `${square.url.slice("http:".length)}/v2/stolen`]) {
    zendesk.meddle = (_, pass) => {
      const [status, body] = pass();
      return [status, { ...body, links: { next } }];
    };
    assert.equal((await file(square.pay(10_000))).card.evidence.items[0].check, "unchecked");
  }
  assert.deepEqual(
    square.calls.filter(({ path }) => path.includes("stolen")),
    [],
  );
});
