// Tasks in both revisions, with the official clients.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Client as StatelessClient } from "@modelcontextprotocol/client";
import { TasksClientExtension } from "@modelcontextprotocol/client/ext/tasks";
import { StdioClientTransport as StatelessTransport } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { Demo, eventually } from "./support/demo.mjs";
import { Wire, asRead, gatewayFor, policyFor, scriptedServer, stateless, textOf } from "./support/mcp.mjs";

const upstream = scriptedServer();
const demo = await Demo.start(policyFor(upstream.command, { look: asRead }));
after(() => demo.stop());

const info = { name: "test", version: "1.0.0" };
const gateway = gatewayFor(demo, upstream.command);
const act = (label) => ({ name: "act", arguments: { label, keyturn_reason: "The test needs it." } });

async function handshakeClient(t) {
  const client = new Client(info);
  t.after(() => client.close());
  await client.connect(new StdioClientTransport(gateway));
  // The client asks for a task only where the list says that the tool takes one.
  await client.listTools();
  const { tasks } = client.experimental;
  return {
    close: () => client.close(),
    start: async (call) => (await tasks.callToolStream(call).next()).value.task,
    get: (id) => tasks.getTask(id),
    cancel: (id) => tasks.cancelTask(id),
    result: (id) => tasks.getTaskResult(id, CallToolResultSchema),
    afterToolError: "failed",
  };
}

async function statelessClient(t) {
  const tasks = new TasksClientExtension();
  const client = new StatelessClient(info, { versionNegotiation: { mode: "auto" }, extensions: [tasks] });
  t.after(() => client.close());
  await client.connect(new StatelessTransport(gateway));
  return {
    close: () => client.close(),
    start: async (call) => (await tasks.callTool(call)).task,
    get: (id) => tasks.get(id),
    cancel: (id) => tasks.cancel(id),
    result: (id) => eventually(async () => (await tasks.get(id)).result),
    afterToolError: "completed",
  };
}

for (const [revision, connect] of [
  ["2025-11-25", handshakeClient],
  ["2026-07-28", statelessClient],
]) {
  test(`tasks of ${revision}`, async (t) => {
    const client = await connect(t);
    async function start(name) {
      const label = `${name} ${revision}`;
      const task = await client.start(act(label));
      return { label, task, id: task.taskId, request: await demo.pending(label) };
    }

    await t.test("a gated call is a task that runs when approved, with no second call", async () => {
      const { label, task, id, request } = await start("approved");
      assert.equal(task.status, "working");
      assert.match(task.statusMessage, new RegExp(`${request.id}.*waits for approval`));
      await demo.decide("ops", request, "approve");
      await demo.reaches(request, "reported");
      assert.equal((await client.result(id)).content[0].text, `Did ${label}.`);
      assert.equal((await client.get(id)).status, "completed");
      assert.equal(upstream.calls(label).length, 1);
    });

    await t.test("a rejection ends it with the note", async () => {
      const { id, request } = await start("rejected");
      const result = client.result(id);
      await demo.decide("ops", request, "reject", { note: "Not today." });
      assert.equal((await result).isError, true);
      assert.match(textOf(await result), /Not today/);
      assert.equal((await client.get(id)).status, client.afterToolError);
    });

    await t.test("cancelling it withdraws the request", async () => {
      const { id, request } = await start("cancelled");
      await client.cancel(id);
      assert.equal((await client.get(id)).status, "cancelled");
      await demo.reaches(request, "withdrawn");
    });

    await t.test("an unknown task is an error", async () => {
      for (const id of ["nothing", "req_0000.1111"]) await assert.rejects(client.get(id), { code: -32602 });
    });

    await t.test("it outlives the gateway, and runs only when asked for again", async () => {
      const { label, id, request } = await start("resumed");
      await client.close();
      await demo.decide("ops", request, "approve");
      const next = await connect(t);
      assert.deepEqual(upstream.calls(label), []);
      assert.equal((await next.result(id)).content[0].text, `Did ${label}.`);
    });
  });
}

test("each revision's rules on who gets a task", async (t) => {
  const wire = await Wire.open(t, gateway);
  const { task } = (await wire.request("tools/call", { name: "act", arguments: {}, task: {} })).result;
  assert.equal(task.status, "working");
  const { result } = await wire.request("tasks/result", { taskId: task.taskId });
  assert.match(textOf(result), /"keyturn_reason" is required/);
  assert.deepEqual(result._meta, { "io.modelcontextprotocol/related-task": { taskId: task.taskId } });
  assert.equal((await wire.request("tasks/cancel", { taskId: task.taskId })).error.code, -32602);
  assert.equal((await wire.request("tasks/get", { taskId: task.taskId, _meta: stateless() })).error.code, -32021);

  const _meta = stateless({ extensions: { "io.modelcontextprotocol/tasks": {} } });
  const read = await wire.request("tools/call", { name: "look", arguments: { label: "x" }, _meta });
  assert.deepEqual([read.result.resultType, textOf(read.result)], ["complete", "Did x."]);
});
