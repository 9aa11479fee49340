// The REST connector against a service whose records change, and which fails in each way.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, beforeEach, test } from "node:test";
import { Demo, binDir, eventually, scratchFolder } from "./support/demo.mjs";
import { proposalFor, startService } from "./support/service.mjs";

const products = new Map();
const etagOf = (product) => `"${product.revision}"`;
const shop = await startService(({ method, path, query, headers, body }) => {
  if (path === "/api/search") {
    const found = [...products].filter(([, { sku }]) => sku === query.get("sku"));
    // The first number is above 2^53.
    return [200, `{"trace": 18446744073709551615, "items": ${JSON.stringify(found.map(([id]) => ({ id })))}}`];
  }
  const id = decodeURIComponent(path.slice("/api/products/".length));
  const product = products.get(id);
  if (!product) return [404, {}];
  if (method === "GET") return [200, product, { ETag: etagOf(product) }];
  if (headers["if-match"] !== etagOf(product)) return [412, {}];
  if (method === "DELETE") return products.delete(id) && [204, ""];
  const changes = JSON.parse(body);
  return [200, Object.assign(product, changes, { price: changes.price.toFixed(2), revision: product.revision + 1 })];
});

const tool = (name, rest) => `
[[tools]]
name = "${name}"
version = "v1"
class = "internal"
tier = "review"
reversible = true
reviewers = ["ops"]
connector = "shop"
recall_window = "0s"
schema = '{"type": "object", "properties": {"sku": {"type": "string"}, "by": {"type": "number"}}}'
${rest}`;
const policy =
  "format = 1\n[roles.ops]\n" +
  tool(
    "raise",
    `[[tools.rest.lookups]]
name = "matches"
get = "/search?sku={params.sku}"
pick = "answer.items"
[tools.rest.record]
get = "/products/{facts.matches[0].id}"
expect = "{'price': decimal(record.price) + params.by}"
[tools.rest.call]
patch = "/products/{facts.matches[0].id}"
body = "{'price': decimal(record.price) + params.by, 'owner': record.owner}"
error = "answer.message"
try_again = [429, 503]`,
  ) +
  tool(
    "replace",
    `[tools.rest]
record = { get = "/products/{params.sku}", expect = "{'price': params.by}" }
call = { put = "/products/{params.sku}", body = "{'price': params.by, 'sku': record.sku}" }`,
  ) +
  tool(
    "remove",
    `[tools.rest]
record = { get = "/products/{params.sku}", expect = "null" }
call = { delete = "/products/{params.sku}" }`,
  );
const demo = await Demo.start(policy, ["--rest", `shop=${shop.url}/api/`]);
after(() => demo.stop());
beforeEach(() => shop.reset());

function stocked(sku = `SKU-${products.size}`, id = `p${products.size}`) {
  products.set(id, { sku, price: "0.10", owner: "tea", revision: 1 });
  return products.get(id);
}
const file = (name, sku) => demo.agent.call("/v1/requests", proposalFor(demo, name, { sku, by: 0.2 }));
const approve = (request) => demo.decide("ops", request, "approve").then(() => request);
const reachesVersion = (request, version) =>
  eventually(() => demo.reload(request).then((found) => found.version === version && found));

test("an update is computed exactly from look-ups, and values stay text in the query and the path", async () => {
  const product = stocked("a&sku=b #ü+%41", "x?y#z é");
  const request = await file("raise", product.sku);
  const id = "/products/x%3Fy%23z%20%C3%A9";
  assert.deepEqual(request.card.dry_run.diff.records, [
    { system: "127.0.0.1", id, before: { price: "0.10" }, after: { price: 0.3 } },
  ]);
  await demo.reaches(await approve(request), "verified");
  assert.deepEqual(
    shop.sends().map(({ method, url, body }) => [method, url, body]),
    [["PATCH", `/api${id}`, '{"owner":"tea","price":0.3}']],
  );
});

test("a PUT warns of the fields that it may remove", async () => {
  const { card } = await file("replace", stocked("whole", "whole").sku);
  assert.match(card.dry_run.caveats[0], /may remove: owner, revision\.$/);
});

test("no value leads to another path", async () => {
  for (const sku of ["..", ".", "", " ", "a/b", "../admin", "a\\b"])
    await assert.rejects(file("remove", sku), /in a path cannot/);
  assert.deepEqual(shop.calls, []);
});

test("a deletion shows the whole record to people only, and is verified by its absence", async () => {
  const product = { ...stocked("gone", "gone") };
  const request = await file("remove", "gone");
  const { lookups } = await (await demo.reviewer("ops")).api.call(`/v1/requests/${request.id}`);
  assert.deepEqual([lookups.diff.records[0].before, JSON.stringify(request).includes("0.10")], [product, false]);
  await demo.reaches(await approve(request), "verified");
  await assert.rejects(file("remove", "gone"), /no such record/);
});

for (const [what, changes] of [
  ["the record", { price: "5.00" }],
  ["only the call's body", { owner: "coffee" }],
]) {
  test(`a change of ${what} after filing goes back to people, and nothing is sent`, async () => {
    const product = stocked();
    const request = await file("raise", product.sku);
    Object.assign(product, changes);
    assert.equal((await reachesVersion(await approve(request), 2)).state, "pending");
    assert.deepEqual(shop.sends(), []);
  });
}

test("a writer who comes between the last read and the call is not overwritten", async () => {
  const product = stocked();
  shop.onSend((pass) => Object.assign(product, { price: "7.00", revision: 2 }) && pass());
  const { card } = await reachesVersion(await approve(await file("raise", product.sku)), 2);
  assert.deepEqual([product.price, card.dry_run.diff.records[0].after], ["7.00", { price: 7.2 }]);
});

for (const [what, meddle, state, cause, sends] of [
  ["a refusal", () => [422, { message: "Locked." }], "failed", "declined", 1],
  [
    "a status that policy lists for another try",
    (pass) => (shop.sends().length > 1 ? pass() : [503, {}]),
    "verified",
    null,
    2,
  ],
  ["a lost answer", (pass) => pass() && "drop", "verified", null, 1],
  ["an error after the change", (pass) => pass() && [500, "<html>"], "verified", null, 1],
  ["a lost call", () => "drop", "unknown", "absent", 1],
  ["a redirect", () => [307, {}, { Location: "/api/elsewhere" }], "unknown", "absent", 1],
  ["a success that changed nothing", () => [200, {}], "unknown", "absent", 1],
  ["a success that wrote something else", (pass) => ((pass()[1].price = "3.00"), [200, {}]), "unknown", "mismatch", 1],
]) {
  test(`${what} is ${state}`, async () => {
    shop.onSend(meddle);
    const request = await approve(await file("raise", stocked().sku));
    await eventually(() =>
      demo.reload(request).then((found) => found.state === state && found.outcome.cause === cause),
    );
    // Three more second reads leave time for a wrong second send.
    const reads = shop.calls.length;
    if (cause === "absent") await eventually(() => shop.calls.length >= reads + 3);
    assert.equal(shop.sends().filter(({ headers }) => headers["idempotency-key"].startsWith(request.id)).length, sends);
  });
}

test("after a restart, a record that someone else has set to the same value raises no alarm", async () => {
  const product = stocked();
  const request = await file("raise", product.sku);
  await demo.stop();
  product.price = "0.30";
  await demo.start();
  await reachesVersion(await approve(request), 2);
  assert.deepEqual((await demo.agent.call("/v1/freezes")).items, []);
});

const server = (cwd, ...args) =>
  new Promise((resolve) => {
    execFile(join(binDir, "keyturn-server"), args, { cwd }, (error, out, err) =>
      resolve([error?.code ?? 0, out + err]),
    );
  });

test("policy check names each mistake by its line", async () => {
  const folder = scratchFolder();
  for (const [from, to, words] of [
    ['"/search?', '"https://example.com/search?', /Expected a path/],
    ['"/search?', '"{params.sku}/search?', /Expected a path/],
    ["{facts.matches[0].id}", "{facts.hits[0].id}", /hits/],
    ["{params.sku}", "{params.skew}", /skew/],
    ["'owner': record.owner", "'owner': '{record.owner}'", /no template/],
    ["[429, 503]", "[200]", /300 to 599/],
    ["patch =", "fetch =", /post, put, patch and delete/],
    ['get = "/products/{params.sku}"', 'get = "/products/{reference}"', /must give one/],
  ]) {
    writeFileSync(join(folder, "policy.toml"), policy.replace(from, to));
    const [code, output] = await server(folder, "policy", "check", "policy.toml");
    assert.equal(code, 1, to);
    assert.match(output, new RegExp(`policy.toml:\\d+.*${words.source}`));
  }
});

test("connector check tries each kind of credentials from the configuration, and sends nothing", async () => {
  const folder = scratchFolder();
  await server(folder, "init", "--data", "data", "--url", "https://127.0.0.1:8443", "--admin", "admin");
  writeFileSync(join(folder, "data/secret"), "s3:cr%t\n", { mode: 0o600 });
  writeFileSync(join(folder, "policy.toml"), policy);
  writeFileSync(
    join(folder, "proposal.json"),
    JSON.stringify(proposalFor(demo, "raise", { sku: stocked().sku, by: 1 })),
  );
  const configuration = join(folder, "data/keyturn.toml");
  const original = readFileSync(configuration, "utf8");
  const basic = (text) => `Basic ${Buffer.from(text).toString("base64")}`;

  let issued = 0;
  const provider = await startService(({ headers, body }) => {
    const form = new URLSearchParams(body);
    const isClient = headers.authorization === basic("gate:s3%3Acr%25t") || form.get("client_secret") === "s3:cr%t";
    return isClient && form.get("grant_type") === "client_credentials" && form.get("scope") === "shop.write"
      ? [200, { access_token: `token-${++issued}`, token_type: "bearer", expires_in: "3600" }]
      : [401, { error: "invalid_client" }];
  });
  const oauth = `auth = "oauth"\ntoken_url = "${provider.url}/token"\nscope = "shop.write"\n`;

  for (const [settings, header, value, words] of [
    ["", "authorization", "Bearer s3:cr%t"],
    ['auth = "basic"\nuser = "kim@example.com/token"', "authorization", basic("kim@example.com/token:s3:cr%t")],
    ['auth = "header"\nheader = "X-Api-Key"', "x-api-key", "s3:cr%t"],
    ['headers = { Shop-Version = "2" }', "shop-version", "2"],
    // The first token is refused, as one that was revoked would be.
    [`${oauth}client_id = "gate"`, "authorization", "Bearer token-2"],
    [`${oauth}client_id = "gate"\ncredentials_in_body = true`, "authorization", "Bearer token-3"],
    [`${oauth}client_id = "stranger"`, "authorization", "", /no token.*invalid_client/],
    ["", "authorization", "Bearer other", /HTTP status 401/],
  ]) {
    writeFileSync(configuration, original);
    const table = `\n[tenants.main.connectors.shop]\nkind = "rest"\nurl = "${shop.url}/api"\nsecret_file = "secret"\n`;
    appendFileSync(configuration, `${table}${settings}\n`);
    shop.meddle = (call, pass) => (call.headers[header] === value ? pass() : [401, {}]);
    const options = ["--data", "data", "--policy", "policy.toml"];
    const [code, output] = await server(folder, "connector", "check", "shop", "proposal.json", ...options);
    assert.match(output, words ?? /it would send PATCH/);
    assert.deepEqual([code, output.includes("s3:cr")], [words ? 1 : 0, false]);
  }
  assert.deepEqual([issued, shop.sends()], [3, []]);
});
