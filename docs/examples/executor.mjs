// Waits for one config.set request to be approved, checks its grant against pinned-keys.json, and runs it.
// Usage: node executor.mjs ID
import { hash, randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { checkGrant } from "./check-grant.mjs";
import { Keyturn } from "./keyturn.mjs";

const id = process.argv[2];
const keyturn = new Keyturn(process.env.KEYTURN_EXECUTOR_TOKEN);
const trust = {
  serverKeys: await keyturn.call("/v1/keys"),
  reviewers: JSON.parse(readFileSync("pinned-keys.json", "utf8")),
};

const { state, binding, outcome } = await keyturn.settled(id);
if (state !== "approved" || binding.tool !== "config.set") {
  console.error(`There is nothing for this executor to run. ${outcome.summary}`);
  process.exit(1);
}
const call = { tool: binding.tool, params: binding.params };
const { grant } = await keyturn.call(`/v1/requests/${id}/claim`, call, randomUUID());

/** @type {"failed" | "unknown" | "succeeded"} "failed" promises that nothing happened. */
let status = "failed";
try {
  const approved = await checkGrant(grant, trust);
  if (approved.request_id !== id || approved.tool !== call.tool) throw new Error("The grant is for another request.");
  // A signature stays valid, so only the executor's own record keeps a server from presenting it twice.
  mkdirSync("used-grants", { recursive: true });
  writeFileSync(`used-grants/${hash("sha256", id)}`, "", { flag: "wx" });

  status = "unknown";
  appendFileSync("settings.jsonl", `${JSON.stringify(approved.params)}\n`);
  status = "succeeded";
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
console.log((await keyturn.call(`/v1/requests/${id}/outcome`, { status })).outcome.summary);
