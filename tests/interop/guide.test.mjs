// Runs the shell blocks of docs/integration.md in an empty folder, and looks for the output that the page shows.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { binDir, checkout, freePort, nodeModules, scratchFolder } from "./support/demo.mjs";

const guide = readFileSync(join(checkout, "docs/integration.md"), "utf8");
const blocks = (language) =>
  [...guide.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map((match) => match[1]);

test("the guide works as it is written", { timeout: 600_000 }, async (t) => {
  // Three things differ: the build's folder, free ports, and the pinned packages in place of a download.
  const npm = `npm() { shift 3; for name; do test -d "$PINNED/$name"; done; ln -s "$PINNED" node_modules; }`;
  const script = ["set -eu", npm, ...blocks("sh")]
    .join("\n")
    .replace("$KEYTURN/build/bin", binDir)
    .replaceAll("8443", await freePort())
    .replaceAll("8787", await freePort());
  const env = { PATH: process.env.PATH, KEYTURN: checkout, PINNED: nodeModules };
  const shell = spawn("bash", ["-c", script], { cwd: scratchFolder(), env, detached: true, stdio: "pipe" });
  let output = "";
  for (const stream of [shell.stdout, shell.stderr]) stream.setEncoding("utf8").on("data", (text) => (output += text));
  // A script that stops early leaves its server behind, in the shell's process group.
  t.after(() => shell.exitCode === 0 || process.kill(-shell.pid, "SIGKILL"));
  const closed = once(shell, "close");
  assert.equal((await once(shell, "exit"))[0], 0, output);
  await closed;

  const shown = blocks("text").flatMap((block) => block.trim().split("\n"));
  assert.ok(shown.length > 0);
  let from = 0;
  for (const piece of shown.flatMap((line) => line.split("…"))) {
    from = output.indexOf(piece, from);
    assert.ok(from >= 0, `"${piece}" is missing from:\n${output}`);
  }
});
