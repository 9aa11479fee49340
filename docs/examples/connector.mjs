// A connector for seats.set: Keyturn calls it to preview, execute and verify. Two maps stand in for your system.
// Usage: CONNECTOR_TOKEN=... node connector.mjs PORT
import { hash, timingSafeEqual } from "node:crypto";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** @typedef {{ tool: string, params: { account: string, seats: number }, idempotency_key?: string, approved?: any }} Body */

const seatsByAccount = new Map([["acme", 10]]);
/** @type {Map<string, string>} The account that each idempotency key has changed. */
const changes = new Map();

/** @type {Record<string, (body: Body, idempotencyKey: string) => [status: number, answer: object]>} */
const routes = {
  "/preview": ({ params: { account, seats } }) => {
    if (!seatsByAccount.has(account)) return [200, { status: "failed", detail: "There is no such account." }];
    const record = { system: "seats", id: account, before: { seats: seatsByAccount.get(account) }, after: { seats } };
    return [200, { status: "passed", diff: { records: [record] } }];
  },
  "/execute": ({ params: { account, seats }, approved }, idempotencyKey) => {
    // A 4xx promises that nothing happened. When unsure, answer 5xx.
    if (!seatsByAccount.has(account)) return [404, { detail: "There is no such account." }];
    if (changes.has(idempotencyKey)) return [200, { reference: idempotencyKey }];
    // 412: the record is no longer the one that people saw, so they are asked again.
    if (approved.diff.records[0].before.seats !== seatsByAccount.get(account)) return [412, {}];
    seatsByAccount.set(account, seats);
    changes.set(idempotencyKey, account);
    return [200, { reference: idempotencyKey }];
  },
  // A second read of the system itself, not a memory of having answered 200.
  "/verify": ({ params: { seats }, idempotency_key }) => {
    const account = changes.get(idempotency_key);
    return [200, { state: seatsByAccount.get(account) === seats ? "applied" : "absent" }];
  },
};

if (!process.env.CONNECTOR_TOKEN) throw new Error("Set CONNECTOR_TOKEN.");
const expected = hash("sha256", `Bearer ${process.env.CONNECTOR_TOKEN}`, "buffer");

/**
 * @param {import("node:http").IncomingMessage} request
 * @returns {Promise<[status: number, answer: object]>}
 */
async function answer(request) {
  if (!timingSafeEqual(hash("sha256", request.headers.authorization ?? "", "buffer"), expected)) {
    return [401, { detail: "The token is wrong." }];
  }
  const body = await json(request);
  if (!Object.hasOwn(routes, request.url) || body.tool !== "seats.set") return [404, { detail: "No such tool." }];
  return routes[request.url](body, request.headers["idempotency-key"]);
}

const server = createServer(async (request, response) => {
  const [status, body] = await answer(request).catch((error) => [500, { detail: error.message }]);
  response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
});
server.listen(Number(process.argv[2]), "127.0.0.1", () => console.log(`Listening on port ${server.address().port}.`));
