// Second factors, written from their standards and with none of Keyturn's code.
import { createHash, createHmac, generateKeyPairSync, randomBytes, sign } from "node:crypto";

const sha256 = (bytes) => createHash("sha256").update(bytes).digest();
const text = (bytes) => Buffer.from(bytes).toString("base64url");

/** An authenticator app's code, this many steps from now. */
export function codeOf(hexSecret, steps = 0) {
  const step = Buffer.alloc(8);
  step.writeUInt32BE(Math.floor(Date.now() / 30_000) + steps, 4);
  const mac = createHmac("sha1", Buffer.from(hexSecret, "hex")).update(step).digest();
  return String(mac.readUInt32BE(mac[19] & 15) & 0x7fffffff).padStart(6, "0").slice(-6);
}

/** One WebAuthn credential, on a key that does not count its uses. */
export class Credential {
  #id = randomBytes(16);
  #pair = generateKeyPairSync("ec", { namedCurve: "P-256" });

  constructor(origin) {
    this.origin = origin;
  }

  #parts(type, challenge, flags, rest = []) {
    const client = JSON.stringify({ type, challenge: text(challenge), origin: this.origin });
    return [client, Buffer.concat([sha256(new URL(this.origin).hostname), Buffer.from([flags, 0, 0, 0, 0]), ...rest])];
  }

  /** The body that adds it to an account. */
  create(challenge) {
    const { x, y } = this.#pair.publicKey.export({ format: "jwk" });
    const cose = [Buffer.from("a5010203262001215820", "hex"), Buffer.from(x, "base64url")];
    cose.push(Buffer.from("225820", "hex"), Buffer.from(y, "base64url"));
    const attested = [Buffer.alloc(16), Buffer.from([0, 16]), this.#id, ...cose];
    const [client, data] = this.#parts("webauthn.create", challenge, 0x45, attested);
    return { challenge, name: "Blue", client_data: text(client), authenticator_data: text(data) };
  }

  /** Flag 1 is the touch, and flag 4 the PIN. */
  assert(nonce, purpose, digests = [], flags = 5) {
    const [client, data] = this.#parts("webauthn.get", sha256(JSON.stringify({ digests, nonce, purpose })), flags);
    const signature = text(sign("sha256", Buffer.concat([data, sha256(client)]), this.#pair.privateKey));
    return { credential_id: text(this.#id), nonce, client_data: text(client), authenticator_data: text(data), signature };
  }
}
