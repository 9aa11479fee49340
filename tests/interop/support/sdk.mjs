// The client libraries as a user gets them, and a server for them.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Demo, checkout, examples, freePort, nodeModules, scratchFolder } from "./demo.mjs";

/** Debian's own, which has the packages that build a wheel. */
export const python = "/usr/bin/python3";

/** A copy of the libraries, without what a build or a test has left there. npm wants its manifest at the top. */
export function copyOfLibraries() {
  const folder = scratchFolder();
  const filter = (path) => !/\/(node_modules|dist|__pycache__)$/.test(path);
  for (const path of ["package.json", "src/sdk"])
    cpSync(join(checkout, path), join(folder, path), { recursive: true, filter });
  return folder;
}

/** The npm package, compiled. */
export function builtLibrary() {
  const folder = copyOfLibraries();
  symlinkSync(nodeModules, join(folder, "node_modules"));
  execFileSync("npm", ["run", "prepare"], { cwd: folder });
  return folder;
}

export const importFrom = (library, name) =>
  import(pathToFileURL(join(library, "src/sdk/typescript/dist", `${name}.js`)));

const tool = (name, settings, properties) => `
[[tools]]
name = "${name}"
version = "v1"
class = "internal"
tier = "review"
reversible = true
reviewers = ["finance"]
${settings}
schema = '${JSON.stringify({ type: "object", additionalProperties: false, properties })}'
`;
const voucher = { customer: { type: "string" }, amount: { type: "integer" } };
const decimal = { type: "string", format: "decimal(10,2)" };
const order = {
  customer: { type: "string" },
  price: decimal,
  rate: decimal,
  due: { type: "string", format: "date-time" },
  speed: { enum: ["slow", "fast"] },
  memo: { type: "string" },
  notify: { type: "boolean" },
  lines: { type: "array", items: { type: "object", properties: { sku: { type: "string" }, cost: decimal } } },
};

export async function startDemo() {
  const policy =
    readFileSync(join(examples, "policy.toml"), "utf8") +
    tool("short_lived", 'decide_within = "1s"', voucher) +
    tool("recallable", 'recall_window = "2s"', voucher) +
    tool("harmless", "errors_mean_not_run = true", voucher) +
    tool("order", "", order);
  return Demo.start(policy, ["--connector", `seats=http://127.0.0.1:${await freePort()}`]);
}

export const settingsOf = ({ access }) => ({
  url: access.url,
  ca: access.ca,
  token: access.agent_token,
  executorToken: access.executor_token,
});

/** A relay to the server that loses the first answer after the request on `word` has reached each of `states`. */
export async function lossyRelay(demo, word, states) {
  const waiting = new Set(states);
  const relay = createServer((client) => {
    const server = connect(new URL(demo.access.url).port, "127.0.0.1");
    client.on("error", () => server.destroy()).pipe(server);
    (async () => {
      for await (const chunk of server) {
        const [request] = await demo.requests(word);
        if (waiting.delete(request?.state)) break;
        client.write(chunk);
      }
    })()
      .catch(() => {})
      .finally(() => client.destroySoon());
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  return { url: `https://127.0.0.1:${relay.address().port}`, waiting };
}
