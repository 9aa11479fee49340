// A JSON service on loopback, for the REST connector.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/**
 * `answer` gives `[status, body, headers]`, or "drop" to close the connection. A body that is text is sent as it is.
 * A test may set `meddle(call, pass)` to stand before it.
 */
export async function startService(answer) {
  const service = { calls: [], meddle: (_, pass) => pass() };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const { pathname, searchParams } = new URL(request.url, service.url);
    const { method, url, headers } = request;
    const call = { method, url, headers, path: pathname, query: searchParams, body };
    service.calls.push(call);
    const reply = await service.meddle(call, () => answer(call));
    if (reply === "drop") return response.destroy();
    const [status, content, more] = reply;
    response.writeHead(status, { "Content-Type": "application/json", ...more });
    response.end(typeof content === "string" ? content : JSON.stringify(content));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  server.on("connection", (socket) => socket.unref());
  service.url = `http://127.0.0.1:${server.address().port}`;
  service.sends = () => service.calls.filter(({ method }) => method !== "GET");
  /** Only for what is no GET. */
  service.onSend = (meddle) => (service.meddle = (call, pass) => (call.method === "GET" ? pass() : meddle(pass, call)));
  service.reset = () => Object.assign(service, { calls: [], meddle: (_, pass) => pass() });
  return service;
}

export function proposalFor(demo, tool, params, items) {
  const proposal = JSON.parse(demo.cli(["example", tool]));
  proposal.action.params = Object.entries(params).map(([name, value]) => ({ name, value }));
  const now = new Date().toISOString();
  if (items) proposal.evidence.items = items.map((item) => ({ source_type: "ticket", retrieved_at: now, ...item }));
  return proposal;
}
