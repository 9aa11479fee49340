// The real keyturn-server on loopback, its reviewers, and the examples as a user would copy them.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { exportJWK, generateKeyPair } from "jose";

export const checkout = fileURLToPath(new URL("../../..", import.meta.url));
export const nodeModules = join(checkout, "tests/interop/node_modules");
export const binDir = resolve(process.env.KEYTURN_BIN_DIR ?? join(checkout, "build/bin"));
export const cliPath = join(binDir, "keyturn-cli");

// A developer's own settings must send neither traces nor calls off this machine.
for (const name of Object.keys(process.env).filter((name) => /^(LANG(SMITH|CHAIN)_|(HTTPS?|ALL)_PROXY$)/i.test(name))) {
  delete process.env[name];
}

const cleanUps = [];
process.on("exit", () => cleanUps.reverse().forEach((cleanUp) => cleanUp()));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "keyturn-"));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function killAtExit(child) {
  cleanUps.push(() => child.kill("SIGKILL"));
  return child;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export const examples = scratchFolder();
cpSync(join(checkout, "docs/examples"), examples, { recursive: true });
symlinkSync(nodeModules, join(examples, "node_modules"));
export const importExample = (name) => import(pathToFileURL(join(examples, name)));

const { Keyturn } = await importExample("keyturn.mjs");
const { signIn } = await importExample("reviewer.mjs");

/** The first truthy value of `look`. The limit only keeps a broken test from hanging. */
export async function eventually(look) {
  for (const deadline = Date.now() + 90_000; Date.now() < deadline; await sleep(20)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`This never came true: ${look}`);
}

export class Demo {
  folder = scratchFolder();
  #reviewers = {};

  static async start(policy, extraArguments = []) {
    const demo = new Demo();
    demo.extraArguments = extraArguments;
    await demo.start(policy);
    return demo;
  }

  /** On the same folder and port as before, if there was a before. */
  async start(policy = this.policy) {
    this.policy = policy;
    const [policyFile, accessFile] = ["policy.toml", "demo.json"].map((name) => join(this.folder, name));
    writeFileSync(policyFile, policy);
    rmSync(accessFile, { force: true });
    const listen = this.access ? new URL(this.access.url).host : "127.0.0.1:0";
    const options = ["--data", this.folder, "--empty", "--listen", listen, "--policy", policyFile];
    this.process = killAtExit(
      spawn(join(binDir, "keyturn-server"), ["demo", ...options, ...this.extraArguments], {
        stdio: ["ignore", "ignore", "inherit"],
      }),
    );
    await eventually(() => existsSync(accessFile) || this.process.exitCode !== null);
    this.access = JSON.parse(readFileSync(accessFile, "utf8"));
    this.env = {
      PATH: process.env.PATH,
      KEYTURN_URL: this.access.url,
      KEYTURN_CA: this.access.ca,
      KEYTURN_TOKEN: this.access.agent_token,
      KEYTURN_EXECUTOR_TOKEN: this.access.executor_token,
    };
    this.agent = new Keyturn(this.access.agent_token, this.env);
    this.executor = new Keyturn(this.access.executor_token, this.env);
  }

  async stop() {
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
    // Lets Node notice that its kept connections are gone.
    await sleep(20);
  }

  reviewer(name) {
    const signInWithNewKey = async () => {
      const { privateKey } = await generateKeyPair("ES256", { extractable: true });
      return signIn(name, this.access.passwords[name], await exportJWK(privateKey), this.env);
    };
    return (this.#reviewers[name] ??= signInWithNewKey());
  }

  async decide(name, request, decision, details) {
    return (await this.reviewer(name)).decide(request.id, decision, details);
  }

  async edit(name, request, changes) {
    const { version, binding } = await this.reload(request);
    const edit = { base_version: version, params: { ...binding.params, ...changes }, note: "Corrected." };
    return (await this.reviewer(name)).api.call(`/v1/requests/${request.id}/versions`, edit);
  }

  reload(request) {
    return this.agent.call(`/v1/requests/${request.id}`);
  }

  reaches(request, state) {
    return eventually(() => this.reload(request).then((found) => found.state === state && found));
  }

  /** Those that mention this word, newest first. */
  async requests(word) {
    const { items } = await this.agent.call("/v1/requests");
    return items.filter(({ binding }) => JSON.stringify(binding.params).includes(word)).reverse();
  }

  pending(word) {
    return eventually(async () => (await this.requests(word)).find(({ state }) => state === "pending"));
  }

  cli(args, input) {
    return execFileSync(cliPath, args, { env: this.env, input, encoding: "utf8" });
  }
}
