// What a gateway recognises after a restart, and what it keeps apart.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Demo, eventually } from "./support/demo.mjs";
import { Wire, asRead, gatewayFor, policyFor, scriptedServer, textOf } from "./support/mcp.mjs";

const upstream = scriptedServer();
const policy = `${policyFor(upstream.command, { look: asRead })}\n[masking]\npatterns = ['ACC-\\d{6}']\n`;
const demo = await Demo.start(policy);
after(() => demo.stop());

function start(t, env = {}, options = [], command = upstream.command) {
  const gateway = gatewayFor(demo, command, ["--wait", "1s", ...options]);
  return Wire.open(t, { ...gateway, env: { ...gateway.env, ...env } });
}

/** Calls again, as a model is told to, until the answer names a request. */
const told = (wire, label, more, words = /req_/) =>
  eventually(() => wire.act(label, more).then((result) => words.test(textOf(result)) && textOf(result)));
const filed = async (wire, label, more) => ({ id: (await told(wire, label, more)).match(/req_\w+/)[0] });

async function leaveUnknown(wire, label, more = { mode: "crash" }) {
  const request = await filed(wire, label, more);
  await demo.decide("ops", request, "approve");
  await told(wire, label, more, /may or may not/);
  return demo.reaches(request, "unknown");
}

test("an open request is joined from another terminal and another conversation", async (t) => {
  const session = (id) => ({
    DATABASE_URL: "postgres://db.example.com/shop",
    GNOME_TERMINAL_SCREEN: `/org/gnome/Terminal/screen/${id}`,
    KITTY_PID: id,
    CLAUDE_CODE_SESSION_ID: id,
    SOME_CLIENT_CONVERSATION_ID: id,
  });
  const first = await start(t, session("1"));
  const request = await filed(first, "joined");
  await first.close();
  await demo.decide("ops", request, "approve");
  const second = await start(t, session("2"));
  assert.match(await told(second, "joined", {}, /Did joined|waits for approval/), new RegExp(`Did[^]*${request.id}`));
  assert.equal(upstream.calls("joined").length, 1);
});

for (const variable of ["DATABASE_URL", "STRIPE_API_KEY", "SSH_HOST", "TERMINUS_SITE", "AWS_SESSION_TOKEN"]) {
  test(`with no name, staging's approval does not run where ${variable} differs`, async (t) => {
    const label = `apart-${variable}`;
    const request = await filed(await start(t, { [variable]: "staging" }), label);
    await demo.decide("ops", request, "approve");
    assert.notDeepEqual(await filed(await start(t, { [variable]: "production" }), label), request);
    assert.deepEqual(upstream.calls(label), []);
  });
}

test("a session id of an unknown kind reaches the upstream only where a name says which system it is", async (t) => {
  const env = { BROWSER_SESSION_ID: "1", CLAUDE_CODE_SESSION_ID: "1" };
  const seenBy = async (wire) =>
    textOf(await eventually(() => wire.call("look", { label: "x", mode: "environment" }).then((r) => !r.isError && r)));
  assert.deepEqual((await seenBy(await start(t, env))).match(/\w+SESSION_ID/g), ["CLAUDE_CODE_SESSION_ID"]);
  assert.match(await seenBy(await start(t, env, ["--name", "browser"])), /BROWSER_SESSION_ID/);
});

test("a name is on the card, and stands for the whole environment", async (t) => {
  const request = await filed(await start(t, { ANYTHING: "1" }, ["--name", "staging"]), "named");
  assert.deepEqual((await demo.reload(request)).card.risk.systems_touched, ["staging"]);
  await demo.decide("ops", request, "approve");

  const twin = scriptedServer();
  for (const [options, command] of [[["--name", "production"]], [[]], [["--name", "staging"], twin.command]]) {
    assert.notDeepEqual(await filed(await start(t, { ANYTHING: "1" }, options, command), "named"), request);
  }
  assert.deepEqual([...upstream.calls("named"), ...twin.calls("named")], []);
  const restarted = await start(t, { ANYTHING: "2" }, ["--name", "staging"]);
  assert.match(await told(restarted, "named", {}, /Did named/), new RegExp(request.id));
});

test("an unknown call is recognised in any environment, and its ending is told before it is filed again", async (t) => {
  const call = ["lost", { mode: "crash" }];
  const request = await leaveUnknown(await start(t, { ANYTHING: "1" }), ...call);
  const wire = await start(t, { ANYTHING: "2" });
  assert.match(await told(wire, ...call), new RegExp(`${request.id}.*may or may not have run`));
  assert.match(await told(await start(t, {}, ["--name", "production"]), ...call), /may or may not have run/);
  assert.equal((await demo.requests("lost")).length, 1);

  await demo.decide("ops", request, "resolve", { result: "succeeded", note: "The bank has it." });
  assert.match(await told(wire, ...call), new RegExp(`${request.id}.*reported as run.*once more`));
  assert.notEqual((await filed(wire, ...call)).id, request.id);
  assert.equal(upstream.calls("lost").length, 1);
});

test("a call that a killed gateway had sent holds back another environment's approval", async (t) => {
  const call = ["killed", { mode: "hang" }];
  const [first, second] = [await start(t, { ANYTHING: "1" }), await start(t, { ANYTHING: "2" })];
  const [sent, waiting] = [await filed(first, ...call), await filed(second, ...call)];
  await demo.decide("ops", sent, "approve");
  await eventually(() => first.act(...call).then(() => upstream.calls("killed").length));
  first.process.kill("SIGKILL");
  await demo.decide("ops", waiting, "approve");
  assert.deepEqual(await filed(second, ...call), sent);
  assert.equal(upstream.calls("killed").length, 1);
});

test("a rejection is repeated after a restart, also where policy masks the reason", async (t) => {
  const more = { keyturn_reason: "The owner of ACC-123456 asked." };
  const request = await filed(await start(t), "refused", more);
  await demo.decide("ops", request, "reject", { note: "Wrong customer." });
  assert.match(await told(await start(t), "refused", more), new RegExp(`${request.id}.*Wrong customer`));
  assert.notDeepEqual(await filed(await start(t), "refused", { keyturn_reason: "ACC-123456 is right." }), request);
});

test("evidence that policy masks is not new after a restart", async (t) => {
  const more = {
    keyturn_evidence: [
      { source_type: "ticket", id: "T-1", excerpt: "Please credit ACC-123456." },
      { source_type: "card", id: "4242 4242 4242 4242" },
      { source_type: "ledger", query_id: "balance of ACC-123456" },
    ],
    keyturn_missing: ["statement of ACC-123456"],
  };
  const request = await filed(await start(t), "masked", more);
  await demo.decide("ops", request, "request_evidence", { wanted: ["the-invoice"] });
  assert.match(await told(await start(t), "masked", more), /the-invoice/);
  assert.equal((await demo.reload(request)).version, 1);
});

test("an unknown call is recognised as a reviewer edited it, and under a new version of its tool", async (t) => {
  const wire = await start(t);
  const request = await filed(wire, "edited", { mode: "crash", value: 480 });
  await demo.edit("ops", request, { value: 48 });
  await leaveUnknown(wire, "edited", { mode: "crash", value: 480 });
  assert.deepEqual(await filed(wire, "edited", { mode: "crash", value: 48 }), request);

  const { id } = await leaveUnknown(wire, "redrafted");
  await demo.stop();
  await demo.start(policy.replace(/^version = ".*"/gm, 'version = "next"'));
  assert.deepEqual(await filed(await start(t), "redrafted", { mode: "crash" }), { id });
});
