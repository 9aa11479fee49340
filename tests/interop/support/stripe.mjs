// Stripe as the tests meet it: the mock, or a sandbox account, behind a relay that adds the faults which the mock lacks.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import mock from "stripe-stateful-mock";

const sandboxKey = process.env.KEYTURN_TEST_STRIPE_KEY;
if (sandboxKey && !sandboxKey.includes("_test_")) throw new Error("KEYTURN_TEST_STRIPE_KEY takes a sandbox key only.");
export const key = sandboxKey || "sk_test_keyturn";

async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

const upstream = sandboxKey ? "https://api.stripe.com" : await listen(mock.createExpressApp());

async function ask(path, body, headers = {}) {
  const answer = await fetch(upstream + path, {
    method: body ? "POST" : "GET",
    body: body || undefined,
    headers: { authorization: `Bearer ${key}`, "content-type": "application/x-www-form-urlencoded", ...headers },
  });
  return { status: answer.status, json: await answer.json() };
}

export const stripe = async (path, form) => (await ask(path, form && String(new URLSearchParams(form)))).json;

/** `relay.meddle(call, pass)` gives the answer, `{status, json, headers?}`, or nothing to drop the connection. */
export const relay = { calls: [], meddle: (_, pass) => pass() };
relay.url = await listen(async (request, response) => {
  const call = { method: request.method, path: request.url, headers: request.headers, body: await text(request) };
  relay.calls.push(call);
  const passed = ["authorization", "idempotency-key", "stripe-version"].filter((name) => call.headers[name]);
  const headers = Object.fromEntries(passed.map((name) => [name, call.headers[name]]));
  const answer = await relay.meddle(call, () => ask(call.path, call.body, headers));
  answer ? response.writeHead(answer.status, answer.headers).end(JSON.stringify(answer.json)) : response.destroy();
});
