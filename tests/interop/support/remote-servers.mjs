// A till behind Streamable HTTP, made with both generations of the official SDK.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { InMemoryEventStore } from "@modelcontextprotocol/sdk/examples/shared/inMemoryEventStore.js";
import { McpServer as OlderServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { McpServer, createMcpHandler } from "@modelcontextprotocol/server";
import { z } from "zod";

export const token = "made-up-mcp-token";

function withTools(server, till, schemaOf) {
  const answer = (value) => ({ content: [{ type: "text", text: JSON.stringify(value, null, 1) }] });
  server.registerTool("get_order", { inputSchema: schemaOf({ id: z.string() }) }, ({ id }) =>
    answer({
      id,
      total: 50,
      refunded: till.refunds.filter((refund) => refund.id === id).reduce((sum, { amount }) => sum + amount, 0),
    }),
  );
  const shape = { id: z.string().meta({ "x-mcp-header": "Order" }), amount: z.number() };
  server.registerTool("refund", { inputSchema: schemaOf(shape) }, async (refund, extra) => {
    till.refunds.push(refund);
    await till.duringRefund?.(extra);
    return answer("Refunded.");
  });
  return server;
}

function withSessions(till, options) {
  return async (request, response, body) => {
    const id = request.headers["mcp-session-id"];
    let transport = till.sessions.get(id);
    if (id && !transport) return response.writeHead(till.statusForLostSession ?? 404).end();
    if (!transport) {
      transport = new StreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: (made) => till.sessions.set(made, transport),
        onsessionclosed: (closed) => till.sessions.delete(closed),
        ...options,
      });
      till.server = withTools(new OlderServer({ name: "till", version: "1" }), till, (shape) => shape);
      await till.server.connect(transport);
    }
    await transport.handleRequest(request, response, body ? JSON.parse(body) : undefined);
  };
}

function stateless(till) {
  const create = () => withTools(new McpServer({ name: "till", version: "1" }), till, z.object);
  const handler = createMcpHandler(create, { legacy: "reject" });
  return async ({ method, headers }, response, body) => {
    const answer = await handler.fetch(new Request(till.url, { method, headers, body: body || undefined }));
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    if (answer.body) Readable.fromWeb(answer.body).pipe(response);
    else response.end();
  };
}

export const kinds = {
  "2025-11-25 with events": (till) => withSessions(till, { eventStore: new InMemoryEventStore(), retryInterval: 50 }),
  "2025-11-25 with JSON": (till) => withSessions(till, { enableJsonResponse: true }),
  "2026-07-28": stateless,
};

/** A test may set `intercept(body, response)`, which answers in the server's place by returning something. */
export async function startTill(kind) {
  const till = { refunds: [], sessions: new Map(), bodies: [] };
  const handle = kinds[kind](till);
  const server = createServer(async (request, response) => {
    const body = await text(request);
    till.bodies.push(body);
    if (request.headers.authorization !== `Bearer ${token}` || request.headers["x-shop"] !== "main")
      response.writeHead(401).end();
    else if (!till.intercept?.(body, response)) await handle(request, response, body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  server.on("connection", (socket) => socket.unref());
  return Object.assign(till, { url: `http://127.0.0.1:${server.address().port}/mcp` });
}
