// E-mail through Mailpit, a real SMTP server that demands STARTTLS and a password, and Teams through a receiver.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { get } from "node:https";
import { join } from "node:path";
import { json, text } from "node:stream/consumers";
import { after, test } from "node:test";
import { exportJWK, generateKeyPair } from "jose";
import { Demo, eventually, freePort, killAtExit, scratchFolder } from "./support/demo.mjs";

if (spawnSync("mailpit", ["--help"]).error) {
  console.log("Mailpit is not installed.");
  process.exit(77);
}

const folder = scratchFolder();
const certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out mail.pem";
const names = "-subj /CN=mail -addext subjectAltName=IP:127.0.0.1";
execFileSync("openssl", `${certificate} ${names}`.split(" "), { cwd: folder, stdio: "ignore" });
writeFileSync(join(folder, "users"), "keyturn:mail-password\n");
const [smtp, web] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
const options = `--smtp ${smtp} --listen ${web} --database mail.db --disable-version-check --smtp-disable-rdns`;
const security = "--smtp-tls-cert mail.pem --smtp-tls-key key.pem --smtp-require-starttls --smtp-auth-file users";
killAtExit(spawn("mailpit", `${options} ${security}`.split(" "), { cwd: folder, stdio: "ignore" })).unref();
const mailpit = async (path) => (await fetch(`http://${web}/api/v1/${path}`)).json();
await eventually(() => mailpit("messages").catch(() => null));

const cards = [];
const teams = createServer(async (request, response) => {
  cards.push(await json(request));
  response.writeHead(202).end();
});
await once(teams.listen(0, "127.0.0.1").unref(), "listening");

const file = join(folder, "webhooks.json");
const mailServer = { url: `smtp://${smtp}`, user: "keyturn", secret: "mail-password", ca: "mail.pem" };
const webhooks = [
  { name: "mail", format: "email", from: "keyturn@example.com", ...mailServer },
  { name: "teams", format: "teams", url: `http://127.0.0.1:${teams.address().port}`, roles: ["ops"] },
];
writeFileSync(file, JSON.stringify(webhooks));

const policy = `format = 1
[roles.finance]
[roles.finance_lead]
[roles.ops]
[[tools]]
name = "pay"
version = "v1"
class = "internal"
tier = "review"
reversible = true
reviewers = ["finance_lead"]
impact = { target = "id" }
schema = '{"type": "object", "properties": {"id": {"type": "string"}}}'
steps = [
  { name = "US", roles = ["ops"], when = "params.id.startsWith('us')" },
  { name = "Slow", roles = ["finance"], when = "params.id == 'slow'", escalate_after = "2s", escalate_to = ["ops"] },
  { name = "Lead", roles = ["finance_lead"] },
]
[[tools]]
name = "wire"
version = "v1"
class = "money_out"
reversible = true
tier = "review"
reviewers = ["finance_lead"]
impact = { target = "id", amount = "amount", currency = "currency", payee = "payee" }
schema = '{"type": "object", "properties": {"id": {}, "amount": {"type": "string"}, "currency": {}, "payee": {}}}'
`;
const demo = await Demo.start(policy, ["--webhooks", file]);
after(() => demo.stop());

function submit(id) {
  const made = JSON.parse(demo.cli(["example", "pay"]));
  made.action.params = [{ name: "id", value: id }];
  return demo.agent.call("/v1/requests", made);
}

/** The mails whose subject has these words, once there are this many. */
async function mails(words, count) {
  const listed = await eventually(async () => {
    const found = (await mailpit("messages")).messages.filter(({ Subject }) => Subject.includes(words));
    return found.length >= count && found;
  });
  return Promise.all(listed.map(({ ID }) => mailpit(`message/${ID}`)));
}
const recipients = (found) => found.flatMap(({ To }) => To.map(({ Address }) => Address.split("@")[0])).sort();

test("a mail goes to those who can sign next, and links to the card", async () => {
  const request = await submit("us-1");
  const first = await mails("Needs a decision", 2);
  await demo.decide("ops", request, "approve");
  assert.deepEqual(recipients(await mails("Needs a second approver", 1)), ["controller"]);
  assert.deepEqual(recipients(await mails("Needs a decision", 2)), ["ops", "ops2"]);

  const [link] = first[0].Text.match(/https:\S+/);
  const page = await new Promise((resolve) => get(link, { ca: demo.agent.ca }, resolve));
  assert.ok((await text(page)).includes(`${demo.access.url.replace("https", "keyturn")}/requests/${request.id}`));
});

test("a mention is mailed without the comment's words", async () => {
  const request = await submit("us-2");
  const { api } = await demo.reviewer("controller");
  await api.call(`/v1/requests/${request.id}/comments`, { text: "@ops2, is Quillfeather known?" });
  const asked = await mails("A colleague asks for you", 1);
  assert.deepEqual([recipients(asked), asked[0].Text.includes("Quillfeather")], [["ops2"], false]);
});

test("an overdue step tells the role that it escalates to", async () => {
  await submit("slow");
  assert.deepEqual(recipients(await mails("overdue", 5)), ["analyst", "analyst2", "controller", "ops", "ops2"]);
});

test("an agent's text adds no header and no link", async () => {
  await submit("us-Köln 日本\r\nBcc: x@evil.example\r\n.\r\n[pay](https://evil.example)");
  const [mail] = await mails("us-Köln 日本", 2);
  assert.deepEqual([mail.Bcc, mail.HTML, mail.Text.includes("evil.example")], [[], "", false]);

  const { attachments } = await eventually(() => cards.find((card) => JSON.stringify(card).includes("Köln")));
  const { body } = attachments[0].content;
  assert.equal(attachments[0].contentType, "application/vnd.microsoft.card.adaptive");
  assert.deepEqual([...new Set(body.map(({ type }) => type))], ["RichTextBlock", "ActionSet"]);
  const actions = body.flatMap((element) => element.actions ?? []);
  assert.deepEqual(actions.map(({ type, url }) => [type, new URL(url).origin]), [["Action.OpenUrl", demo.access.url]]);
});

test("the payments of one task are one mail", async () => {
  const made = JSON.parse(demo.cli(["example", "pay"]));
  const filed = [];
  for (const [index, task] of ["Monday", "Monday", "Monday", "Tuesday"].entries()) {
    const params = { id: `run-${index}`, amount: "10.00", currency: "USD", payee: `Payee ${index}` };
    const action = { ...made.action, tool: "wire", params_schema_ref: "wire@v1", call_id: params.id };
    action.params = Object.entries(params).map(([name, value]) => ({ name, value }));
    filed.push(await demo.agent.call("/v1/requests", { ...made, action, context: { task } }));
  }
  await mails("run-3", 1);
  const sent = await mails("run-", 2);
  assert.deepEqual([sent.length, sent[0].Text.includes("More payments of this task")], [2, true]);
  await Promise.all(filed.map(({ id }) => demo.agent.call(`/v1/requests/${id}/withdraw`, {})));
});

test("a person is told of a new device", async () => {
  const device_key = await exportJWK((await generateKeyPair("ES256")).publicKey);
  await demo.agent.call("/v1/sign-in", { username: "ops", password: demo.access.passwords.ops, device_key });
  assert.deepEqual(recipients(await mails("A new device", 1)), ["ops"]);
});

test("the digest comes at its time, with what waits for each person", async () => {
  await demo.stop();
  const inTokyo = new Date(Date.now() + 15_000 + 9 * 3600_000).toISOString().slice(11, 19);
  const daily = webhooks.map((webhook) => ({ ...webhook, digest_at: inTokyo, time_zone: "Asia/Tokyo" }));
  writeFileSync(file, JSON.stringify(daily));
  await demo.start();
  const digests = await mails("Waiting today", 5);
  const subjectOf = (name) => digests.find((mail) => recipients([mail])[0] === name).Subject;
  assert.equal(subjectOf("analyst"), "Keyturn: Waiting today: 1 to decide");
  assert.equal(subjectOf("ops2"), "Keyturn: Waiting today: 3 to decide, 1 with a question for you");
  await eventually(() => cards.find((card) => JSON.stringify(card).includes("Waiting today: 3 to decide")));
});
