// Keyturn's expressions against another implementation of CEL, on seeded expressions. That one gives the expected
// results, and `policy test` must agree. All numbers are whole, where CEL's and Keyturn's mean the same.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { Environment } from "@marcbachmann/cel-js";
import { binDir } from "./support/demo.mjs";

/** @typedef {"bool" | "int" | "text" | "ints" | "texts" | "time" | "duration"} Type */

const facts = { n: 7n, zero: 0n, s: "INV-12 é", empty: "", yes: true, ints: [3n, 1n, 2n], texts: ["b", "a"], m: { a: 1n, b: 2n } };
const factsToml = `{ n = 7, zero = 0, s = "INV-12 é", empty = "", yes = true, ints = [3, 1, 2], texts = ["b", "a"], m = { a = 1, b = 2 } }`;
const other = new Environment({ homogeneousAggregateLiterals: false }).registerVariable("facts", "map");
const folder = mkdtempSync(join(tmpdir(), "keyturn-cel-"));
after(() => rmSync(folder, { recursive: true }));

/**
 * Gives a function that writes expressions of a type. Their operators are bracketed only at times, to try precedence.
 * @param {number} seed
 */
function writerFrom(seed) {
  let draws = 0;
  const below = (/** @type {number} */ limit) => createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() % limit;
  const pick = (/** @type {any[]} */ choices) => choices[below(choices.length)];
  const leaves = {
    bool: ["true", "false", "facts.yes", "has(facts.n)", "has(facts.gone)", "has(facts.m.a)"],
    int: ["0", "1", "2", "3", "0x0A", "facts.n", "facts.zero", "facts.m.b", "facts['n']"],
    text: ["''", "'a'", '"b"', "'\\u00e9'", "'\\x41\\n'", "r'\\d'", '"""é"""', "'INV'", "facts.s", "facts.empty"],
    ints: ["[1]", "[2, 3, 2]", "facts.ints"],
    texts: ["['a']", "['é', '']", "facts.texts"],
    time: ["timestamp('2026-01-01T00:00:00Z')", "timestamp('2026-01-01T01:30:00+01:00')"],
    duration: ["duration('30m')", "duration('1h30m')", "duration('-0.5h')"],
  };

  /**
   * @param {Type} type
   * @param {number} depth
   * @param {Partial<Record<Type, string[]>>} locals
   * @returns {string}
   */
  function write(type, depth, locals = {}) {
    if (depth === 0 || below(8) === 0) {
      return below(25) === 0 && type !== "time" && type !== "duration" ? "facts.gone" : pick([...leaves[type], ...(locals[type] ?? []), ...(locals[type] ?? [])]);
    }
    const a = (/** @type {Type} */ of) => write(of, depth - 1, locals);
    const closed = (/** @type {Type} */ of) => `(${a(of)})`;
    const name = `x${depth}`;
    const within = (/** @type {Type} */ entry, /** @type {Type} */ of) => `${name}, ${write(of, depth - 1, { ...locals, [entry]: [name] })}`;
    const compared = (/** @type {Type} */ of, /** @type {string[]} */ signs) => `${a(of)} ${pick(signs)} ${a(of)}`;
    const forms = {
      bool: [
        () => `${a("bool")} && ${a("bool")}`,
        () => `${a("bool")} || ${a("bool")}`,
        () => `!${closed("bool")}`,
        () => compared(pick(["int", "int", "text", "time", "duration"]), ["==", "!=", "<", "<=", ">", ">="]),
        () => compared(pick(["ints", "texts"]), ["==", "!="]),
        () => pick([`${a("int")} in ${a("ints")}`, `${a("text")} in ${a("texts")}`, `${a("text")} in facts.m`]),
        () => `${closed("ints")}.${pick(["all", "exists", "exists_one"])}(${within("int", "bool")})`,
        () => `${pick([closed("texts"), "facts.m"])}.${pick(["all", "exists"])}(${within("text", "bool")})`,
        () => `${closed("text")}.${pick(["contains", "startsWith", "endsWith"])}(${a("text")})`,
        () => `${closed("text")}.matches(${pick(["'^INV-[0-9]+'", "'a|b'", "r'\\d$'", "'^$'"])})`,
      ],
      int: [
        () => `${a("int")} ${pick(["+", "-"])} ${a("int")}`,
        () => `${a("int")} * ${a("int")}`,
        () => `-${closed("int")}`,
        () => `size(${a(pick(["text", "ints"]))})`,
        () => `${closed("texts")}.size()`,
        () => `${closed("ints")}[${pick(["0", "0", "1", a("int")])}]`,
        () => `{'a': ${a("int")}, 'b': 2}${pick([".a", "['b']", `[${a("text")}]`])}`,
      ],
      text: [() => `${a("text")} + ${a("text")}`, () => `string(${a(pick(["int", "bool"]))})`, () => `${closed("texts")}[0]`],
      ints: [
        () => `[${a("int")}, ${a("int")}]`,
        () => `${a("ints")} + ${a("ints")}`,
        () => `${closed("ints")}.filter(${within("int", "bool")})`,
        () => `${closed("texts")}.map(${within("text", "int")})`,
      ],
      texts: [() => `[${a("text")}]`, () => `${closed("ints")}.map(${within("int", "text")})`],
      time: [() => `${a("time")} ${pick(["+", "-"])} ${closed("duration")}`],
      duration: [() => `(${a("time")} - ${closed("time")})`, () => `${a("duration")} + ${a("duration")}`],
    };
    return below(10) === 0 ? `(${a("bool")} ? ${a(type)} : ${a(type)})` : pick(forms[type])();
  }
  return write;
}

/**
 * @param {string} source
 * @returns {"passed" | "failed" | "unknown"}
 */
function expectedResultOf(source) {
  const parsed = other.parse(source);
  try {
    return parsed({ facts }) ? "passed" : "failed";
  } catch (error) {
    assert.match(error.message, /No such key|out of bounds/i, source);
    return "unknown";
  }
}

/**
 * A comparison with the other implementation's value, which says more than one with any number would.
 * @param {string} source
 */
function comparedWithItsValue(source) {
  const literal = (/** @type {any} */ value) =>
    Array.isArray(value) ? `[${value.map(literal)}]` : typeof value === "string" ? JSON.stringify(value) : String(value);
  return expectedResultOf(`size([${source}]) == 1`) === "unknown" ? `size([${source}]) == 1` : `(${source}) == ${literal(other.evaluate(source, { facts }))}`;
}

test("seeded expressions have the same results", () => {
  const results = { passed: 0, failed: 0, unknown: 0 };
  for (let seed = 1; seed <= Number(process.env.KEYTURN_SEEDS ?? 25); seed++) {
    const write = writerFrom(seed);
    const sources = Array.from({ length: 200 }, (_, index) =>
      index % 2 === 0 ? write("bool", 4) : comparedWithItsValue(write(["int", "text", "ints", "texts"][(index >> 1) % 4], 3)),
    );
    const expected = sources.map(expectedResultOf);
    expected.forEach((result) => results[result]++);
    const checks = sources.map((source, index) => `[[tools.checks]]\nname = "${index}"\nrequire = ${JSON.stringify(source)}\n`);
    const tool = `name = "t"\nversion = "v1"\nclass = "internal"\ntier = "review"\nconnector = "c"\nschema = '{}'\n`;
    writeFileSync(join(folder, "policy.toml"), `format = 1\n[[tools]]\n${tool}${checks.join("")}`);
    const byName = expected.map((result, index) => `${index} = "${result}"\n`).join("");
    writeFileSync(join(folder, "cases.toml"), `[[cases]]\nname = "c"\ntool = "t"\nparams = {}\nfacts = ${factsToml}\n[cases.expect.checks]\n${byName}`);
    const ran = spawnSync(join(binDir, "keyturn-server"), ["policy", "test", "policy.toml", "cases.toml"], { cwd: folder, encoding: "utf8" });
    assert.equal(ran.status, 0, `Seed ${seed}: ${ran.stdout.replace(/check "(\d+)"/g, (_, index) => sources[index])}`);
  }
  assert.ok(Object.values(results).every((count) => count > 200), JSON.stringify(results));
});
