// Stands in for an agent: it reads one file and asks to write another. Nothing in it is particular to Keyturn but
// keyturn_reason, which a model finds in the tool's schema.
// Usage: node mcp-agent.mjs COMMAND...
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const [command, ...args] = process.argv.slice(2);
const client = new Client({ name: "example-agent", version: "1.0.0" });
await client.connect(new StdioClientTransport({ command, args, env: process.env }));

const order = await client.callTool({ name: "read_text_file", arguments: { path: "order.txt" } });
const written = await client.callTool({
  name: "write_file",
  arguments: {
    path: "reply.txt",
    content: `Confirmed: ${order.content[0].text}`,
    keyturn_reason: "The order needs a confirmation.",
  },
});
console.log(written.content.map((block) => block.text).join("\n"));
await client.close();
