import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, beforeEach, test } from "node:test";
import { Demo, eventually, examples } from "./support/demo.mjs";
import { key, relay, stripe } from "./support/stripe.mjs";

process.env.KEYTURN_STRIPE_KEY = key;
const policy = readFileSync(join(examples, "stripe.toml"), "utf8").replace("watch_for", 'recall_window = "0s"\nwatch_for');
const demo = await Demo.start(policy.replace('"30d"', '"8s"'), ["--stripe", `stripe=${relay.url}`]);
after(() => demo.stop());
beforeEach(() => Object.assign(relay, { calls: [], meddle: (_, pass) => pass() }));

async function charged(amount = 48000, currency = "usd") {
  const customer = await stripe("/v1/customers", { source: "tok_visa" });
  return stripe("/v1/charges", { amount, currency, customer: customer.id });
}

function file(charge, more = {}) {
  const proposal = JSON.parse(demo.cli(["example", "stripe.refund"]));
  proposal.action.params = Object.entries({ charge: charge.id, ...more }).map(([name, value]) => ({ name, value }));
  return demo.agent.call("/v1/requests", proposal);
}

async function approve(request) {
  await demo.decide("analyst", request, "approve");
  return demo.decide("analyst2", request, "approve");
}

const refundsOf = async (charge) => (await stripe(`/v1/refunds?charge=${charge.id}`)).data;
const sends = () => relay.calls.filter(({ method }) => method === "POST");
const causeIs = (request, cause) =>
  eventually(() => demo.reload(request).then((found) => found.outcome.cause === cause && found));

/** Changes each object of this kind that Stripe answers with. */
const changing = (kind, changes) => async (_, pass) => {
  const answer = await pass();
  return answer.json.object === kind ? { ...answer, json: { ...answer.json, ...changes } } : answer;
};
const refundsAre = (changes) => (relay.meddle = changing("refund", changes));
const chargesAre = (changes) => (relay.meddle = changing("charge", changes));

const errorAnswer = (status, error, headers) => ({
  status,
  headers,
  json: { error: { type: "invalid_request_error", ...error } },
});
const sendsGet = (answer) => (relay.meddle = (call, pass) => (call.method === "POST" ? answer : pass()));
const searchesFor = (charge) => relay.calls.filter(({ path }) => path === `/v1/refunds?limit=100&charge=${charge.id}`);
const leftExecuting = (request) =>
  eventually(() => demo.reload(request).then((found) => !["approved", "executing"].includes(found.state) && found));

test("the preview looks up what the call leaves out, and the refund is tagged", async () => {
  const charge = await charged();
  await stripe("/v1/refunds", { charge: charge.id, amount: 8000 });
  const request = await file(charge, { reason: "duplicate" });
  const impact = { amount: "400.00", currency: "USD", target: charge.id, payee: charge.customer };
  assert.deepEqual({ ...request.binding.impact, ...impact }, request.binding.impact);
  assert.equal(sends().length, 0);
  const unchanged = { customer: charge.customer, currency: "USD", disputed: false };
  assert.deepEqual(request.card.dry_run.diff.records, [
    {
      system: "stripe",
      id: charge.id,
      before: { ...unchanged, refunded: "80.00", refundable: "400.00" },
      after: { ...unchanged, refunded: "480.00", refundable: "0.00" },
    },
  ]);

  const { outcome } = await demo.reaches(await approve(request), "verified");
  const refund = await stripe(`/v1/refunds/${outcome.reference}`);
  assert.deepEqual([refund.amount, refund.reason, refund.metadata.keyturn_request], [40000, "duplicate", request.id]);
  assert.deepEqual(
    sends().map(({ headers }) => headers["idempotency-key"]),
    [`${request.id}-v1`],
  );
});

/** What a reviewer's card has. */
async function lookupsOf(request) {
  const { lookups, card } = await (await demo.reviewer("analyst")).api.call(`/v1/requests/${request.id}`);
  return {
    headline: lookups.headline,
    facts: Object.fromEntries(lookups.facts.map(({ label, value }) => [label, value])),
    notPassed: card.checks.filter(({ result }) => result !== "passed").map(({ name, result }) => `${name}: ${result}`),
  };
}

/** The mock leaves a charge's customer out, so the relay puts it in. */
async function chargedToHarborBooks() {
  const { id } = await stripe("/v1/customers", { source: "tok_visa" });
  await stripe(`/v1/customers/${id}`, { name: "Harbor Books Ltd" });
  chargesAre({ customer: id });
  return stripe("/v1/charges", { amount: 48000, currency: "usd", customer: id, description: "Receipt rolls" });
}

test("the card has the customer's name and the charge, and the agent gets neither", async () => {
  const charge = await chargedToHarborBooks();
  const request = await file(charge, { amount: "49" });
  const { headline, facts, notPassed } = await lookupsOf(request);
  const { "Charged on": chargedOn, ...others } = facts;
  assert.deepEqual([headline, notPassed], ["Refund 49.00 USD to Harbor Books Ltd", []]);
  assert.equal(Date.parse(chargedOn), charge.created * 1000);
  assert.deepEqual(others, {
    Customer: "Harbor Books Ltd",
    "Charged for": "Receipt rolls",
    Captured: "480.00",
    "Earlier refunds": "none",
    Disputes: "none",
  });
  assert.doesNotMatch(JSON.stringify(request), /Harbor Books|Receipt rolls/);
});

test("an earlier refund and an old charge fail their checks", async () => {
  const charge = await charged();
  await stripe("/v1/refunds", { charge: charge.id, amount: 8000 });
  chargesAre({ created: charge.created - 181 * 24 * 3600 });
  const { facts, notPassed } = await lookupsOf(await file(charge));
  assert.equal(facts["Earlier refunds"], "80.00 succeeded");
  assert.deepEqual(notPassed, ["No earlier refund: failed", "The charge is at most 180 days old: failed"]);
});

for (const [name, answer] of [
  ["a key that may not read customers", errorAnswer(403, {})],
  ["a customer that cannot be fetched", undefined],
  ["a deleted customer", { status: 200, json: { object: "customer", deleted: true } }],
]) {
  test(`with ${name} the card has no name, and the refund is paid`, async () => {
    const charge = await chargedToHarborBooks();
    const isForCustomer = ({ path }) => path.startsWith("/v1/customers/");
    const usual = relay.meddle;
    relay.meddle = (call, pass) => (isForCustomer(call) ? answer : usual(call, pass));
    const request = await file(charge);
    assert.ok(relay.calls.some(isForCustomer));
    const { headline, facts, notPassed } = await lookupsOf(request);
    assert.deepEqual([headline, facts.Customer, notPassed], [null, null, []]);
    assert.equal((await demo.reaches(await approve(request), "verified")).version, 1);
  });
}

test("refunds that cannot be listed in full are not shown as none", async () => {
  const charge = await charged();
  await stripe("/v1/refunds", { charge: charge.id, amount: 8000 });
  for (const meddle of [
    (call, pass) => (call.path.startsWith("/v1/refunds") ? errorAnswer(500, {}) : pass()),
    changing("list", { has_more: true }),
  ]) {
    relay.meddle = meddle;
    const { facts, notPassed } = await lookupsOf(await file(charge));
    assert.deepEqual([facts["Earlier refunds"], notPassed], [null, ["No earlier refund: failed"]]);
  }
});

for (const [currency, amount, units] of [
  ["usd", "48.05", 4805],
  ["jpy", "4805", 4805],
  ["isk", "480", 48000],
  ["mga", "4805.00", 4805],
]) {
  test(`card, wire and second read agree in ${currency}`, async () => {
    const charge = await charged(90000, currency);
    const request = await file(charge, { amount });
    assert.equal(request.binding.impact.amount, amount);
    await demo.reaches(await approve(request), "verified");
    assert.equal((await refundsOf(charge))[0].amount, units);
  });
}

test("what Stripe would not pay as asked reaches no reviewer", async () => {
  const charge = await charged();
  await assert.rejects(file(charge, { amount: "480.01" }), /480.00 USD of this charge can still be refunded/);
  await assert.rejects(file(charge, { amount: "1.005" }), /more places/);
  await assert.rejects(file(charge, { amount: "10", currency: "EUR" }), /The charge is in USD/);
  await assert.rejects(file({ id: "ch_none" }), /no such charge/);
  await assert.rejects(file(await charged(900000, "ugx")), /does not refund UGX/);
});

test("a refund made elsewhere meanwhile sends the request back", async () => {
  const charge = await charged();
  const request = await file(charge);
  await stripe("/v1/refunds", { charge: charge.id, amount: 100 });
  await approve(request);
  const again = await eventually(() => demo.reload(request).then((found) => found.version === 2 && found));
  assert.deepEqual([again.state, again.binding.impact.amount, sends().length], ["pending", "479.00", 0]);
});

for (const [name, lost] of [
  ["a dropped connection", undefined],
  ["a 500", { status: 500, json: { error: { type: "api_error" } } }],
]) {
  test(`after ${name} the refund is found by its tag, and not paid again`, async () => {
    const charge = await charged();
    relay.meddle = (call, pass) => pass().then((answer) => (call.method === "POST" ? lost : answer));
    const { outcome } = await demo.reaches(await approve(await file(charge, { amount: "10" })), "verified");
    const paid = (await refundsOf(charge)).map(({ id }) => id);
    assert.deepEqual([paid, sends().length], [[outcome.reference], 1]);
  });
}

test("a send that never arrived is made again under the same key", async () => {
  const charge = await charged();
  relay.meddle = (call, pass) => (call.method === "POST" && sends().length === 1 ? undefined : pass());
  await demo.reaches(await approve(await file(charge, { amount: "10" })), "verified");
  const keys = sends().map(({ headers }) => headers["idempotency-key"]);
  assert.deepEqual([keys.length, keys[1], (await refundsOf(charge)).length], [2, keys[0], 1]);
});

test("Stripe's refusal is a failure with its reason", async () => {
  sendsGet(errorAnswer(400, { message: "It was charged back." }));
  const { outcome } = await demo.reaches(await approve(await file(await charged())), "failed");
  assert.deepEqual([outcome.cause, outcome.detail], ["declined", "It was charged back."]);
});

test("pending is neither done nor failed, and a success can still fail", async () => {
  refundsAre({ status: "requires_action" });
  const request = await approve(await file(await charged()));
  assert.equal((await causeIs(request, "tool_pending")).state, "verifying");
  refundsAre({ status: "succeeded" });
  await demo.reaches(request, "verified");
  refundsAre({ status: "failed" });
  const late = await causeIs(request, "late_failure");
  assert.deepEqual([late.state, late.needs_attention], ["failed", true]);
});

test("a refund of another amount is not verified", async () => {
  refundsAre({ amount: 1 });
  assert.equal((await causeIs(await approve(await file(await charged())), "mismatch")).state, "unknown");
});

test("a refund that waits for approval at Stripe is pending, and is found by its tag once it is paid", async () => {
  const charge = await charged();
  sendsGet(errorAnswer(400, { code: "approval_required", message: "This action requires human approval." }));
  const request = await approve(await file(charge));
  assert.equal((await leftExecuting(request)).state, "verifying");
  await eventually(() => searchesFor(charge).length >= 3);
  const waiting = await demo.reload(request);
  assert.deepEqual([waiting.state, waiting.outcome.cause, sends().length], ["verifying", "tool_pending", 1]);

  const refund = await stripe("/v1/refunds", sends()[0].body);
  assert.equal((await demo.reaches(request, "verified")).outcome.reference, refund.id);
});

test("a refund that a rule at Stripe blocks fails with Stripe's words", async () => {
  sendsGet(errorAnswer(403, { code: "action_blocked", message: "A rule blocks this." }));
  const { state, outcome } = await leftExecuting(await approve(await file(await charged())));
  assert.deepEqual([state, outcome.detail], ["failed", "A rule blocks this."]);
});

for (const [name, answer] of [
  ["a failure behind Stripe", errorAnswer(424, {})],
  ["a 400 that Stripe asks to repeat", errorAnswer(400, {}, { "Stripe-Should-Retry": "true" })],
  ["a 404 that is not Stripe's", { status: 404, json: "Not found" }],
]) {
  test(`${name} does not count as a refusal`, async () => {
    const charge = await charged();
    relay.meddle = (call, pass) => pass().then((real) => (call.method === "POST" ? answer : real));
    const request = await approve(await file(charge));
    assert.notEqual((await leftExecuting(request)).state, "failed");
    await demo.reaches(request, "verified");
    assert.equal((await refundsOf(charge)).length, 1);
  });
}

test("a rate limit is waited out under one key, and the outcome is never unknown", async () => {
  const charge = await charged();
  const limited = errorAnswer(429, { code: "rate_limit" });
  relay.meddle = (call, pass) => (call.method === "POST" && sends().length <= 4 ? limited : pass());
  const request = await approve(await file(charge));
  assert.notEqual((await leftExecuting(request)).state, "unknown");
  const { timeline } = await demo.reaches(request, "verified");
  assert.doesNotMatch(JSON.stringify(timeline), /"unknown"/);
  const keys = new Set(sends().map(({ headers }) => headers["idempotency-key"]));
  assert.deepEqual([sends().length, keys.size, (await refundsOf(charge)).length], [5, 1, 1]);
});

for (const [status, state] of [
  [429, "failed"],
  [500, "unknown"],
]) {
  test(`a ${status} that Stripe asks not to repeat is sent once, and is ${state}`, async () => {
    const charge = await charged();
    sendsGet(errorAnswer(status, {}, { "Stripe-Should-Retry": "false" }));
    const request = await approve(await file(charge));
    assert.equal((await leftExecuting(request)).state, state);
    await eventually(() => state === "failed" || searchesFor(charge).length >= 3);
    assert.equal(sends().length, 1);
  });
}

test("the card says who pays the refund of a destination charge, and a parameter reverses the transfer", async () => {
  const destination = "acct_1Seller";
  const afterOf = (request) => request.card.dry_run.diff.records[0].after;
  chargesAre({ transfer_data: { destination, amount: null }, application_fee_amount: 500 });
  const plain = await file(await charged());
  assert.equal(afterOf(plain).refund_paid_by, "the platform; acct_1Seller keeps its transfer");
  assert.equal(afterOf(plain).application_fee, "kept by the platform");
  const reversing = await file(await charged(), { reverse_transfer: true, refund_application_fee: true });
  assert.equal(afterOf(reversing).refund_paid_by, "acct_1Seller, out of its transfer");
  assert.equal(afterOf(reversing).application_fee, "refunded in proportion");
  await assert.rejects(file(await charged(), { refund_application_fee: true }), /only together with reverse_transfer/);

  await demo.reaches(await approve(plain), "verified");
  await leftExecuting(await approve(reversing));
  const switches = sends().map(({ body }) => body.match(/(reverse_transfer|refund_application_fee)=\w+/g));
  assert.deepEqual(switches, [null, ["reverse_transfer=true", "refund_application_fee=true"]]);

  chargesAre({ transfer_data: { destination, amount: 40000 } });
  assert.match(afterOf(await file(await charged(), { reverse_transfer: true })).refund_paid_by, /and the platform/);
  chargesAre({ transfer_group: "order-7" });
  assert.match(afterOf(await file(await charged())).refund_paid_by, /^the platform; no transfer of the group order-7/);
  await assert.rejects(file(await charged(), { reverse_transfer: true }), /no transfer to reverse/);
  await assert.rejects(file(await charged(), { refund_application_fee: true }), /no application fee/);
});

test("a payment that was charged back is refused, and one under inquiry is not", async () => {
  const charge = await charged();
  const disputesGet = (answer) =>
    (relay.meddle = (call, pass) =>
      call.path === `/v1/disputes?limit=100&charge=${charge.id}`
        ? answer
        : changing("charge", { disputed: true })(call, pass));
  const disputesAre = (...data) => disputesGet({ status: 200, json: { object: "list", data, has_more: false } });
  const inquiry = { status: "warning_needs_response", is_charge_refundable: true, reason: "general" };

  for (const status of ["needs_response", "under_review", "lost", "prevented"]) {
    disputesAre(inquiry, { status, is_charge_refundable: false });
    await assert.rejects(file(charge), new RegExp(`charged back.*${status}`));
  }
  disputesGet(errorAnswer(403, {}));
  await assert.rejects(file(charge), /cannot read from Stripe whether it has been charged back/);

  disputesAre(inquiry);
  const request = await file(charge);
  assert.equal(request.card.dry_run.diff.records[0].before.disputed, true);
  const { facts, notPassed } = await lookupsOf(request);
  assert.equal(facts.Disputes, "general: warning_needs_response");
  assert.deepEqual(notPassed, ["The charge was never disputed: failed"]);
  disputesAre({ status: "needs_response", is_charge_refundable: false });
  await leftExecuting(await approve(request));
  assert.equal(sends().length, 0);
});
