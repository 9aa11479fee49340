// Each library installs from a built package and from a git URL, and its types reach the user's program.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nodeModules, scratchFolder } from "./support/demo.mjs";
import { copyOfLibraries, python } from "./support/sdk.mjs";

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

const repository = copyOfLibraries();
run(repository, "git", "init");
run(repository, "git", "add", ".");
run(repository, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "The libraries");

const pip = (cwd, verb, ...args) => run(cwd, python, "-m", "pip", verb, "--no-index", "--no-build-isolation", ...args);

function builtWheel() {
  const folder = scratchFolder();
  pip(folder, "wheel", join(repository, "src/sdk/python"));
  return join(folder, readdirSync(folder)[0]);
}

function packedTarball() {
  const folder = copyOfLibraries();
  symlinkSync(nodeModules, join(folder, "node_modules"));
  return join(folder, run(folder, "npm", "pack", "--silent").trim());
}

for (const [from, source] of [
  ["a wheel", builtWheel],
  ["a git URL", () => `git+file://${repository}#subdirectory=src/sdk/python`],
]) {
  test(`Python installs from ${from}, and needs no other package`, () => {
    const folder = scratchFolder();
    pip(folder, "install", "--target", ".", source());
    assert.equal(run(folder, python, "-S", "-c", "import keyturn; print(keyturn.Keyturn.__name__)"), "Keyturn\n");
    assert.ok(existsSync(join(folder, "keyturn/py.typed")));
  });
}

function installed(source) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  run(folder, "npm", "install", "--prefer-offline", "--no-audit", source);
  return folder;
}

for (const [from, source] of [
  ["a tarball", packedTarball],
  ["a git URL", () => `git+file://${repository}`],
]) {
  test(`TypeScript installs from ${from}, and needs no other package`, () => {
    const folder = installed(source());
    const program = 'console.log((await import("keyturn")).Keyturn.name)';
    assert.equal(run(folder, process.execPath, "--input-type=module", "-e", program), "Keyturn\n");
    assert.deepEqual(
      readdirSync(join(folder, "node_modules")).filter((name) => !/^[.@]/.test(name)),
      ["keyturn"],
    );
  });
}

test("a user's TypeScript gets each tool's own types", () => {
  const folder = installed(packedTarball());
  const holder = join(folder, "node_modules");
  for (const name of ["@langchain", "@openai", "@types", "ai", "langchain", "zod"]) {
    symlinkSync(join(nodeModules, name), join(holder, name));
  }
  // Each expected error fails the check if a type has become `any`.
  const program = `
    import { Agent } from "@openai/agents";
    import type { ToolSet } from "ai";
    import { Keyturn } from "keyturn";
    import * as ai from "keyturn/ai";
    import * as langchain from "keyturn/langchain";
    import * as openai from "keyturn/openai-agents";
    import { createAgent } from "langchain";
    import { z } from "zod";
    const keyturn = new Keyturn();
    const schema = z.object({ amount: z.number() });
    const send = keyturn.gate("send", ({ amount }: { amount: number }) => amount.toFixed());
    const sent: string = await send({ amount: 1 }, { reason: "Late." });
    // @ts-expect-error
    await send({ amount: sent });
    // @ts-expect-error
    const first = langchain.gatedTool((input) => input.amount.length, { name: "send", schema }, { keyturn });
    createAgent({ model: "any", tools: [first] });
    const second = openai.gatedTool({ name: "send", description: "", parameters: schema,
      // @ts-expect-error
      execute: (input) => input.amount.length }, { keyturn, explain: ({ amount }) => ({ reason: amount.toFixed() }) });
    new Agent({ name: "Support", tools: [second] });
    export const tools: ToolSet = { send: ai.gatedTool({ inputSchema: schema,
      // @ts-expect-error
      execute: (input) => input.amount.length }, { keyturn, tool: "send" }) };`;
  writeFileSync(join(folder, "agent.ts"), program);
  const options = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node", "agent.ts"];
  const { stdout, status } = spawnSync(join(nodeModules, ".bin/tsc"), options, { cwd: folder, encoding: "utf8" });
  assert.deepEqual([stdout, status], ["", 0]);
});
