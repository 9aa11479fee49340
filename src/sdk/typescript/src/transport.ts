// HTTPS calls to the server. Each call of this package is safe to repeat.
import { readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { request } from "node:https";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { KeyturnError, Refused, Unreachable, type Problem } from "./errors.js";

const answerMs = 60_000;

export interface Call {
  token: string;
  path: string;
  /** With a body it is a POST, else a GET. */
  body?: object;
  key?: string;
  retryMs: number;
  signal?: AbortSignal;
}

export class Transport {
  readonly #url: string;
  readonly #ca: Buffer | undefined;

  constructor(url: string, caFile: string) {
    if (!/^https:\/\//i.test(url) || !URL.canParse(url)) {
      throw new KeyturnError("Set KEYTURN_URL to the server's address, such as https://keyturn.example.com.");
    }
    this.#url = url.replace(/\/+$/, "");
    this.#ca = caFile ? readFileSync(caFile) : undefined;
  }

  async call<Answer>(call: Call): Promise<Answer> {
    const body = call.body && JSON.stringify(call.body);
    const giveUpAt = performance.now() + call.retryMs;
    for (let pause = 100; ; pause = Math.min(2 * pause, 5000)) {
      try {
        return (await this.#send(call, body)) as Answer;
      } catch (error) {
        call.signal?.throwIfAborted();
        if (error instanceof KeyturnError) throw error;
        const { code = "", message } = error as NodeJS.ErrnoException;
        if (/CERT|UNABLE_TO_VERIFY/.test(code)) {
          throw new Unreachable(`${this.#url} is not trusted: ${message}. See KEYTURN_CA.`, { cause: error });
        }
        if (performance.now() + pause > giveUpAt) {
          throw new Unreachable(`${this.#url} does not answer: ${message || code}`, { cause: error });
        }
      }
      await sleep(pause, undefined, { signal: call.signal });
    }
  }

  async #send({ token, path, key, signal }: Call, body: string | undefined): Promise<unknown> {
    const headers = {
      Authorization: `Bearer ${token}`,
      "Content-Type": "application/json",
      ...(key && { "Idempotency-Key": key }),
    };
    const options = { method: body ? "POST" : "GET", headers, ca: this.#ca, timeout: answerMs, signal };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const sent = request(this.#url + path, options, resolve).on("error", reject);
      sent.on("timeout", () => sent.destroy(new Error("timed out"))).end(body);
    });
    const status = response.statusCode ?? 0;
    const answer = (await json(response).catch(() => undefined)) as Partial<Problem> | undefined;
    if (status < 300 && answer) return answer;
    if (!answer?.code || !answer.detail) throw new Error(`status ${String(status)}, and not from Keyturn`);
    if (status >= 500 || answer.code === "rate_limited") throw new Error(answer.detail);
    throw new Refused(answer as Problem);
  }
}
