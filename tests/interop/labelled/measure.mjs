// Files recorded calls of AI agents at the real server, and counts how many of them the checks flag.
// Usage: node measure.mjs
import { once } from "node:events";
import { cpSync, existsSync, readFileSync, realpathSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { Demo, checkout } from "../support/demo.mjs";

/**
 * @typedef {"airline" | "retail"} Domain
 * @typedef {"written" | "further"} Rules The plain written rules alone, or with the further ones.
 * @typedef {{ id: string, tool: string, arguments: Record<string, any>, customer_said: string, facts: object,
 *   before: object | null, after: object | null }} Recording All that the connector and the proposal may use.
 * @typedef {{ line: number, model: string, label: "right" | "wrong", recording: Recording }} Call Lines count from 0.
 * @typedef {Call & { flags: string[], schemaRefused: boolean }} Result `flags` names the checks that flagged it.
 */

/** @type {Domain[]} */
export const domains = ["airline", "retail"];
export const folder = fileURLToPath(new URL(".", import.meta.url));
const dataFolder = join(process.env.KEYTURN_PUBLIC_DATA ?? join(checkout, "../shared/data"), "labelled");
export const hasData = existsSync(dataFolder);

/**
 * @param {Domain} domain
 * @returns {Call[]}
 */
export function readCalls(domain) {
  const lines = readFileSync(join(dataFolder, `${domain}.jsonl`), "utf8").trimEnd().split("\n");
  return lines.map((text, line) => {
    const { model, label, source, ...recording } = JSON.parse(text);
    return { line, model, label, recording };
  });
}

/**
 * @param {Domain} domain
 * @param {Rules} rules
 */
function policyOf(domain, rules) {
  const tables = readFileSync(join(folder, `${domain}.toml`), "utf8").split(/^(?=\[\[tools)/m);
  return tables.filter((table) => rules === "further" || !table.startsWith("[[tools.checks]] # further")).join("");
}

/** @param {Recording} recording */
function proposalOf({ id, tool, arguments: params }) {
  return {
    schema_version: 1,
    action: {
      call_id: id,
      tool,
      params_schema_ref: `${tool}@v1`,
      params: Object.entries(params).map(([name, value]) => ({ name, value })),
    },
    reason: { summary: "The customer asked for it." },
    evidence: { items: [{ source_type: "message", id, retrieved_at: new Date().toISOString() }], missing: [] },
    risk: { tier: "review", records_affected: 1, systems_touched: ["records"], reversible: true },
    rollback: { plan: "Restore the record.", tested: false },
    dry_run: { status: "skipped" },
  };
}

/**
 * The connector's answer. It only previews and gives evidence, since no one approves anything here.
 * @param {string} path
 * @param {Recording} recording
 */
function answerOf(path, { arguments: params, customer_said, facts, before, after }) {
  if (path === "/evidence") return { found: true, text: customer_said };
  const id = params.reservation_id ?? params.order_id ?? params.user_id;
  return { status: "passed", diff: { records: [{ system: "records", id, before, after }] }, facts };
}

/**
 * Any answer but a card or a refusal by a check or by the schema is thrown, so that a broken run gives no figures.
 * @param {Demo} demo
 * @param {Recording} recording
 * @returns {Promise<{ flags: string[], schemaRefused: boolean }>}
 */
async function file(demo, recording) {
  let card;
  try {
    ({ card } = await demo.agent.call("/v1/requests", proposalOf(recording)));
  } catch (error) {
    if (error.code !== "invalid") throw error;
    const names = [...error.message.matchAll(/This fails the check "(.*)"\./g)].map((match) => match[1]);
    if (names.length === 0 && !error.message.includes("\n/action/params")) throw error;
    return { flags: [...new Set(names)], schemaRefused: names.length === 0 };
  }
  if (card.dry_run.status !== "passed" || card.evidence.items[0].check !== "confirmed") {
    throw new Error(`The server did not take the connector's answers for ${recording.id}: ${JSON.stringify(card)}`);
  }
  const flagging = (card.checks ?? []).filter(({ result }) => result === "failed" || result === "unknown");
  return { flags: flagging.map(({ name }) => name), schemaRefused: false };
}

/**
 * @param {Domain} domain
 * @param {Rules} rules
 * @param {Call[]} calls
 * @returns {Promise<Result[]>}
 */
export async function measure(domain, rules, calls) {
  // A preview is asked for by tool and parameters, which many calls share. So they are filed one at a time.
  let current;
  const connector = createServer(async (request, response) => {
    await json(request);
    response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(answerOf(request.url, current)));
  });
  await once(connector.listen(0, "127.0.0.1"), "listening");

  const demo = new Demo();
  demo.extraArguments = ["--connector", `records=http://127.0.0.1:${connector.address().port}`];
  cpSync(join(folder, "schemas"), join(demo.folder, "schemas"), { recursive: true });
  try {
    await demo.start(policyOf(domain, rules));
    const results = [];
    for (const call of calls) {
      current = call.recording;
      results.push({ ...call, ...(await file(demo, current)) });
    }
    return results;
  } finally {
    if (demo.process?.exitCode === null) await demo.stop();
    connector.close();
  }
}

/**
 * A call that the schema refuses meets no check. It counts among the calls, and not as flagged.
 * @param {Result[]} results
 * @param {Call["label"]} label
 */
export function rate(results, label) {
  const calls = results.filter((result) => result.label === label);
  const flagged = calls.filter(({ flags }) => flags.length > 0).length;
  return { flagged, of: calls.length, percent: (100 * flagged) / calls.length };
}

/**
 * @param {Domain} domain
 * @param {Record<Rules, Result[]>} results
 */
function tableOf(domain, { written, further }) {
  /** @type {(calls: string, rules: Rules, results: Result[]) => string} */
  const row = (calls, rules, results) => {
    const cells = [rate(results, "wrong"), rate(results, "right")].map(({ flagged, of, percent }) =>
      of === 0 ? "none" : `${flagged} of ${of} (${percent.toFixed(1)}%)`,
    );
    const refused = results.filter(({ schemaRefused }) => schemaRefused).length;
    return `| ${[calls, rules, ...cells, refused].join(" | ")} |`;
  };
  /** @type {(calls: string, isIn: (call: Call) => boolean) => string[]} */
  const rows = (calls, isIn) => [
    row(calls, "written", written.filter(isIn)),
    row(calls, "further", further.filter(isIn)),
  ];
  const models = [...new Set(written.map(({ model }) => model))].sort();
  return [
    `| ${domain} | Rules | Wrong calls flagged | Right calls flagged | Refused by the schema |`,
    "|---|---|---|---|---|",
    row("all lines", "written", written),
    ...rows("even lines", ({ line }) => line % 2 === 0),
    ...rows("odd lines", ({ line }) => line % 2 === 1),
    ...models.flatMap((name) => [
      row(`${name}, all lines`, "written", written.filter(({ model }) => model === name)),
      row(`${name}, odd lines`, "further", further.filter(({ model, line }) => model === name && line % 2 === 1)),
    ]),
  ].join("\n");
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  if (!hasData) {
    console.error(`There is no ${dataFolder}. Set KEYTURN_PUBLIC_DATA to the folder that holds "labelled".`);
    process.exit(1);
  }
  for (const domain of domains) {
    const calls = readCalls(domain);
    const [written, further] = await Promise.all(["written", "further"].map((rules) => measure(domain, rules, calls)));
    console.log(`${tableOf(domain, { written, further })}\n`);
  }
}
