// MCP servers to put behind the gateway, and clients to put in front of it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { checkout, cliPath, eventually, killAtExit, nodeModules, scratchFolder } from "./demo.mjs";

export const fileServer = (folder) => [
  process.execPath,
  join(nodeModules, "@modelcontextprotocol/server-filesystem/dist/index.js"),
  folder,
];

export const supportScript = (name) => join(checkout, "tests/interop/support", name);

/** scripted-server.mjs, and the messages that have reached it. */
export function scriptedServer() {
  const folder = scratchFolder();
  const log = join(folder, "received.jsonl");
  const received = () =>
    existsSync(log)
      ? readFileSync(log, "utf8")
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line))
      : [];
  return {
    folder,
    command: [process.execPath, supportScript("scripted-server.mjs"), folder],
    received,
    receivedText: () => readFileSync(log, "utf8"),
    calls: (label) => received().filter(({ params }) => params?.arguments?.label === label),
  };
}

/** The draft as a person would finish it: one approval for each tool, but for `changes`, TOML values by tool. */
export function policyFor(command, changes = {}) {
  const draft = execFileSync(cliPath, ["mcp-policy", "--", ...command], { encoding: "utf8", stdio: "pipe" });
  const [heading, ...tables] = draft.split(/^(?=\[\[tools\]\])/m);
  const finished = tables.map((table) => {
    const keys = { reversible: "true", recall_window: '"0s"', ...changes[table.match(/^name = "(.*)"/m)[1]] };
    return Object.entries(keys).reduce(
      (text, [key, value]) =>
        text.replace(new RegExp(`^${key} = .*\n`, "m"), "").replace(/^schema =/m, `${key} = ${value}\nschema =`),
      table,
    );
  });
  return heading + finished.join("");
}

export const asRead = { class: '"read"', tier: '"auto"' };

export const gatewayFor = (demo, command, options = []) => ({
  command: cliPath,
  args: ["mcp", ...options, "--", ...command],
  env: demo.env,
  stderr: "ignore",
});

export const textOf = (result) => result.content.map((block) => block.text).join("\n");

export const stateless = (capabilities = {}) => ({
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": capabilities,
});

/** Speaks JSON-RPC by hand, for what the official clients would not send or would hide. */
export class Wire {
  lines = [];
  lastId = 0;
  #waiting = new Map();

  constructor({ command, args, env }) {
    this.process = killAtExit(spawn(command, args, { env, stdio: ["pipe", "pipe", "ignore"] }));
    this.exited = once(this.process, "exit");
    createInterface({ input: this.process.stdout }).on("line", (line) => {
      this.lines.push(line);
      const message = JSON.parse(line);
      this.#waiting.get(message.id)?.(message);
    });
  }

  /** Closed when the test ends. */
  static async open(test, gateway) {
    const wire = new Wire(gateway);
    test?.after(() => wire.close());
    const clientInfo = { name: "wire", version: "1" };
    await wire.request("initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo });
    wire.notify("notifications/initialized");
    return wire;
  }

  /** `params` is JSON text, or a value. */
  request(method, params = {}) {
    const id = ++this.lastId;
    const text = typeof params === "string" ? params : JSON.stringify(params);
    this.process.stdin.write(`{"jsonrpc":"2.0","id":${id},"method":"${method}","params":${text}}\n`);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  notify(method, params = {}) {
    this.process.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", method, params })}\n`);
  }

  async call(name, args) {
    return (await this.request("tools/call", { name, arguments: args })).result;
  }

  /** A call of the scripted server's gated tool. */
  act(label, more = {}) {
    return this.call("act", { label, keyturn_reason: "The test needs it.", ...more });
  }

  message(matches) {
    return eventually(() => this.lines.map((line) => JSON.parse(line)).find(matches));
  }

  async close() {
    this.process.stdin.end();
    return (await this.exited)[0];
  }
}
