// The official server, speaking 2026-07-28 only.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

let total = 0;
const answer = () => ({ content: [{ type: "text", text: `Total ${total}.` }] });

function counter() {
  const server = new McpServer({ name: "counter", version: "1.0.0" });
  server.registerTool("total", { inputSchema: z.object({}) }, answer);
  server.registerTool("add", { inputSchema: z.object({ amount: z.number().int() }) }, ({ amount }) => {
    total += amount;
    return answer();
  });
  return server;
}

serveStdio(counter, { legacy: "reject" });
