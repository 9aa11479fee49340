// Decides a request on the demo server without the desktop. Each user's key is kept in keys/.
// Usage: node decide.mjs USER approve|reject|request_evidence ID [NOTE]
import { generateKeyPairSync } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { signIn } from "./reviewer.mjs";

const [username, decision, id, note] = process.argv.slice(2);
const { passwords } = JSON.parse(readFileSync("demo/demo.json", "utf8"));

const keyFile = `keys/${username}.private.json`;
if (!existsSync(keyFile)) {
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  mkdirSync("keys", { recursive: true });
  writeFileSync(keyFile, JSON.stringify(privateKey.export({ format: "jwk" })), { mode: 0o600 });
}
const reviewer = await signIn(username, passwords[username], JSON.parse(readFileSync(keyFile, "utf8")));
writeFileSync(`keys/${username}.public.json`, JSON.stringify(reviewer.publicKey));

console.log((await reviewer.decide(id, decision, { note })).outcome.summary);
