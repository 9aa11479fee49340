#include "server/connectors/rest/rest_connector.h"

#include "core/base/limits.h"
#include "core/diff/comparison.h"
#include "core/json/canonical.h"
#include "core/rules/rest_values.h"
#include "server/connectors/rest/reader.h"

namespace keyturn::server {
namespace {

using expression::Value;
using expression::Variable;
using ReadFinding = command::Read::Finding;
using SendStatus = command::Sent::Status;

struct Prediction {
    QJsonObject facts;
    /// One record, whose id is its path. A new record has the path of the call.
    QJsonValue diff;
    QString shownCall;
    std::optional<QStringList> caveats;
    /// Of the record.
    QString etag;
};

http::Outgoing outgoingOf(const rest::Reader& reader, const RestCall& rule) {
    http::Outgoing call{.path = reader.pathOf(rule.path)};
    // Without a length, many servers refuse these methods.
    if (rule.body || rule.method != "DELETE") {
        call.rawBody = rule.body ? canonicalJson(reader.evaluate(*rule.body)) : QByteArray("");
    }
    return call;
}

Prediction predict(rest::Reader& reader, const ConnectorCall& call, const QString& system) {
    const RestRule& rule = *call.rest;
    reader.set(Variable::Params, Value::fromJson(call.params, rule.paramsSchema));
    Prediction prediction{.facts = reader.lookUp(rule.lookups)};
    QString path;
    QJsonValue before;
    if (!rule.record.isNew()) {
        path = reader.pathOf(rule.record.read.path);
        before = reader.read(rule.record.read, path).value_or(QJsonValue());
        if (before.isNull() && !rule.record.read.isOptional) {
            throw rest::Impossible("The service has no such record: " + path);
        }
        prediction.etag = reader.etag();
        prediction.facts["record"] = before;
        reader.set(Variable::Record, Value::fromJson(before));
    }
    const QJsonValue after = reader.evaluate(rule.record.expect);
    if (after.isNull() ? before.isNull() : after.toObject().isEmpty()) {
        throw rest::Impossible(
            "The policy's expect must give the record's fields, or null for a record that is deleted.");
    }
    // The key belongs to the version, which does not exist yet.
    reader.set(Variable::Key, QString("KEY"));
    const http::Outgoing outgoing = outgoingOf(reader, rule.call);
    prediction.shownCall =
        (rule.call.method + ' ' + outgoing.path + ' ' + QString::fromUtf8(outgoing.rawBody.value_or(QByteArray())))
            .trimmed();
    if (rule.call.method == "PUT" && outgoing.path == path && !rule.call.keepsOtherFields) {
        const QJsonValue body = rule.call.body ? reader.evaluate(*rule.call.body) : QJsonValue();
        if (const QStringList lost = fieldsLeftOut(before, body, rule.ignoredFields); !lost.isEmpty()) {
            prediction.caveats =
                QStringList{"The call replaces the whole record, and may remove: " + lost.join(", ") + '.'};
        }
    }
    const QJsonObject record{{"system", system},
                             {"id", rule.record.isNew() ? outgoing.path : path},
                             {"before", partLike(before, after)},
                             {"after", after}};
    prediction.diff = QJsonObject{{"records", QJsonArray{record}}};
    return prediction;
}

/// It never throws, since the call has been sent.
command::Sent sentOf(rest::Reader& reader, const RestCall& rule, const http::CallResult& answer) {
    reader.set(Variable::Answer, Value::fromJson(answer.json));
    const auto textOf = [&](const std::optional<expression::Expression>& expression) -> std::optional<QString> {
        auto variables = reader.environment();
        const Value value = expression ? expression->evaluate(variables) : Value();
        if (value.isUnknown() || value.type() == Value::Type::Null) {
            return std::nullopt;
        }
        return value.toText().left(limits::targetCharacters);
    };
    if (answer.isSuccess()) {
        return {SendStatus::Accepted, textOf(rule.reference)};
    }
    command::Sent sent{.detail = textOf(rule.error).value_or(answer.cause()), .retryAfter = answer.retryAfter};
    if (answer.neverConnected || rule.tryAgain.contains(answer.status)) {
        sent.answer = SendStatus::NotSent;
    } else if (rule.recordsChanged.contains(answer.status)) {
        sent.answer = SendStatus::RecordsDiffer;
    } else if (rule.notRun.contains(answer.status)) {
        sent.answer = SendStatus::Declined;
    }
    return sent;
}

std::optional<QString> findReference(rest::Reader& reader, const RestRead& find) {
    const QJsonValue found = reader.read(find, reader.pathOf(find.path)).value_or(QJsonArray());
    if (!found.isArray()) {
        throw rest::Unanswered("The policy's find must pick a list of references.");
    }
    return found[0].isUndefined() ? std::nullopt : std::optional(plainText(found[0]));
}

QJsonObject diffOfOne(const QJsonValue& fields) {
    return {
        {"records", QJsonArray{QJsonObject{{"system", ""}, {"id", ""}, {"before", fields}, {"after", QJsonValue()}}}}};
}

/// Compares the record as it is now with the one on the card.
command::Read readAgain(rest::Reader& reader, const RestRule& rule, const QJsonValue& shown) {
    const RestRecord& record = rule.record;
    const QString path = record.isNew() ? reader.pathOf(record.read.path) : shown["id"].toString();
    const QJsonValue now = reader.read(record.read, path).value_or(QJsonValue());
    reader.set(Variable::Record, Value::fromJson(now));
    const auto holds = [&](const std::optional<expression::Expression>& condition) {
        return condition && !now.isNull() && reader.evaluate(*condition).toBool();
    };
    command::Read read{.finding = ReadFinding::Applied,
                       .differing = differingFields(now, shown["after"], rule.ignoredFields)};
    if (!read.differing.isEmpty() &&
        isSameDiff(diffOfOne(partLike(now, shown["after"])), diffOfOne(shown["before"]), rule.ignoredFields)) {
        return {holds(record.pending) ? ReadFinding::Pending : ReadFinding::Absent};
    }
    if (holds(record.failed)) {
        read.finding = ReadFinding::Failed;
    } else if (holds(record.pending)) {
        // What is still at work may not have all of its fields yet.
        return {ReadFinding::Pending};
    }
    return read;
}

} // namespace

Preview RestConnector::preview(const ConnectorCall& call) try {
    rest::Reader reader(m_service, std::min(m_timeout, longestPreview));
    const Prediction prediction = predict(reader, call, m_service.url().host());
    const QJsonValue impact = call.rest->impact ? reader.evaluate(*call.rest->impact) : QJsonValue();
    Preview preview = readPreview(
        QJsonObject{{"status", "passed"}, {"diff", prediction.diff}, {"facts", prediction.facts}, {"impact", impact}},
        systemTime());
    preview.dryRun.predictedFor = prediction.shownCall;
    preview.dryRun.caveats = prediction.caveats;
    return preview;
} catch (const rest::Impossible& error) {
    return Preview::failed(error.reason, systemTime());
} catch (const rest::Unanswered& error) {
    return Preview::unavailable(error.reason);
}

command::Sent RestConnector::execute(const Execution& execution) try {
    if (!execution.call.rest) {
        return {.answer = SendStatus::Declined, .detail = "The tool has no [tools.rest]."};
    }
    const RestRule& rule = *execution.call.rest;
    // The reads get half of the time, so that the send is never hurried into an unknown outcome.
    const QDeadlineTimer deadline(m_timeout);
    rest::Reader reader(m_service, m_timeout / 2);
    const Prediction prediction = predict(reader, execution.call, m_service.url().host());
    if (prediction.shownCall != execution.approvedRestCall || prediction.caveats != execution.approvedCaveats ||
        !isSameDiff(prediction.diff, execution.approvedDiff, rule.ignoredFields)) {
        return {SendStatus::RecordsDiffer};
    }
    reader.set(Variable::Key, execution.idempotencyKey);
    http::Outgoing call = outgoingOf(reader, rule.call);
    const QByteArray method = rule.call.method.toLatin1();
    call.method = method.constData();
    call.idempotencyKey = execution.idempotencyKey;
    // A weak tag never matches.
    if (prediction.etag.startsWith('"') && call.path == prediction.diff["records"][0]["id"].toString()) {
        call.headers["If-Match"] = prediction.etag;
    }
    const http::CallResult answer = m_service.send(call, deadline);
    command::Sent sent = sentOf(reader, rule.call, answer);
    if (sent.answer == SendStatus::Declined && answer.status == 401 && m_service.renewsTokens()) {
        sent.answer = SendStatus::NotSent;
    }
    return sent;
} catch (const rest::Impossible& error) {
    return {.answer = SendStatus::Declined, .detail = error.reason};
} catch (const rest::Unanswered& error) {
    return {.answer = SendStatus::NotSent, .detail = error.reason};
}

command::Read RestConnector::verify(const ConnectorCall& call, const QString& idempotencyKey,
                                    const std::optional<QString>& reference) try {
    if (!call.rest) {
        return {.failure = "The tool has no [tools.rest]."};
    }
    const RestRule& rule = *call.rest;
    rest::Reader reader(m_service, m_timeout);
    reader.set(Variable::Params, Value::fromJson(call.params, rule.paramsSchema));
    reader.set(Variable::Key, idempotencyKey);
    const auto known = reference || !rule.find ? reference : findReference(reader, *rule.find);
    // With no diff, the question is only whether this key was ever sent. A record's fields cannot tell that.
    if (!call.expectedDiff.isObject() || (rule.record.isNew() && !known)) {
        return {known ? ReadFinding::Applied : ReadFinding::Absent, {}, known};
    }
    reader.set(Variable::Reference, known.value_or(QString()));
    command::Read read = readAgain(reader, rule, call.expectedDiff["records"][0]);
    read.reference = known;
    return read;
} catch (const rest::Impossible& error) {
    return {.failure = error.reason};
} catch (const rest::Unanswered& error) {
    return {.failure = error.reason};
}

void RestConnector::fetchEvidence(FetchedSource& source) try {
    if (!source.rest) {
        throw rest::Unanswered("The policy gives no look-ups for evidence of the type " + source.sourceType + '.');
    }
    rest::Reader reader(m_service, std::min(m_timeout, longestPreview));
    reader.set(Variable::Id, source.id);
    const QJsonObject facts = reader.lookUp(source.rest->lookups);
    auto variables = reader.environment();
    const auto text = source.rest->text.evaluate(variables).toJson();
    if (!text) {
        throw rest::Unanswered("The source is not as policy expects. " + text.error().reason);
    }
    QStringList paragraphs;
    for (const QJsonValue paragraph : text->isArray() ? text->toArray() : QJsonArray{*text}) {
        paragraphs << paragraph.toString();
    }
    const auto url = source.rest->url ? source.rest->url->fill(variables) : std::nullopt;
    takeAnswer(source, QJsonObject{{"found", true},
                                   {"text", paragraphs.join("\n\n")},
                                   {"url", url ? url->text : QJsonValue()},
                                   {"facts", facts}});
} catch (const rest::Impossible&) {
    takeAnswer(source, QJsonObject{{"found", false}});
} catch (const rest::Unanswered& error) {
    source.failure = error.reason;
}

} // namespace keyturn::server
