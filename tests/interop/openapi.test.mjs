// The served description against a validator, and against the real answer of every operation in it.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { request as send } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { validate } from "@readme/openapi-parser";
import addFormats from "ajv-formats";
import Ajv from "ajv/dist/2020.js";
import { SignJWT, exportJWK, generateKeyPair } from "jose";
import { Demo, checkout } from "./support/demo.mjs";
import { Credential, codeOf } from "./support/factors.mjs";

const policy = readFileSync(join(checkout, "resources/policy/starter.toml"), "utf8")
  .replace('"30s"', '"0s"')
  .replace("[roles.finance]\n", '[roles.finance]\ndelegate_to = ["finance"]\n');
const demo = await Demo.start(policy);
after(() => demo.stop());

const api = await demo.agent.call("/v1/openapi.json");
const ajv = addFormats(new Ajv({ strict: false, logger: false }));
const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
);
const answered = new Set();

function conforms(schema, value, what) {
  const check = ajv.compile({ ...schema, components: api.components });
  assert.ok(check(value), `${what}: ${ajv.errorsText(check.errors)}`);
}

async function call(operationId, token, { id, body, query = "", status } = {}) {
  const operation = operations.find((known) => known.operationId === operationId);
  if (body && !status) conforms(operation.requestBody.content["application/json"].schema, body, operationId);
  const url = demo.access.url + operation.path.replace("{id}", id) + query;
  const options = { method: operation.method, ca: demo.agent.ca, headers: { authorization: `Bearer ${token}` } };
  const response = await new Promise((resolve, reject) =>
    send(url, options, resolve).on("error", reject).end(JSON.stringify(body)),
  );
  const answer = await text(response);
  assert.ok(status ? response.statusCode === status : response.statusCode < 300, `${operationId}: ${answer}`);
  const type = response.headers["content-type"].split(";")[0];
  const { content } = operation.responses[response.statusCode] ?? (status && operation.responses.default);
  const value = type.endsWith("json") ? JSON.parse(answer) : answer;
  conforms(content[type].schema, value, operationId);
  if (!status) answered.add(operationId);
  return value;
}

async function signIn(username) {
  const { publicKey, privateKey } = await generateKeyPair("ES256");
  const password = demo.access.passwords[username];
  const body = { username, password, device_key: await exportJWK(publicKey) };
  const { token, key_id } = await call("signIn", "", { body });
  async function approve({ id, version, digest, binding }) {
    const { challenge } = await call("stepUp", token, { id, body: { digest, password } });
    const claims = { jti: randomUUID(), request_id: id, version, digest, decision: "approve", challenge };
    const statement = await new SignJWT({ ...claims, confirmation: binding.impact.target ?? binding.tool })
      .setIssuedAt()
      .setProtectedHeader({ alg: "ES256", kid: key_id })
      .sign(privateKey);
    return call("decide", token, { id, body: { statement } });
  }
  return { token, key_id, password, approve };
}

const { agent_token: agent, executor_token: executor } = demo.access;
const people = ["analyst", "ops", "auditor", "admin", "admin2"];
const [analyst, ops, auditor, admin, admin2] = await Promise.all(people.map(signIn));
const example = (tool) => JSON.parse(demo.cli(["example", tool]));

test("it passes a validator", async () => {
  const result = await validate(structuredClone(api));
  assert.deepEqual([api.openapi, result.valid, result.errors], ["3.1.0", true, undefined]);
});

test("a request's life answers as described", async () => {
  const proposal = example("billing.refund");
  proposal.action.params.find(({ name }) => name === "amount").value = "480.00";
  const { id, binding } = await call("fileRequest", agent, { body: proposal });
  const params = { ...binding.params, amount: "48.00" };
  const edited = await call("addVersion", analyst.token, { id, body: { base_version: 1, params, note: "Less." } });
  await call("setPresence", analyst.token, { body: { request_id: id } });
  await call("recheck", analyst.token, { id });
  await analyst.approve(edited);
  await call("getRequest", agent, { id, query: "?wait=60" });
  for (const name of ["listVersions", "getReceipt", "getOwnEntries", "acknowledge", "undo"]) {
    await call(name, analyst.token, { id });
  }
  await call("withdraw", agent, { id: (await call("fileRequest", agent, { body: example("payment.release") })).id });

  const own = await ops.approve(await call("fileRequest", agent, { body: example("deploy.set_config") }));
  await call("claim", executor, { id: own.id, body: { tool: own.binding.tool, params: own.binding.params } });
  await call("report", executor, { id: own.id, body: { status: "succeeded" } });

  await call("fileRequest", agent, { body: {}, status: 422 });
  await call("withdraw", agent, { id, status: 409 });
  await call("getRequest", agent, { id: "none", status: 404 });
});

test("a team's work answers as described", async () => {
  const { token, password } = analyst;
  const { id, digest } = await call("fileRequest", agent, { body: example("payment.release") });
  for (const name of ["comment", "hold", "release"]) {
    await call(name, token, { id, body: { text: "Ask @analyst2." } });
  }
  await call("assign", token, { id, body: { to: "analyst2" } });
  for (const name of ["listComments", "listPeople", "markAsRead"]) {
    await call(name, token, { id });
  }
  await call("stepUpForRun", token, { body: { digests: [digest], password } });
  const until = new Date(Date.now() + 3600_000).toISOString();
  const delegation = await call("delegate", token, { body: { to: "analyst2", until, password } });
  await call("listDelegations", token);
  await call("endDelegation", token, { id: delegation.id });
});

test("reading and administering answer as described", async () => {
  await call("freeze", admin.token, { body: { scope: "everything" } });
  const reads = operations.filter(({ method, path }) => method === "get" && !path.includes("{id}"));
  for (const { operationId, tags } of reads) {
    await call(operationId, (tags[0] === "administrators" ? admin : auditor).token);
  }
  await call("thaw", admin.token, { body: { scope: "everything" } });
  await call("backtest", auditor.token, { body: { policy } });
  await call("checkPolicy", auditor.token, { body: { policy } });
  const { proof } = await call("getCheckpoint", ops.token);
  await call("reportBreak", ops.token, { body: proof });
  await call("acknowledgeBreak", admin.token);
  await call("revoke", admin.token, { id: "ops2" });
  await call("unlock", ops.token, { body: { password: ops.password } });
  await call("signOut", ops.token);
});

test("adding and enrolling a person answer as described", async () => {
  const { password } = admin;
  const change = { tool: "keyturn.set_person", params: { name: "new", roles: ["ops"] }, reason: "Joins." };
  const { id } = await admin2.approve(await call("proposeChange", admin.token, { body: { ...change, password } }));
  await call("getRequest", admin.token, { id, query: "?wait=60" });
  const { secret } = await call("issueCredential", admin.token, { id: "new", body: { password } });
  const { code } = JSON.parse(Buffer.from(secret.split(":")[1], "base64url"));
  const { totp_secret } = await call("openInvitation", "", { body: { code } });

  const totp = codeOf(totp_secret);
  const device_key = await exportJWK((await generateKeyPair("ES256")).publicKey);
  const { token } = await call("acceptInvitation", "", { body: { code, password: "twelve letters", totp, device_key } });
  const { security } = await call("getChanges", token);
  const confirmation = { code: security.confirmation_code, password: admin2.password };
  await call("confirmAccount", admin2.token, { id: "new", body: confirmation });
  await call("revokeDevice", admin.token, { id: ops.key_id });

  // The demo has no identity provider. The desktop's tests meet this operation's good answer.
  const body = { redirect_uri: "http://127.0.0.1:1/callback", code_challenge: "a".repeat(43), state: randomUUID() };
  assert.equal((await call("startSso", "", { body, status: 401 })).code, "sso_refused");
  answered.add("startSso");
});

test("second factors answer as described", async () => {
  const { token, password } = analyst;
  const key = new Credential(demo.access.url);
  const fresh = async (body) => (await call("stepUpForCredentials", token, { body })).challenge;
  async function touch() {
    const { nonce } = await call("startSecurityKey", "", { body: { username: "analyst" } });
    return fresh({ security_key: key.assert(nonce, "change_credentials") });
  }
  const { id } = await call("addSecurityKey", token, { body: key.create(await fresh({ password })) });
  const secret = "ab".repeat(20);
  await call("addAuthenticator", token, { body: { challenge: await touch(), secret, totp: codeOf(secret) } });
  await call("removeSecurityKey", token, { id, body: { challenge: await touch() } });
});

test("every operation was met, and asks for a token unless it says otherwise", async () => {
  assert.deepEqual(
    operations.map(({ operationId }) => operationId).filter((name) => !answered.has(name)),
    [],
  );
  for (const { operationId } of operations.filter(({ security }) => !security)) {
    await call(operationId, "wrong", { id: "any", status: 401 });
  }
});
