// An installed server against a mock of each of the four identity providers that the manual describes.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { request as send } from "node:https";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { SignJWT, exportJWK, generateKeyPair } from "jose";
import { binDir, cliPath, eventually, freePort, killAtExit, scratchFolder } from "./support/demo.mjs";
import { Credential, codeOf } from "./support/factors.mjs";
import { ProviderMock, entra, google, keycloak, okta } from "./support/provider-mocks.mjs";

const run = (program, args, env) => promisify(execFile)(program, args, { env }).catch((failure) => failure);
const policy = `format = 1
[roles.finance]
[[tools]]
name = "pay"
version = "v1"
class = "internal"
tier = "dual"
reversible = true
reviewers = ["finance"]
impact = { target = "id" }
schema = '{"type": "object", "required": ["id"], "properties": {"id": {"type": "string"}}}'`;

/** A server with this provider, for the length of a test. */
class Company {
  folder = scratchFolder();

  static async start(context, habits, settings) {
    const company = Object.assign(new Company(), { provider: await ProviderMock.start(habits) });
    const { folder, provider } = company;
    company.url = `https://127.0.0.1:${await freePort()}`;
    await company.console("init", "--url", company.url, "--admin", "root");
    await company.console("user", "set", "root", "--email", "root@example.com");
    writeFileSync(join(folder, "draft.toml"), policy);
    await company.console("policy", "activate", join(folder, "draft.toml"));
    company.agentToken = (await company.console("agent", "add", "agent", "--tools", "*")).stdout.trim();
    writeFileSync(join(folder, "secret"), "client-secret\n", { mode: 0o600 });
    const table = `\n[tenants.main.sso]\nissuer = "${provider.issuer}"\nclient_id = "keyturn"\n${settings}\n`;
    appendFileSync(join(folder, "keyturn.toml"), table);
    const server = killAtExit(spawn(join(binDir, "keyturn-server"), ["serve", "--data", folder], { stdio: "ignore" }));
    context.after(() => server.kill("SIGKILL"));
    await eventually(() => company.call("", "/v1/keys").catch(() => null));
    return company;
  }

  console(...args) {
    return run(join(binDir, "keyturn-server"), [...args, "--data", this.folder]);
  }

  cli(args, env) {
    return run(cliPath, args, { PATH: process.env.PATH, KEYTURN_URL: this.url, KEYTURN_CA: join(this.folder, "ca.pem"), ...env });
  }

  call(token, path, body) {
    const ca = readFileSync(join(this.folder, "ca.pem"));
    const options = { method: body ? "POST" : "GET", ca, headers: { authorization: `Bearer ${token}` } };
    return new Promise((resolve, reject) =>
      send(this.url + path, options, resolve).on("error", reject).end(JSON.stringify(body)),
    ).then(json);
  }

  /** One trip through the browser. */
  async proof(person, digest) {
    this.provider.person = person;
    const code_verifier = randomUUID() + randomUUID();
    const code_challenge = createHash("sha256").update(code_verifier).digest("base64url");
    const redirect_uri = `http://127.0.0.1:${this.provider.ports?.[0] ?? 40404}/callback`;
    const { url, ticket } = await this.call("", "/v1/sso/start", { redirect_uri, code_challenge, state: randomUUID(), digest });
    const { headers } = await fetch(url, { redirect: "manual" });
    return { ticket, code_verifier, code: new URL(headers.get("location")).searchParams.get("code") };
  }

  async signIn(person, pause = 0) {
    const { publicKey, privateKey } = await generateKeyPair("ES256");
    const sso = await this.proof(person);
    await sleep(pause);
    const answer = await this.call("", "/v1/sign-in", { sso, device_key: await exportJWK(publicKey) });
    return { ...answer, person, privateKey };
  }

  async file() {
    const made = JSON.parse((await this.cli(["example", "pay"], { KEYTURN_TOKEN: this.agentToken })).stdout);
    made.action.params = [{ name: "id", value: randomUUID() }];
    const request = await this.call(this.agentToken, "/v1/requests", made);
    assert.equal(request.state, "pending", request.detail);
    return request;
  }

  /** With a step-up at the provider, unless other credentials are given. */
  async approve({ token, key_id, privateKey, person }, { id, version, digest }, credentials) {
    const fresh = credentials ?? { sso: await this.proof(person, digest) };
    const stepUp = await this.call(token, `/v1/requests/${id}/challenges`, { digest, ...fresh });
    if (!stepUp.challenge) return stepUp;
    const claims = { jti: randomUUID(), request_id: id, version, digest, decision: "approve", challenge: stepUp.challenge };
    const statement = await new SignJWT(claims).setIssuedAt().setProtectedHeader({ alg: "ES256", kid: key_id }).sign(privateKey);
    return this.call(token, `/v1/requests/${id}/decisions`, { statement });
  }

  async codeOnScreen({ token }) {
    return (await this.call(token, "/v1/changes")).security.confirmation_code;
  }

  /** At the command line. */
  async confirmed(session) {
    await this.console("user", "confirm", session.account.name, await this.codeOnScreen(session));
    await eventually(async () => !(await this.codeOnScreen(session)));
    return session;
  }

  /** Two people sign in, unlock, and approve one request with a step-up each. */
  async passesDualControl(one, other) {
    const sessions = [await this.confirmed(await this.signIn(one)), await this.confirmed(await this.signIn(other))];
    const request = await this.file();
    for (const session of sessions) {
      assert.equal((await this.call(session.token, "/v1/unlock", { sso: await this.proof(session.person) })).code, undefined);
      assert.equal((await this.approve(session, request)).detail, undefined);
    }
    assert.equal((await this.call(this.agentToken, `/v1/requests/${request.id}`)).state, "approved");
  }

  async rolesOf(name) {
    return (await this.console("user", "list")).stdout.split("\n").find((line) => line.startsWith(name));
  }
}

test("Entra ID: early and short-lived tokens, application roles and an overage", async (context) => {
  const settings = 'roles = { money = ["finance"] }\napplication_roles = { Approver = ["finance"] }';
  const company = await Company.start(context, entra, settings);
  const many = Array.from({ length: 201 }, (_, index) => `group-${index}`);
  await company.passesDualControl({ name: "ana", groups: ["money"] }, { name: "ben", groups: many, roles: ["Approver"] });

  assert.ok((await company.signIn({ name: "ana", groups: ["money"] }, 2100)).token);
  assert.match((await company.signIn({ name: "ana", groups: ["money"], signedInAgo: 290 })).detail, /fresh credentials/);
  assert.match((await company.signIn({ name: "ana", groups: [...many, "money"] })).detail, /too many groups.*application role/);
  assert.match(await company.rolesOf("ana"), /finance/);
});

test("Okta: fixed ports, groups from userinfo, and the command line's sign-in", async (context) => {
  const ports = [await freePort(), await freePort()];
  const company = await Company.start(context, okta, `roles = { money = ["finance"], audit = ["auditor"] }\nports = [${ports}]`);
  const { provider } = company;
  provider.ports = ports;
  await company.passesDualControl({ name: "ana", groups: ["money"] }, { name: "ben", groups: ["Everyone", "money"] });
  assert.match((await company.signIn({ name: "ana", userinfoFails: true })).detail, /did not answer as it should/);
  assert.match(await company.rolesOf("ana"), /finance/);

  const browser = join(company.folder, "browser");
  writeFileSync(browser, `#!/bin/sh\nexec "${process.execPath}" -e 'fetch(process.argv[1])' "$1"\n`, { mode: 0o700 });
  provider.person = { name: "cleo", groups: ["audit"] };
  const token = (await company.cli(["sign-in"], { BROWSER: browser })).stdout.trim();
  assert.ok((await company.call(token, "/v1/audit/entries")).cursor > 0);
  provider.person = { denial: "User is not assigned to the client application." };
  assert.match((await company.cli(["sign-in"], { BROWSER: browser })).stderr, /User is not assigned to the client/);
});

test("Google: roles in Keyturn, one domain, and a key or a code as step-up", async (context) => {
  const company = await Company.start(context, google, 'reauthenticates = false\ndomain = "example.com"\nsecret_file = "secret"');
  assert.match((await company.signIn({ name: "stranger" })).detail, /your account of example.com/);
  const [ana, ben] = [await company.signIn({ name: "ana", domain: "example.com" }), await company.signIn({ name: "ben", domain: "example.com" })];
  assert.deepEqual(ana.account.roles, []);
  for (const { account } of [ana, ben]) await company.console("user", "set", account.name, "--roles", "finance");
  const request = await company.file();
  assert.match((await company.approve(ana, request)).detail, /security key or an authenticator app/);

  const fresh = async ({ token, person }) => company.call(token, "/v1/account/challenges", { sso: await company.proof(person) });
  const [key, secret] = [new Credential(company.url), "cd".repeat(20)];
  await company.call(ana.token, "/v1/security-keys", key.create((await fresh(ana)).challenge));
  await company.call(ben.token, "/v1/account/authenticator", { challenge: (await fresh(ben)).challenge, secret, totp: codeOf(secret) });
  // The browser's lasting session no longer adds a factor, and no longer opens the desktop by itself.
  assert.equal((await fresh(ana)).code, "step_up_required");
  assert.equal((await company.signIn(ana.person)).must_unlock, true);
  await company.confirmed(ana);
  await company.confirmed(ben);

  async function touch(flags) {
    const { nonce } = await company.call("", "/v1/security-keys/start", { username: ana.account.name });
    return company.approve(ana, request, { security_key: key.assert(nonce, "approve", [request.digest], flags) });
  }
  assert.match((await touch(1)).detail, /PIN or a fingerprint/);
  assert.equal((await touch(5)).state, "pending");
  assert.equal((await company.approve(ben, request, { totp: codeOf(secret, 1) })).state, "approved");
});

test("Keycloak: group paths, client roles, and a lost role that is noticed", async (context) => {
  const settings = 'roles = { "/money" = ["finance"] }\napplication_roles = { approver = ["finance"] }\nrecheck_every = "1s"';
  const company = await Company.start(context, keycloak, settings);
  const [ana, ben] = [{ name: "ana", groups: ["money"], verified: true }, { name: "ben", roles: ["approver"], verified: true }];
  await company.passesDualControl(ana, ben);

  const sessions = [await company.signIn(ana), await company.signIn(ben)];
  const isSignedOut = async ({ token }) => (await company.call(token, "/v1/requests")).status === 401;
  await sleep(2500);
  assert.deepEqual(await Promise.all(sessions.map(isSignedOut)), [false, false]);
  ana.groups = [];
  ben.isDisabled = true;
  for (const session of sessions) await eventually(() => isSignedOut(session));
  assert.doesNotMatch(await company.rolesOf("ana"), /finance/);
});

test("an address that is not verified links no account until that is confirmed", async (context) => {
  const company = await Company.start(context, keycloak, 'roles = { "/it" = ["admin"] }');
  await company.console("user", "sso", "root");
  const claimant = { name: "someone", email: "root@example.com", groups: ["it"] };
  let code;
  for (const verified of [false, "false", ""]) {
    const { detail } = await company.signIn({ ...claimant, verified });
    [, code] = detail.match(/must confirm that you are root.*: ([\d ]+)$/);
  }
  await company.console("user", "confirm", "root", code);
  assert.equal((await company.signIn(claimant)).account.name, "root");
});

test("one person with two accounts at the provider is not two approvers", async (context) => {
  const company = await Company.start(context, entra, 'roles = { money = ["finance"], it = ["admin"] }');
  const admin = await company.confirmed(await company.signIn({ name: "adam", groups: ["it", "money"] }));
  const double = await company.signIn({ name: "adam2", groups: ["money"] });
  const request = await company.file();
  await company.approve(admin, request);
  assert.match((await company.approve(double, request)).detail, /has not yet confirmed/);

  async function confirmBy({ token, person }) {
    const body = { code: await company.codeOnScreen(double), sso: await company.proof(person) };
    assert.deepEqual(await company.call(token, `/v1/accounts/${encodeURIComponent(double.account.name)}/confirm`, body), {});
  }
  await confirmBy(admin);
  assert.match((await company.approve(double, request)).detail, /by the same administrator/);
  await confirmBy(await company.confirmed(await company.signIn({ name: "eve", groups: ["it"] })));
  assert.equal((await company.approve(double, request)).state, "approved");
});

test("whoever can sign in at the provider cannot put their own key in the place of another", async (context) => {
  const company = await Company.start(context, entra, 'roles = { money = ["finance"], it = ["admin"] }');
  const alone = policy.replace('tier = "dual"', 'tier = "review"\nsecurity_key = true\nstep_up_above = { USD = "0" }');
  writeFileSync(join(company.folder, "draft.toml"), alone);
  await company.console("policy", "activate", join(company.folder, "draft.toml"));
  const adam = await company.confirmed(await company.signIn({ name: "adam", groups: ["it", "money"] }));
  async function addKeyAndApprove() {
    const key = new Credential(company.url);
    const { challenge } = await company.call(adam.token, "/v1/account/challenges", { sso: await company.proof(adam.person) });
    const { id } = await company.call(adam.token, "/v1/security-keys", key.create(challenge));
    const request = await company.file();
    const { nonce } = await company.call("", "/v1/security-keys/start", { username: adam.account.name });
    return [id, await company.approve(adam, request, { security_key: key.assert(nonce, "approve", [request.digest]) })];
  }
  const [keyId, genuine] = await addKeyAndApprove();
  assert.equal(genuine.state, "approved");
  assert.deepEqual(await company.call(adam.token, `/v1/devices/${keyId}/revoke`, {}), {});
  assert.match((await addKeyAndApprove())[1].detail, /has not yet confirmed/);
});

test("sso check says what is wrong, and a provider that is down is named", async (context) => {
  const sound = await Company.start(context, entra, 'roles = { money = ["finance"] }');
  const { code, stdout } = await sound.console("sso", "check");
  assert.deepEqual([code, stdout.includes("error")], [undefined, false]);
  sound.provider.stop();
  assert.match((await sound.cli(["sign-in"], { BROWSER: "true" })).stderr, /identity provider cannot be reached/);

  const faulty = await Company.start(context, google, 'roles = { money = ["finanse"] }');
  faulty.provider.clockAhead = 90;
  const found = await faulty.console("sso", "check");
  assert.equal(found.code, 1);
  for (const cause of [/The client is not known here/, /clock is \d+ seconds ahead/, /no role finanse/]) {
    assert.match(found.stdout, cause);
  }
});
