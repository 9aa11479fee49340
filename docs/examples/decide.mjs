// Decides a request on the demo server without the desktop. Each user's key is kept in keys/.
// Usage: node decide.mjs USER approve|reject|request_evidence|undo ID [NOTE]. An undo prints the id of its request.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { exportJWK, generateKeyPair } from "jose";
import { signIn } from "./reviewer.mjs";

const [username, decision, id, note] = process.argv.slice(2);
const { passwords } = JSON.parse(readFileSync("demo/demo.json", "utf8"));

const keyFile = `keys/${username}.private.json`;
if (!existsSync(keyFile)) {
  const { privateKey } = await generateKeyPair("ES256", { extractable: true });
  mkdirSync("keys", { recursive: true });
  writeFileSync(keyFile, JSON.stringify(await exportJWK(privateKey)), { mode: 0o600 });
}
const reviewer = await signIn(username, passwords[username], JSON.parse(readFileSync(keyFile, "utf8")));
writeFileSync(`keys/${username}.public.json`, JSON.stringify(reviewer.publicKey));

if (decision === "undo") console.log((await reviewer.api.call(`/v1/requests/${id}/undo`, {})).id);
else console.log((await reviewer.decide(id, decision, { note })).outcome.summary);
