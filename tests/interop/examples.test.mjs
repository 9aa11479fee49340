// What the curl, connector and executor examples must refuse. guide.test.mjs walks their good paths.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { SignJWT, decodeJwt, exportJWK, generateKeyPair } from "jose";
import { Demo, examples, freePort, importExample, killAtExit } from "./support/demo.mjs";

const { checkGrant } = await importExample("check-grant.mjs");
const connectorUrl = `http://127.0.0.1:${await freePort()}`;
const demo = await Demo.start(readFileSync(join(examples, "policy.toml"), "utf8"), [
  "--connector",
  `seats=${connectorUrl}`,
]);
after(() => demo.stop());

const run = (command, args, env = demo.env) => spawnSync(command, args, { cwd: examples, env, encoding: "utf8" });

function file(tool, params) {
  const proposal = JSON.parse(demo.cli(["example", tool]));
  proposal.action.params = Object.entries(params).map(([name, value]) => ({ name, value }));
  return demo.agent.call("/v1/requests", proposal);
}

test("curl: the same key is the same request, and a refusal is a failure", () => {
  const [first, second, third] = ["a", "a", "b"].map((key) => JSON.parse(run("./file-with-curl.sh", [key]).stdout));
  assert.deepEqual([first.state, second.id], ["pending", first.id]);
  assert.notEqual(third.id, first.id);
  const refused = run("./file-with-curl.sh", ["c"], { ...demo.env, KEYTURN_TOKEN: "wrong" });
  assert.deepEqual([refused.status, JSON.parse(refused.stdout).code], [22, "unauthenticated"]);
});

test("the connector previews, runs once, and admits only Keyturn", async (t) => {
  const env = { CONNECTOR_TOKEN: demo.access.connector_token };
  const args = ["connector.mjs", new URL(connectorUrl).port];
  const connector = killAtExit(spawn(process.execPath, args, { cwd: examples, env }));
  t.after(() => connector.kill());
  await once(connector.stdout, "data");
  const approved = { diff: { records: [{ before: { seats: 12 } }] } };
  function post(path, seats, token = env.CONNECTOR_TOKEN) {
    const body = JSON.stringify({ tool: "seats.set", params: { account: "acme", seats }, idempotency_key: "k", approved });
    const headers = { Authorization: `Bearer ${token}`, "Idempotency-Key": "k" };
    return fetch(connectorUrl + path, { method: "POST", headers, body });
  }

  assert.equal((await post("/execute", 99, "wrong")).status, 401);
  assert.equal((await post("/execute", 99)).status, 412);
  await assert.rejects(file("seats.set", { account: "nobody", seats: 2 }), /no such account/);
  const request = await file("seats.set", { account: "acme", seats: 12 });
  assert.deepEqual(request.card.dry_run.diff.records[0].before, { seats: 10 });
  await demo.decide("ops", request, "approve");
  await demo.reaches(request, "verified");

  assert.deepEqual(await (await post("/verify", 12)).json(), { state: "absent" });
  await post("/execute", 20);
  await post("/execute", 30);
  assert.deepEqual(await (await post("/verify", 20)).json(), { state: "applied" });
});

test("the executor runs only what a pinned reviewer approved, and only once", async () => {
  writeFileSync(join(examples, "pinned-keys.json"), JSON.stringify({ ops: [(await demo.reviewer("ops")).publicKey] }));
  const settings = join(examples, "settings.jsonl");

  const unpinned = await file("config.set", { setting: "a", value: 1 });
  await demo.decide("ops2", unpinned, "approve");
  assert.match(run("node", ["executor.mjs", unpinned.id]).stderr, /0 of 1 pinned reviewers/);
  assert.deepEqual([(await demo.reload(unpinned)).state, existsSync(settings)], ["failed", false]);

  const pinned = await file("config.set", { setting: "größe 😀", value: 2 });
  await demo.decide("ops", pinned, "approve");
  assert.deepEqual(
    [1, 2].map(() => run("node", ["executor.mjs", pinned.id]).status),
    [0, 1],
  );
  assert.equal(readFileSync(settings, "utf8"), '{"setting":"größe 😀","value":2}\n');
});

test("a server's signature cannot stand in for a reviewer's", async () => {
  const request = await file("config.set", { setting: "b", value: 3 });
  await demo.decide("ops", request, "approve");
  const { tool, params } = request.binding;
  const { grant } = await demo.executor.call(`/v1/requests/${request.id}/claim`, { tool, params });
  const reviewers = { ops: [(await demo.reviewer("ops")).publicKey] };
  const trust = { serverKeys: await demo.executor.call("/v1/keys"), reviewers };
  assert.deepEqual((await checkGrant(grant, trust)).params, params);

  const rogue = await generateKeyPair("ES256");
  const rogueTrust = { serverKeys: { keys: [await exportJWK(rogue.publicKey)] }, reviewers };
  const genuine = decodeJwt(grant);
  const forge = (changes) =>
    new SignJWT({ ...genuine, ...changes }).setProtectedHeader({ alg: "ES256" }).sign(rogue.privateKey);
  assert.deepEqual((await checkGrant(await forge({}), rogueTrust)).params, params);
  await assert.rejects(checkGrant(await forge({}), trust), { code: "ERR_JWS_SIGNATURE_VERIFICATION_FAILED" });
  await assert.rejects(checkGrant(await forge({ exp: 1 }), rogueTrust), { code: "ERR_JWT_EXPIRED" });
  const altered = { ...genuine.binding, params: { ...params, value: 4 } };
  await assert.rejects(checkGrant(await forge({ binding: altered }), rogueTrust), /0 of 1/);
  const doubled = await forge({ statements: [...genuine.statements, ...genuine.statements] });
  await assert.rejects(checkGrant(doubled, { ...rogueTrust, approvals: 2 }), /1 of 2/);

  const rejected = await file("config.set", { setting: "c", value: 5 });
  const { binding, decisions } = await demo.decide("ops", rejected, "reject", { note: "No." });
  const reused = await forge({ binding, statements: [decisions[0].statement] });
  await assert.rejects(checkGrant(reused, rogueTrust), /0 of 1/);
});
