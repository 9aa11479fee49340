// Runs the shell blocks of docs/integration.md in an empty folder, and looks for the output that the page shows.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { binDir, checkout, freePort, nodeModules, scratchFolder } from "./support/demo.mjs";
import { builtLibrary, python } from "./support/sdk.mjs";

const guide = readFileSync(join(checkout, "docs/integration.md"), "utf8");
const blocks = (language) =>
  [...guide.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map((match) => match[1]);

test("the guide works as it is written", { timeout: 600_000 }, async (t) => {
  // These differ: the build's folder, free ports, and the pinned or installed packages in place of a download.
  const npm = `npm() {
    shift 3
    mkdir -p node_modules
    ln -sfn "$PINNED/.bin" node_modules/.bin
    for name; do
      case $name in git+*) cp -r "$LIBRARY" node_modules/keyturn && continue ;; esac
      test -d "$PINNED/$name"
      mkdir -p "node_modules/$(dirname "$name")"
      ln -s "$PINNED/$name" "node_modules/$name"
    done
  }`;
  const python3 = `python3() { PIP_NO_INDEX=1 PIP_NO_BUILD_ISOLATION=0 ${python} "$@"; }`;
  const script = ["set -eu", npm, python3, ...blocks("sh")]
    .join("\n")
    .replace("$KEYTURN/build/bin", binDir)
    .replaceAll("8443", await freePort())
    .replaceAll("8787", await freePort());
  const DATABASE_URL = `postgresql://keyturn@/postgres?host=${process.env.KEYTURN_TEST_POSTGRES}`;
  const env = { PATH: process.env.PATH, KEYTURN: checkout, PINNED: nodeModules, LIBRARY: builtLibrary(), DATABASE_URL };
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
