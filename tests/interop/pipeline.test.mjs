// docs/examples/tofu-gate.sh with the real OpenTofu. Its built-in resource needs no provider and no network.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Demo, binDir, checkout, examples, scratchFolder } from "./support/demo.mjs";

const PATH = [binDir, process.env.PATH, join(checkout, "build/tools/opentofu/bin")].join(":");
if (spawnSync("tofu", ["version"], { env: { PATH } }).error) {
  console.log("Skipped: there is no tofu. packaging/quickstart test installs it where there is micromamba.");
  process.exit(process.env.KEYTURN_REQUIRE_INTEROP ? 1 : 77);
}

const demo = await Demo.start(
  readFileSync(join(examples, "tofu.toml"), "utf8").replace("grant_l", 'recall_window = "0s"\ngrant_l'),
);
after(() => demo.stop());
const cwd = scratchFolder();
const run = (command, ...args) =>
  spawnSync(command, args, { cwd, env: { ...demo.env, PATH, HOME: cwd }, encoding: "utf8" });
const gate = (...args) => run(join(examples, "tofu-gate.sh"), ...args);
const resources = () => run("tofu", "state", "list").stdout.split("\n").filter(Boolean);

function plan(file, configuration) {
  writeFileSync(join(cwd, "main.tf"), configuration);
  const { status, stderr } = run("tofu", "plan", "-out", file);
  assert.equal(status, 0, stderr);
}

function propose(file) {
  const { stdout, stderr } = gate("propose", "shop", file, "The shop needs it.");
  assert.match(stdout, /^req_\w+\n$/, stderr);
  return demo.reload({ id: stdout.trim() });
}

const database = (zone, password) => `
variable "password" {
  sensitive = true
  default   = "${password}"
}
resource "terraform_data" "database" {
  input            = { password = var.password, size = 5 }
  triggers_replace = "${zone}"
}
resource "terraform_data" "app" {
  input = nonsensitive("postgres://app:\${var.password}@db")
}
output "password" {
  value     = var.password
  sensitive = true
}
`;
const bucket = 'resource "terraform_data" "bucket" {}\n';

test("one person approves a plan that only creates, and only that file is applied, once", async () => {
  plan("other", bucket);
  plan("first", database("a", "made-up-first") + bucket);
  const request = await propose("first");
  assert.deepEqual([request.tier, request.card.record_count, (await propose("first")).id], ["review", 3, request.id]);
  await demo.decide("ops", request, "approve");

  for (const [stack, file] of [
    ["shop", "other"],
    ["blog", "first"],
  ]) {
    assert.match(gate("apply", stack, file, request.id).stderr, /another plan or another stack/);
  }
  assert.deepEqual([resources(), (await demo.reload(request)).state], [[], "approved"]);
  assert.deepEqual(
    [1, 2].map(() => gate("apply", "shop", "first", request.id).status),
    [0, 1],
  );
  assert.deepEqual([resources().length, (await demo.reload(request)).state], [3, "reported"]);
});

test("a plan that destroys takes two people, and says what forces a replacement", async () => {
  plan("second", database("b", "made-up-second"));
  const request = await propose("second");
  assert.deepEqual([request.tier, request.card.checks[0].result], ["dual", "failed"]);
  const replaced = request.card.dry_run.diff.terraform.resource_changes.find(({ address }) =>
    address.endsWith("database"),
  );
  assert.deepEqual(replaced.change.replace_paths, [["triggers_replace"]]);
  for (const name of ["ops", "ops2"]) await demo.decide(name, request, "approve");
  assert.equal(gate("apply", "shop", "second", request.id).status, 0);
  assert.deepEqual(resources(), ["terraform_data.app", "terraform_data.database"]);
});

test("no sensitive value of those plans is in any of the server's files", () => {
  assert.match(run("tofu", "show", "-json", "second").stdout, /made-up-first[^]*made-up-second/);
  const files = readdirSync(demo.folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const stored = files.map(({ name }) => readFileSync(join(demo.folder, name), "latin1")).join();
  assert.deepEqual([stored.includes("terraform_data.database"), stored.match(/made-up-\w+/g)], [true, null]);
});
