import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, beforeEach, test } from "node:test";
import { Demo, eventually, examples } from "./support/demo.mjs";
import { key, relay, stripe } from "./support/stripe.mjs";

process.env.KEYTURN_STRIPE_KEY = key;
const policy = readFileSync(join(examples, "stripe.toml"), "utf8") + '\nrecall_window = "0s"\n';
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

function refundsAre(changes) {
  relay.meddle = async (_, pass) => {
    const answer = await pass();
    return answer.json.object === "refund" ? { ...answer, json: { ...answer.json, ...changes } } : answer;
  };
}

test("the preview looks up what the call leaves out, and the refund is tagged", async () => {
  const charge = await charged();
  await stripe("/v1/refunds", { charge: charge.id, amount: 8000 });
  const request = await file(charge, { reason: "duplicate" });
  const impact = { amount: "400.00", currency: "USD", target: charge.id, payee: charge.customer };
  assert.deepEqual({ ...request.binding.impact, ...impact }, request.binding.impact);
  assert.equal(sends().length, 0);

  const { outcome } = await demo.reaches(await approve(request), "verified");
  const refund = await stripe(`/v1/refunds/${outcome.reference}`);
  assert.deepEqual([refund.amount, refund.reason, refund.metadata.keyturn_request], [40000, "duplicate", request.id]);
  assert.deepEqual(
    sends().map(({ headers }) => headers["idempotency-key"]),
    [`${request.id}-v1`],
  );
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
  const refusal = { status: 400, json: { error: { type: "invalid_request_error", message: "It was charged back." } } };
  relay.meddle = (call, pass) => (call.method === "POST" ? refusal : pass());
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
