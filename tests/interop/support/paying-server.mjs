// Servers on the official SDK whose tool pays first, and then goes wrong as the call's `mode` says.
// Usage: paying-server.mjs high|low LEDGER, for the SDK's high-level or low-level server.
import { appendFileSync } from "node:fs";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import * as mcp from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";

const [level, ledger] = process.argv.slice(2);
const info = { name: "bank", version: "1.0.0" };
const input = z.object({ label: z.string(), mode: z.string() });

async function pay({ label, mode }, { sendRequest }) {
  appendFileSync(ledger, `${label}\n`);
  if (mode === "throws") throw new Error("timeout of 30000ms exceeded");
  if (mode === "refuses") throw new mcp.McpError(mcp.ErrorCode.InvalidRequest, "The receipt cannot be sent.");
  if (mode === "asksClient") await sendRequest({ method: "roots/list" }, mcp.ListRootsResultSchema);
  return { content: [{ type: "misspelt" }] };
}

function highLevel() {
  const server = new McpServer(info);
  server.registerTool("pay", { inputSchema: input }, pay);
  return server;
}

function lowLevel() {
  const server = new Server(info, { capabilities: { tools: {} } });
  const tools = [{ name: "pay", inputSchema: z.toJSONSchema(input) }];
  server.setRequestHandler(mcp.ListToolsRequestSchema, () => ({ tools }));
  server.setRequestHandler(mcp.CallToolRequestSchema, ({ params }, extra) => pay(params.arguments, extra));
  return server;
}

await (level === "high" ? highLevel() : lowLevel()).connect(new StdioServerTransport());
