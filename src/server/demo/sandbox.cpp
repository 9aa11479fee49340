#include "server/demo/sandbox.h"

#include "core/crypto/digest.h"
#include "core/diff/comparison.h"
#include "server/base/private_file.h"
#include "server/demo/sandbox_facts.h"
#include "server/store/columns.h"

#include <QFile>

namespace keyturn::server {
namespace {

RecordLookup lookupIn(Database& database) {
    return [&database](const QString& system, const QString& id) {
        const auto row = database.first("SELECT body FROM records WHERE system = ? AND id = ?", {system, id});
        return row ? parseOwnJson(row->at(0).toByteArray()) : QJsonValue();
    };
}

http::Response declined(const QString& detail, int status) {
    return http::Response::json(QJsonObject{{"detail", detail}}, status);
}

ToolCall toolCallIn(const QJsonValue& body) {
    return wire::decode<ToolCall>(body).value_or(ToolCall());
}

/// A read changes nothing, and may have been approved with no dry run.
bool differsFromApproved(const SandboxPlan& plan, const QJsonValue& approved) {
    if (!approved["diff"].isObject() || (plan.changes.isEmpty() && !plan.failure)) {
        return false;
    }
    const Impact impact = wire::decode<Impact>(approved["impact"]).value_or(Impact());
    return !isSameDiff(plan.diff(), approved["diff"]) || !differingMembers(impact, plan.impact).isEmpty();
}

const QString& createdPrivately(const QString& path) {
    readOrCreatePrivateFile(path, [] { return QByteArray(); });
    return path;
}

} // namespace

Sandbox::Sandbox(const QString& databasePath, QString token, PublicKey grantKey)
    : m_token(std::move(token)), m_grantKey(std::move(grantKey)), m_database(createdPrivately(databasePath)) {
    inTransaction([this] {
        m_database.execute(
            "CREATE TABLE IF NOT EXISTS records (system TEXT, id TEXT, body BLOB, PRIMARY KEY (system, id))");
        m_database.execute(
            "CREATE TABLE IF NOT EXISTS ledger (number INTEGER PRIMARY KEY, idempotency_key TEXT UNIQUE, "
            "deliveries INTEGER, body BLOB)");
    });
}

void Sandbox::inTransaction(const std::function<void()>& work) {
    const std::lock_guard lock(m_mutex);
    Transaction transaction(m_database, Transaction::Mode::Write);
    work();
    transaction.commit();
}

Routes Sandbox::routes() {
    const auto handle = [this](const Call& call) -> Reply {
        if (sha256(call.http.bearerToken().toUtf8()) != sha256(m_token.toUtf8())) {
            return Problem{Code::Unauthenticated, "The sandbox takes the connector_token of demo.json."};
        }
        http::Response response;
        inTransaction([&] { response = answer(m_database, call.http); });
        return response;
    };
    return {{"POST", "/sandbox/preview", Audience::Anyone, Lane::Foreign, handle},
            {"POST", "/sandbox/execute", Audience::Anyone, Lane::Foreign, handle},
            {"POST", "/sandbox/verify", Audience::Anyone, Lane::Foreign, handle},
            {"POST", "/sandbox/evidence", Audience::Anyone, Lane::Foreign, handle},
            {"GET", "/sandbox/ledger", Audience::Anyone, Lane::Foreign, handle}};
}

void Sandbox::seed(const QList<RecordChange>& records) {
    inTransaction([&] {
        for (const RecordChange& record : records) {
            m_database.execute("INSERT INTO records (system, id, body) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                               {record.system, record.id, canonicalJson(record.before)});
        }
    });
}

http::Response Sandbox::answer(Database& database, const http::Request& request) {
    const QJsonValue body = parseOwnJson(request.body);
    if (request.path.endsWith("preview")) {
        return http::Response::json(planInSandbox(toolCallIn(body), lookupIn(database)).preview());
    }
    if (request.path.endsWith("evidence")) {
        return http::Response::json(
            sourceInSandbox(body["source_type"].toString(), body["id"].toString(), lookupIn(database)));
    }
    if (request.path.endsWith("execute")) {
        return execute(database, body, request.headers.value("idempotency-key"));
    }
    return request.path.endsWith("verify") ? verify(database, body["idempotency_key"].toString()) : ledger(database);
}

http::Response Sandbox::execute(Database& database, const QJsonValue& body, const QString& key) {
    const ToolCall call = toolCallIn(body);
    if (key.isEmpty() || !isGranted(call, body["grant"].toString())) {
        return declined("This call has no key, or no valid grant for these parameters.", 403);
    }
    if (const auto known = database.first(
            "UPDATE ledger SET deliveries = deliveries + 1 WHERE idempotency_key = ? RETURNING body", {key})) {
        return http::Response::json(QJsonObject{{"reference", parseOwnJson(known->at(0).toByteArray())["reference"]}});
    }
    const SandboxPlan plan = planInSandbox(call, lookupIn(database));
    if (differsFromApproved(plan, body["approved"])) {
        return declined("The records are no longer those of the approved dry run.", 412);
    }
    const QString fault = lookupIn(database)("faults", call.params["invoice_id"].toString())["fault"].toString();
    if (plan.failure || fault == "declined") {
        return declined(plan.failure.value_or("The card on this invoice is closed."), 422);
    }
    if (fault == "lost") {
        return declined("The payment network did not answer.", 504);
    }
    for (const RecordChange& change : plan.changes) {
        database.execute("INSERT OR REPLACE INTO records (system, id, body) VALUES (?, ?, ?)",
                         {change.system, change.id, canonicalJson(change.after)});
    }
    const QString reference = "sbx_" + randomHex(6);
    QJsonObject effect = wire::object(call);
    effect["reference"] = reference;
    effect["impact"] = plan.impact;
    effect["state"] = fault == "pending" ? "pending" : "applied";
    database.execute("INSERT INTO ledger (idempotency_key, deliveries, body) VALUES (?, 1, ?)",
                     {key, wire::text(effect)});
    return http::Response::json(QJsonObject{{"reference", reference}});
}

http::Response Sandbox::verify(Database& database, const QString& key) {
    const auto row = database.first("SELECT body FROM ledger WHERE idempotency_key = ?", {key});
    return http::Response::json(row ? parseOwnJson(row->at(0).toByteArray()) : QJsonObject{{"state", "absent"}});
}

http::Response Sandbox::ledger(Database& database) {
    QJsonArray effects;
    for (const Row& row : database.query("SELECT body, idempotency_key, deliveries FROM ledger ORDER BY number")) {
        auto effect = parseOwnJson(row[0].toByteArray()).toObject();
        effect["idempotency_key"] = row[1].toString();
        effect["deliveries"] = row[2].toInt();
        effects.append(effect);
    }
    return http::Response::json(QJsonObject{{"items", effects}});
}

bool Sandbox::isGranted(const ToolCall& call, const QString& grant) const {
    const auto payload = m_grantKey.verify(grant);
    const auto granted = payload ? wire::decode<Grant>(parseOwnJson(*payload)) : std::nullopt;
    return granted && granted->expiresAtSeconds >= epochSeconds(systemTime()) &&
           granted->binding.digest() == granted->digest && granted->binding["tool"] == call.tool &&
           granted->binding["params"] == call.params;
}

} // namespace keyturn::server
