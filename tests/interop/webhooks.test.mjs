import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { Webhook } from "standardwebhooks";
import { Demo, eventually, scratchFolder } from "./support/demo.mjs";

const secret = `whsec_${randomBytes(24).toString("base64")}`;
const received = [];
let status = 200;
const receiver = createServer(async (request, response) => {
  received.push({ path: request.url, headers: request.headers, body: await text(request), status, at: Date.now() });
  response.writeHead(status, status === 429 ? { "Retry-After": "3" } : {}).end();
});
await once(receiver.listen(0, "127.0.0.1").unref(), "listening");
const url = `http://127.0.0.1:${receiver.address().port}`;

const file = join(scratchFolder(), "webhooks.json");
const webhooks = [
  { name: "all", url: `${url}/all`, secret },
  { name: "leads", url: `${url}/leads`, secret, roles: ["finance_lead"], events: ["request.expiring"] },
  { name: "chat", url: `${url}/chat`, format: "slack" },
];
writeFileSync(file, JSON.stringify(webhooks));

const tool = (name, keys) => `
[[tools]]
name = "${name}"
version = "v1"
class = "internal"
reversible = true
reviewers = ["finance", "finance_lead"]
impact = { target = "id" }
schema = '{"type": "object"}'
${keys}`;
const policy = `format = 1\n[roles.finance]\n[roles.finance_lead]
${tool("dual", 'tier = "dual"')}
${tool("brief", 'tier = "review"\ndecide_within = "20s"\nescalate_to = "finance_lead"')}`;
const demo = await Demo.start(policy, ["--webhooks", file]);
after(() => demo.stop());

function proposal(name, id) {
  const made = JSON.parse(demo.cli(["example", name]));
  made.action.params = [{ name: "id", value: id }];
  return made;
}
const submit = (name, id) => demo.agent.call("/v1/requests", proposal(name, id));
const about = (request, path) => received.filter((one) => one.path === path && one.body.includes(request.id));
const messages = (request, path = "/all") =>
  about(request, path).map(({ body, headers }) => new Webhook(secret).verify(body, headers));
const arrives = (request, type, path) => eventually(() => messages(request, path).find((one) => one.type === type));

test("each step is one signed message that links to the card", async () => {
  const repeated = proposal("dual", "a");
  const [request] = await Promise.all([1, 2, 3, 4, 5].map(() => demo.agent.call("/v1/requests", repeated)));
  const { data } = await arrives(request, "request.needs_decision");
  assert.equal(data.link, `${demo.access.url.replace("https", "keyturn")}/requests/${request.id}`);
  await demo.decide("analyst", request, "approve");
  await arrives(request, "request.needs_second_approver");
  await demo.decide("analyst2", request, "reject", { note: "No." });
  assert.equal((await arrives(request, "request.outcome")).data.state, "rejected");
  assert.equal(messages(request).length, 3);

  const { body, headers } = about(request, "/all")[0];
  assert.throws(() => new Webhook(secret).verify(body.replace("dual", "auto"), headers), /signature/i);
});

test("a request close to expiry escalates to the named role, and a decided one does not", async () => {
  const decided = await submit("brief", "b");
  await demo.decide("analyst", decided, "reject", { note: "No." });
  const left = await submit("brief", "c");
  assert.deepEqual((await arrives(left, "request.expiring", "/leads")).data.roles, ["finance_lead"]);
  assert.deepEqual([about(left, "/leads").length, about(decided, "/leads").length], [1, 0]);
});

test("a refused message outlives a kill, and comes again with its id", async () => {
  status = 503;
  const request = await submit("dual", "d");
  await arrives(request, "request.needs_decision");
  await demo.stop();
  status = 200;
  await demo.start();
  await eventually(() => about(request, "/all").some((one) => one.status === 200));
  assert.equal(new Set(about(request, "/all").map(({ headers }) => headers["webhook-id"])).size, 1);
});

test("in Slack an agent's text stays text", async () => {
  const request = await submit("dual", "<!channel> *pay* <https://evil.example|here>");
  const { text: fallback, blocks } = JSON.parse((await eventually(() => about(request, "/chat")[0])).body);
  const quoting = blocks.map((block) => block.text).filter((part) => part.text.includes("evil"));
  assert.deepEqual([quoting.length, quoting[0].type, /[<>]/.test(quoting[0].text)], [1, "plain_text", false]);
  assert.equal(fallback, "Keyturn: Needs a decision");
});

test("Slack gets at most one message a second", async () => {
  const times = received.filter((one) => one.path === "/chat").map((one) => one.at);
  assert.ok(times.length > 3);
  // A restart forgets the pause.
  assert.ok(times.slice(1).filter((at, index) => at - times[index] < 990).length <= 1);
});

test("an endpoint that asks for a pause gets nothing during it", async () => {
  status = 429;
  const requests = await Promise.all(["p", "q", "r"].map((id) => submit("dual", id)));
  const refused = await eventually(() => received.find((one) => one.path === "/all" && one.status === 429));
  status = 200;
  const next = await eventually(() => received.slice(received.indexOf(refused) + 1).find((one) => one.path === "/all"));
  assert.ok(next.at - refused.at >= 2990);
  await Promise.all(requests.map((request) => arrives(request, "request.needs_decision")));
});

test("an endpoint that is gone is switched off, and its messages wait", async () => {
  status = 410;
  await submit("dual", "s");
  const gone = await eventually(() => received.find((one) => one.path === "/all" && one.status === 410));
  status = 200;
  const later = await submit("dual", "t");
  await new Promise((resolve) => setTimeout(resolve, 3000));
  assert.equal(received.findLast((one) => one.path === "/all"), gone);
  await demo.stop();
  await demo.start();
  await arrives(later, "request.needs_decision");
});
