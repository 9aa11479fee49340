#include "support/fixtures.h"

#include "core/crypto/digest.h"
#include "core/json/pointer.h"
#include "core/json/strict.h"
#include "server/operations/first_run.h"

#include <QFile>
#include <QRegularExpression>

namespace keyturn::test {
namespace {

QJsonValue withTokens(const QJsonValue& parent, const QStringList& tokens, const QJsonValue& value) {
    if (tokens.isEmpty()) {
        return value;
    }
    if (parent.isArray()) {
        QJsonArray array = parent.toArray();
        const qsizetype index = std::min<qsizetype>(tokens.first().toInt(), array.size());
        const QJsonValue child =
            withTokens(index < array.size() ? array.takeAt(index) : QJsonValue(), tokens.mid(1), value);
        if (!child.isUndefined()) {
            array.insert(index, child);
        }
        return array;
    }
    QJsonObject object = parent.toObject();
    object.insert(tokens.first(), withTokens(object.value(tokens.first()), tokens.mid(1), value));
    return object;
}

} // namespace

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString saved(const QString& path, const QByteArray& content) {
    if (QFile file(path); !file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
        qFatal("%s cannot be written.", qPrintable(path));
    }
    return path;
}

QByteArray quickPolicy() {
    static const QRegularExpression rejectReasons(R"(\nreject_reasons = \[[^\]]*\])");
    const QString text =
        server::withLookupsCommentedOut(contentOf(KEYTURN_SOURCE_DIR "/resources/policy/starter.toml"));
    const QByteArray starter = QString(text).remove(rejectReasons).toUtf8();
    return replaced(replaced(starter, R"(recall_window = "30s")", R"(recall_window = "0s")"),
                    "max_requests_per_second = 50", "max_requests_per_second = 100000");
}

QByteArray replaced(QByteArray text, const QByteArray& from, const QByteArray& to) {
    const qsizetype index = text.indexOf(from);
    if (index < 0) {
        qFatal("The text has no \"%s\".", from.constData());
    }
    return text.replace(index, from.size(), to);
}

QByteArray toolTable(const QByteArray& name, const TomlKeys& changes) {
    TomlKeys keys{
        {"name", "'" + name + "'"},
        {"version", "'v1'"},
        {"class", "'internal'"},
        {"tier", "'review'"},
        {"reversible", "true"},
        {"reviewers", "['ops']"},
        {"impact", "{amount = 'amount', currency = 'currency', target = 'id', payee = 'payee', records = 'records'}"},
        {"schema", R"('{"type": "object"}')"}};
    keys.insert(changes);
    QByteArray table = "\n[[tools]]\n";
    for (auto key = keys.begin(); key != keys.end(); ++key) {
        table += key.value().isEmpty() ? QByteArray() : key.key() + " = " + key.value() + '\n';
    }
    return table;
}

QJsonValue json(QByteArray text) {
    const auto value = parseJson(text.replace('\'', '"'));
    if (!value) {
        qFatal("This is not JSON: %s", text.constData());
    }
    return *value;
}

QString freshInvoice() {
    static int last = 700'000;
    return "INV-" + QString::number(++last);
}

QJsonObject proposal(const QString& schemaRef, const QJsonObject& params, Instant now) {
    QJsonArray listed;
    for (const QString& name : params.keys()) {
        listed.append(QJsonObject{{"name", name}, {"value", params[name]}});
    }
    const QJsonObject ticket{{"source_type", "ticket"}, {"id", "T-1"}, {"retrieved_at", formatInstant(now - 1min)}};
    return {{"schema_version", 1},
            {"action", QJsonObject{{"call_id", "call_" + randomHex(6)},
                                   {"tool", schemaRef.section('@', 0, 0)},
                                   {"params_schema_ref", schemaRef},
                                   {"params", listed}}},
            {"reason", QJsonObject{{"summary", "The customer was charged twice."}}},
            {"evidence", QJsonObject{{"items", QJsonArray{ticket}}, {"missing", QJsonArray()}}},
            {"risk", QJsonObject{{"tier", "review"},
                                 {"records_affected", 1},
                                 {"systems_touched", QJsonArray{"billing"}},
                                 {"reversible", true}}},
            {"rollback", QJsonObject{{"plan", "Reverse it."}, {"tested", true}, {"owner", "billing"}}},
            {"dry_run", QJsonObject{{"status", "skipped"}}}};
}

QJsonObject refund(const QString& invoice, const QJsonValue& amount, const QString& currency) {
    return proposal("billing.refund@v2", {{"invoice_id", invoice},
                                          {"amount", amount},
                                          {"currency", currency},
                                          {"reason_code", "DUPLICATE_CHARGE"},
                                          {"notify_customer", true}});
}

QJsonObject payment(const QString& invoice, const QString& payee, const QString& amount) {
    return proposal("payment.release@v1",
                    {{"invoice_id", invoice}, {"payee", payee}, {"amount", amount}, {"currency", "USD"}});
}

QJsonObject with(const QJsonValue& object, const QString& pointer, const QJsonValue& value) {
    return withTokens(object, pointerTokens(pointer), value).toObject();
}

QString publicData(const QString& relativePath) {
    const QString path =
        qEnvironmentVariable("KEYTURN_PUBLIC_DATA", KEYTURN_SOURCE_DIR "/../shared/data") + '/' + relativePath;
    return QFile::exists(path) ? path : QString();
}

} // namespace keyturn::test
