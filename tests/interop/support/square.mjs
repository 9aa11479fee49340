// Square's payments and refunds, as its API description of 2025-08-20 has them.
import { randomUUID } from "node:crypto";
import { startService } from "./service.mjs";

const failure = (status, code, detail) => [status, { errors: [{ category: "INVALID_REQUEST_ERROR", code, detail }] }];
const knownMembers = ["idempotency_key", "amount_money", "payment_id", "reason"];

export async function startSquare(token) {
  const payments = new Map();
  const refunds = [];
  const keys = new Map();

  function refund(text) {
    const body = JSON.parse(text);
    const { idempotency_key: key, amount_money: money, payment_id, reason = "" } = body;
    const isKnown = Object.keys(body).every((name) => knownMembers.includes(name));
    if (!isKnown || !key || key.length > 45 || reason.length > 192 || !Number.isInteger(money?.amount)) {
      return failure(400, "BAD_REQUEST", "The body does not fit RefundPaymentRequest.");
    }
    if (keys.has(key)) {
      const earlier = keys.get(key);
      return earlier.text === text
        ? [200, { refund: earlier.made }]
        : failure(400, "IDEMPOTENCY_KEY_REUSED", "Reused.");
    }
    const payment = payments.get(payment_id);
    if (payment.disputed) return failure(400, "PAYMENT_NOT_REFUNDABLE_DUE_TO_DISPUTE", "It has been disputed.");
    const amount = (payment.refunded_money?.amount ?? 0) + money.amount;
    if (amount > payment.total_money.amount) return failure(400, "REFUND_AMOUNT_INVALID", "Too much.");
    const made = { id: `${payment_id}_${randomUUID()}`, status: "PENDING", amount_money: money, payment_id, reason };
    payment.refunded_money = { ...money, amount };
    refunds.unshift(made);
    keys.set(key, { text, made });
    return [200, { refund: made }];
  }

  const service = await startService(({ method, path, headers, body }) => {
    if (headers.authorization !== `Bearer ${token}`) return failure(401, "UNAUTHORIZED", "Not authorized.");
    const [, , kind, id] = path.split("/");
    if (kind === "refunds" && !id) {
      return method === "POST" ? refund(body) : [200, refunds.length > 0 ? { refunds: refunds.slice(0, 100) } : {}];
    }
    const found = kind === "payments" ? payments.get(id) : refunds.find((one) => one.id === id);
    return found ? [200, { [kind.slice(0, -1)]: found }] : failure(404, "NOT_FOUND", "Not found.");
  });

  service.pay = (amount, more = {}) => {
    const money = { amount, currency: "USD" };
    const payment = { id: randomUUID(), status: "COMPLETED", amount_money: money, total_money: money, ...more };
    payments.set(payment.id, payment);
    return payment;
  };
  service.refundsOf = ({ id }) => refunds.filter(({ payment_id }) => payment_id === id);
  return service;
}
