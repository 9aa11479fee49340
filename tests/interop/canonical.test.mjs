// Keyturn's canonical JSON against another implementation of RFC 8785, on seeded values filed as parameters.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, test } from "node:test";
import canonicalize from "canonicalize";
import { Demo } from "./support/demo.mjs";

const demo = await Demo.start(`
format = 1
[agents]
max_requests_per_second = 100000
[roles.ops]
[[tools]]
name = "any"
version = "v1"
class = "internal"
tier = "review"
reversible = true
reviewers = ["ops"]
schema = '{"type": "object"}'
`);
after(() => demo.stop());

const sha256 = (text) => createHash("sha256").update(text).digest();

function valuesFrom(seed) {
  let draws = 0;
  const bytes = () => sha256(`${seed} ${draws++}`);
  const below = (limit) => bytes().readUInt32BE() % limit;
  const several = (most, make) => Array.from({ length: below(most + 1) }, make);
  // UTF-16 sorts the last two ranges the other way round than UTF-8 does.
  const ranges = [[0, 0x30], [0x58, 0x30], [0x2020, 16], [0xfefe, 3], [0xe000, 0x1f00], [0x1f600, 64]];
  const text = () => String.fromCodePoint(...several(4, () => ranges[below(ranges.length)]).map(([first, count]) => first + below(count)));
  const number = () => {
    const drawn = [bytes().readDoubleBE(), (below(2e9) - 1e9) * 10 ** (below(30) - 24), below(1000) / 100][below(3)];
    return Math.abs(drawn) <= Number.MAX_SAFE_INTEGER ? drawn : Number.MAX_SAFE_INTEGER - below(9);
  };
  const value = (depth) =>
    [
      text,
      number,
      number,
      () => [null, true, false][below(3)],
      () => several(4, () => value(depth - 1)),
      () => Object.fromEntries(several(6, () => [text(), value(depth - 1)])),
    ][below(depth > 0 ? 6 : 4)]();
  return Array.from({ length: 50 }, () => value(3));
}

test("digests are those of the other implementation, and values come back unchanged", async () => {
  const example = JSON.parse(demo.cli(["example", "any"]));
  for (let seed = 1; seed <= 200; seed++) {
    const value = valuesFrom(seed);
    const action = { ...example.action, params: [{ name: "values", value }] };
    const { binding, card, digest } = await demo.agent.call("/v1/requests", { ...example, action });
    assert.equal(canonicalize(binding.params.values), canonicalize(value), `seed ${seed}`);
    assert.equal(sha256(canonicalize(binding)).toString("hex"), digest, `seed ${seed}`);
    assert.equal(sha256(canonicalize(card)).toString("hex"), binding.card_sha256, `seed ${seed}`);
  }
});
