// The official clients, through the gateway, to official servers.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Client as StatelessClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as StatelessTransport } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { Demo, scratchFolder } from "./support/demo.mjs";
import { asRead, fileServer, gatewayFor, policyFor, supportScript, textOf } from "./support/mcp.mjs";

const files = scratchFolder();
const counter = [process.execPath, supportScript("stateless-server.mjs")];
const counterTools = policyFor(counter, { total: asRead }).replace(/^[^]*?(?=\[\[tools\]\])/, "");
const fileTools = policyFor(fileServer(files), { read_text_file: asRead, move_file: { tier: '"refuse"' } });
const demo = await Demo.start(fileTools + counterTools);
after(() => demo.stop());

const info = { name: "test", version: "1.0.0" };
const clients = {
  "2025-11-25": () => [new Client(info), StdioClientTransport],
  "2026-07-28": () => [
    new StatelessClient(info, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    StatelessTransport,
  ],
};

for (const [revision, create] of Object.entries(clients)) {
  async function connect(t, command) {
    const [client, Transport] = create();
    t.after(() => client.close());
    await client.connect(new Transport(gatewayFor(demo, command)));
    return client;
  }

  test(`${revision} in front of the file server`, async (t) => {
    const client = await connect(t, fileServer(files));
    const write = (path, options) => {
      const call = { name: "write_file", arguments: { path, content: "Pay 480.", keyturn_reason: "It was ordered." } };
      return client instanceof Client ? client.callTool(call, undefined, options) : client.callTool(call, options);
    };

    await t.test("only gated tools gain arguments, and a refused one is not listed", async () => {
      const tools = Object.fromEntries((await client.listTools()).tools.map((tool) => [tool.name, tool]));
      assert.deepEqual(tools.read_text_file.inputSchema.required, ["path"]);
      assert.deepEqual(tools.write_file.inputSchema.required, ["path", "content", "keyturn_reason"]);
      assert.ok(tools.write_file.inputSchema.properties.keyturn_evidence);
      assert.ok(tools.write_file.inputSchema.properties.keyturn_missing);
      assert.equal(tools.move_file, undefined);
      assert.equal(tools.list_directory.annotations.readOnlyHint, true);
      assert.ok(tools.list_directory.inputSchema.required.includes("keyturn_reason"));
    });

    await t.test("a read becomes evidence, and the write runs once approved", async () => {
      writeFileSync(join(files, "order.txt"), "\uFEFFZoë ordered 12 chairs.");
      const before = Date.now();
      const read = await client.callTool({ name: "read_text_file", arguments: { path: "order.txt" } });
      assert.equal(textOf(read), "\uFEFFZoë ordered 12 chairs.");
      await client.callTool({ name: "read_text_file", arguments: { path: "absent.txt" } });
      const afterwards = Date.now();

      const path = join(files, `approved-${revision}`);
      const writing = write(path);
      const request = await demo.pending(path);
      assert.deepEqual(request.binding.params, { path, content: "Pay 480." });
      assert.equal(request.card.reason.summary, "It was ordered.");
      const [seen, ...others] = request.card.evidence.items;
      assert.deepEqual([seen.source_type, seen.seen_by_gateway, others], ["read_text_file", true, []]);
      assert.match(seen.excerpt, /order\.txt[^]*Zoë ordered 12 chairs/);
      assert.ok(before <= Date.parse(seen.retrieved_at) && Date.parse(seen.retrieved_at) <= afterwards);
      assert.ok(!existsSync(path));

      await demo.decide("ops", request, "approve");
      const result = await writing;
      assert.match(result.structuredContent.content, /Successfully wrote/);
      assert.equal(readFileSync(path, "utf8"), "Pay 480.");
      assert.equal((await demo.reload(request)).state, "reported");
    });

    await t.test("a reviewer's edit is what runs, and the model is told", async () => {
      const path = join(files, `edited-${revision}`);
      const writing = write(path);
      const request = await demo.pending(path);
      await demo.edit("ops", request, { content: "Pay 48." });
      await demo.decide("ops", request, "approve");
      const result = await writing;
      assert.equal(readFileSync(path, "utf8"), "Pay 48.");
      assert.match(textOf(result), /ops changed content to "Pay 48\."/);
      assert.equal(result.structuredContent, undefined);
      assert.ok(!result.isError);
    });

    await t.test("a cancelled call is withdrawn, and can no longer be approved", async () => {
      const path = join(files, `cancelled-${revision}`);
      const abort = new AbortController();
      const writing = write(path, { signal: abort.signal });
      const request = await demo.pending(path);
      abort.abort();
      await assert.rejects(writing);
      await demo.reaches(request, "withdrawn");
      await assert.rejects(demo.decide("ops", request, "approve"), { code: "wrong_state" });
      assert.ok(!existsSync(path));
    });
  });

  test(`${revision} in front of a server that has no handshake`, async (t) => {
    const client = await connect(t, counter);
    const amount = Number(revision.slice(0, 4));
    const adding = client.callTool({ name: "add", arguments: { amount, keyturn_reason: "To count." } });
    const request = await demo.pending(`"amount":${amount}`);
    assert.deepEqual(request.card.risk.systems_touched, ["counter"]);
    assert.equal(textOf(await client.callTool({ name: "total", arguments: {} })), "Total 0.");
    await demo.decide("ops", request, "approve");
    assert.equal((await adding).content[0].text, `Total ${amount}.`);
  });
}
