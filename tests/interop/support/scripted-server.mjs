// An MCP server that misbehaves as each call's `mode` says, and logs what reaches it.
// Files in its folder steer it: `changed` alters a schema, `broken` keeps it from starting, `listless` fails
// the list of tools, `release` ends a slow call, `task-only` makes each tool demand a task, and `pages.json` holds the
// tools' names and the next cursor for each cursor.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const has = (name) => existsSync(join(process.argv[2], name));
const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const text = (words) => ({ content: [{ type: "text", text: words }] });
if (has("broken")) process.exit(9);
console.log("A banner, which is not MCP.");

function tool(name, annotations) {
  const properties = { label: { type: "string" }, mode: { type: "string" }, value: {} };
  if (has("changed")) properties.force = { type: "boolean" };
  const execution = has("task-only") ? { taskSupport: "required" } : undefined;
  return { name, annotations, execution, inputSchema: { type: "object", properties, required: ["label"] } };
}

function sendPage(request) {
  const page = JSON.parse(readFileSync(join(process.argv[2], "pages.json")))[request.params.cursor ?? "first"];
  if (page) send({ id: request.id, result: { tools: page.names.map((name) => tool(name)), nextCursor: page.next } });
  else modes.badParams(request);
}

const modes = {
  plain: ({ id, params }) => send({ id, result: { ...text(`Did ${params.arguments.label}.`), structuredContent: {} } }),
  slow: async (call) => {
    while (!has(`release-${call.params.arguments.label}`)) await sleep(10);
    modes.plain(call);
  },
  crash: () => process.kill(process.pid, "SIGKILL"),
  exit: () => process.exit(3),
  hang: () => {},
  garbage: () => console.log("<html>502</html>"),
  misshapen: ({ id }) => send({ id, result: { content: 7 } }),
  empty: ({ id }) => send({ id }),
  endless: () => process.stdout.write("x".repeat(33 * 1024 * 1024)),
  toolError: ({ id }) => send({ id, result: { ...text("The disk is full."), isError: true } }),
  badParams: ({ id }) => send({ id, error: { code: -32602, message: "No such label." } }),
  internalError: ({ id }) => send({ id, error: { code: -32603, message: "Something threw." } }),
  environment: ({ id }) => send({ id, result: text(Object.keys(process.env).join(" ")) }),
  exact: ({ id, params }) => console.log(`{"result":${params.arguments.value},"id":${id},"jsonrpc":"2.0"}`),
  announce: (call) => {
    send({ method: "notifications/tools/list_changed" });
    send({
      method: "notifications/progress",
      params: { progressToken: call.params._meta?.progressToken, progress: 1 },
    });
    send({ id: "s1", method: "roots/list" });
    modes.plain(call);
  },
};

const results = {
  initialize: () => ({
    protocolVersion: "2025-11-25",
    capabilities: { tools: {}, resources: { subscribe: true } },
    serverInfo: { name: "scripted", version: "1" },
    instructions: "Label everything.",
  }),
  "tools/list": ({ cursor }) =>
    cursor
      ? { tools: [tool("act", { readOnlyHint: true }), tool("other")] }
      : { tools: [tool("look", { destructiveHint: true })], nextCursor: "more" },
  "resources/read": ({ uri }) => ({ contents: [{ uri, text: "The handbook says so." }] }),
};

for await (const line of createInterface({ input: process.stdin })) {
  appendFileSync(join(process.argv[2], "received.jsonl"), `${line}\n`);
  const message = JSON.parse(line);
  if (message.method === "tools/call") modes[message.params.arguments.mode ?? "plain"](message);
  else if (message.method === "tools/list" && has("listless")) modes.internalError(message);
  else if (message.method === "tools/list" && has("pages.json")) sendPage(message);
  else if (message.method in results) send({ id: message.id, result: results[message.method](message.params) });
}
process.exit();
