// The Python library, in processes of its own, against the real server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { checkout, eventually, killAtExit } from "./support/demo.mjs";
import { lossyRelay, python, startDemo } from "./support/sdk.mjs";

const demo = await startDemo();
after(() => demo.stop());

const start = `
import asyncio, dataclasses, datetime, enum, os
from decimal import Decimal
from keyturn import *
keyturn = Keyturn()
def voucher(customer, amount=480):
    print("ran", customer, amount, flush=True)
    return amount
send = keyturn.gate("send_voucher")(voucher)
def attempt(call):
    try:
        print("returned", call())
    except Exception as error:
        print(type(error).__name__, error)
`;

/** Gives all that the program printed. */
function run(program, env = {}) {
  const paths = { PYTHONPATH: join(checkout, "src/sdk/python"), PYTHONDONTWRITEBYTECODE: "1" };
  const child = killAtExit(spawn(python, ["-c", start + program], { env: { ...demo.env, ...paths, ...env } }));
  const printed = Promise.all([text(child.stdout), text(child.stderr)]).then((both) => both.join(""));
  return Object.assign(printed, { child });
}

async function approve(word) {
  const request = await demo.pending(word);
  await demo.decide("analyst", request, "approve");
  return request;
}

test("the card shows defaults, reason and evidence, and the edit is what runs", async () => {
  const printed = run(`
with because("Late. " * 100, [Evidence("ticket", 4711, "Größe 😀")], task="T-9") as call:
    attempt(lambda: send("edited"))
print(call.outcome.summary)`);
  const request = await demo.pending("edited");
  assert.deepEqual([request.binding.params, request.binding.task], [{ customer: "edited", amount: 480 }, "T-9"]);
  assert.deepEqual([request.card.reason.summary.length, request.card.evidence.items[0].excerpt], [280, "Größe 😀"]);
  await demo.edit("analyst", request, { amount: 48 });
  await approve("edited");
  assert.match(await printed, /^ran edited 48\nreturned 48\n.*reported as run.*changed amount from 480 to 48/);
});

test("approved values come back in the types that were given", async () => {
  const printed = run(`
class Speed(enum.Enum):
    SLOW = "slow"
    FAST = "fast"
@dataclasses.dataclass
class Line:
    sku: str
    cost: Decimal
class Shop:
    @keyturn.gate("order", local=["db"], system="shop")
    def order(self, db, customer, /, price, rate, *, memo=None, **rest):
        print(db is os, repr(price), repr(rate), memo, rest["speed"], rest["due"].astimezone(datetime.UTC), rest["lines"])
due = datetime.datetime.fromisoformat("2030-01-02T12:00:00+02:00")
Shop().order(os, "typed", Decimal("1E+2"), 0.1, speed=Speed.SLOW, due=due, lines=[Line("a", Decimal("2.5"))])`);
  const lines = [2.5, 3].map((cost, index) => ({ sku: "ab"[index], cost }));
  await demo.edit("analyst", await demo.pending("typed"), { speed: "fast", rate: "0.25", lines });
  await approve("typed");
  assert.equal(
    await printed,
    "True Decimal('100.00') 0.25 None Speed.FAST 2030-01-02 10:00:00+00:00 " +
      "[Line(sku='a', cost=Decimal('2.50')), Line(sku='b', cost=Decimal('3.00'))]\n",
  );
});

test("an approval for one system does not run on another", async () => {
  const program = (name) => `
class Till:
    name = "${name}"
    @keyturn.gate("send_voucher", system=lambda self: self.name, timeout=0)
    def send(self, customer, amount):
        print("ran on", self.name)
attempt(lambda: Till().send("systems", 1))`;
  await run(program("staging"));
  assert.deepEqual((await approve("systems")).card.risk.systems_touched, ["staging"]);
  assert.match(await run(program("production")), /^StillOpen/);
  assert.match(await run(program("staging")), /^ran on staging/);
  assert.match(await run(`attempt(lambda: keyturn.gate("order")(lambda self: 1))`), /cannot show `self`/);
});

test("an edit that the function cannot take uses nothing up", async () => {
  const printed = run(`attempt(lambda: keyturn.gate("order")(lambda customer: print("ran"))("unfit"))`);
  await demo.edit("analyst", await demo.pending("unfit"), { notify: false });
  const request = await approve("unfit");
  assert.match(await printed, /^TypeError.*notify/);
  assert.equal((await demo.reload(request)).state, "approved");
});

test("a rejection raises, also when the call is made again", async () => {
  const printed = run(`for _ in range(2): attempt(lambda: send("rejected"))`);
  await demo.decide("analyst", await demo.pending("rejected"), "reject", { note: "Too much." });
  assert.match(await printed, /^(NotRun .*Too much.*\n){2}$/);
  assert.equal((await demo.requests("rejected")).length, 1);
});

test("the wait goes on through a restart of the program and of the server, and the function runs once", async () => {
  const first = run(`send("restart")`);
  await demo.pending("restart");
  first.child.kill("SIGKILL");
  const later = [1, 2].map(() =>
    run(`import logging; logging.basicConfig(level="INFO")\nattempt(lambda: send("restart"))`),
  );
  await Promise.all(later.map(({ child }) => once(child.stderr, "readable")));
  await demo.stop();
  await demo.start();
  await approve("restart");
  const printed = (await Promise.all(later)).join("");
  assert.deepEqual(printed.match(/^(ran|returned|AlreadyRan)/gm).sort(), ["AlreadyRan", "ran", "returned"]);
  assert.equal((await demo.requests("restart")).length, 1);
});

test("lost answers to the filing, the claim and the report change nothing", async () => {
  const relay = await lossyRelay(demo, "lossy", ["pending", "executing", "reported"]);
  const printed = run(`attempt(lambda: send("lossy"))`, { KEYTURN_URL: relay.url });
  await eventually(() => !relay.waiting.has("pending"));
  await approve("lossy");
  assert.equal(await printed, "ran lossy 480\nreturned 480\n");
  assert.deepEqual([relay.waiting.size, (await demo.requests("lossy")).map(({ state }) => state)], [0, ["reported"]]);
});

test("a call_id tells equal calls apart, and belongs to one call", async () => {
  const printed = await run(`
quick = keyturn.gate("send_voucher", timeout=0)(voucher)
for call_id, amount in ("A", 1), ("B", 1), ("A", 1), ("A", 2):
    with because("Late.", call_id=call_id):
        attempt(lambda: quick("named", amount))`);
  assert.match(printed, /^(StillOpen .*\n){3}Refused .*another call/);
  assert.equal((await demo.requests("named")).length, 2);
});

test("a call with new evidence answers a reviewer, and keeps their edit", async () => {
  const printed = run(`
try:
    send("evidence")
except NotRun as error:
    with because("Late.", [Evidence(kind, "R-1") for kind in error.outcome.wanted]):
        send("evidence")`);
  const request = await demo.pending("evidence");
  await demo.edit("analyst", request, { amount: 7 });
  await demo.decide("analyst", request, "request_evidence", { wanted: ["receipt"] });
  const { card } = await approve("evidence");
  assert.deepEqual(
    [card.evidence.items.map((item) => item.source_type), await printed],
    [["receipt"], "ran evidence 7\n"],
  );
});

for (const [tool, error, state, again] of [
  ["send_voucher", "OSError", "unknown", "OutcomeUnknown"],
  ["send_voucher", "NothingHappened", "failed", "NotRun"],
  ["harmless", "KeyError", "failed", "NotRun"],
]) {
  test(`${error} in ${tool} makes the request ${state}, and it is not run again`, async () => {
    const printed = run(`
@keyturn.gate("${tool}")
def fail(customer, amount):
    raise ${error}("The line went dead.")
for _ in range(2): attempt(lambda: fail("${error}", 1))`);
    const request = await approve(error);
    assert.match(await printed, new RegExp(`^${error} .*\n${again} .*line went dead`));
    assert.equal((await demo.reload(request)).state, state);
  });
}

test("an approval that is recalled in its window does not run", async () => {
  const printed = run(`attempt(lambda: keyturn.gate("recallable")(voucher)("recalled"))`);
  await demo.decide("analyst", await approve("recalled"), "recall", { note: "No." });
  assert.match(await printed, /^NotRun .*recalled/);
});

test("twenty coroutines wait at once, and each gets its own answer", async () => {
  const printed = run(`
@keyturn.gate("recallable")
async def later(customer, amount):
    await asyncio.sleep(0)
    return amount
async def main():
    results = await asyncio.gather(*(later("many", amount) for amount in range(20)), return_exceptions=True)
    print([result for result in results if not isinstance(result, NotRun)])
asyncio.run(main())`);
  await eventually(async () => (await demo.requests("many")).length === 20);
  for (const request of await demo.requests("many")) {
    await demo.decide("analyst", request, request.binding.params.amount % 5 ? "reject" : "approve", { note: "Seen." });
  }
  assert.equal(await printed, "[0, 5, 10, 15]\n");
});

test("request waits for a connector, and needs no executor's token", async () => {
  const printed = run(`
del os.environ["KEYTURN_EXECUTOR_TOKEN"]
print(Keyturn().request("billing.refund", {"invoice_id": "INV-3003", "amount": Decimal(30), "currency": "USD"}).state)`);
  await approve("INV-3003");
  assert.equal(await printed, "verified\n");
});

test("each mistake names its cause, and files nothing", async () => {
  const printed = await run(`
attempt(lambda: send("mistake", -1))
attempt(lambda: send("mistake", {1, 2}))
attempt(lambda: send("mistake", float("nan")))
attempt(lambda: keyturn.request("unlisted", {}))
attempt(lambda: keyturn.gate("order")(lambda *customers: 1))
attempt(lambda: keyturn.gate("order")(lambda: (yield)))
attempt(lambda: Keyturn("http://127.0.0.1"))
attempt(lambda: Keyturn(token="wrong").request("order", {}))
del os.environ["KEYTURN_CA"]
attempt(lambda: Keyturn().request("order", {}))`);
  const causes = [/at least 1/, /A set cannot/, /Out of range/, /unlisted/, /\*args/, /generator/, /KEYTURN_URL/];
  assert.match(printed, new RegExp([...causes, /Refused/, /not trusted/].map(({ source }) => source).join("[^]*")));
  assert.deepEqual(await demo.requests("mistake"), []);
});
