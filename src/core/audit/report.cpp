#include "core/audit/report.h"

#include "core/request/outcome.h"
#include "core/request/party.h"
#include "core/text/visible.h"

#include <QRegularExpression>

namespace keyturn {
namespace {

const QStringList reportColumns{
    "row",       "time_utc",     "request_id",   "tool",       "state",   "cause",   "tier",
    "amount",    "currency",     "count",        "target",     "payee",   "actor",   "on_behalf_of",
    "approvers", "rejected_by",  "edited_by",    "reference",  "subject", "roles",   "policy_sha256",
    "digest",    "approved_utc", "executed_utc", "signed_for", "task",    "account", "reason",
    "evidence",  "overridden",   "notes",        "comments",   "owner",   "name"};

/// A spreadsheet would run what starts like a formula, and retype what looks like a number, a date, a time or a truth
/// value. A leading apostrophe stops both.
QString asSpreadsheetText(const QString& given) {
    static const QString month =
        "jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|f[eé]v|avr|jui|ao[uû]|déc";
    static const QString monthName =
        "(?:" + month +
        R"()(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember|uar|ruar|z|i|vier|rier|s|n|llet|tembre|obre|embre|v|r|l)?)";
    static const QRegularExpression mistakable(
        R"(\A\s*(?:[=+\-@'#]|(?:true|false|wahr|falsch|vrai|faux)\s*\z|(?=.*\d)(?:[\d.,:/()%+\-\s\p{Sc}]|)" +
            monthName + R"(|(?<=\d)(?:e(?=[+\-]?\d)|t(?=\d)|z|\s?[ap]m?))+\z))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    // A program that parts the fields at the other separator ignores the quotes, and begins a cell there.
    static const QRegularExpression innerFormula(R"(([,;]\s*"*)(?=[=+\-@＝＋－＠]))");
    // Excel holds no more in one cell.
    constexpr qsizetype longestCell = 32'000;
    QString text = visible(given).left(longestCell).replace(innerFormula, R"(\1')");
    if (mistakable.match(text.normalized(QString::NormalizationForm_KC)).hasMatch()) {
        text.prepend('\'');
    }
    return text.isEmpty() ? text : '"' + text.replace('"', "\"\"") + '"';
}

QString spreadsheetTime(Instant instant) {
    return formatInstant(std::chrono::floor<std::chrono::seconds>(instant)).replace('T', ' ').chopped(1);
}

} // namespace

// The byte-order mark is how Excel learns that this is UTF-8.
QByteArray PeriodReport::header() const {
    return "\xef\xbb\xbf" + reportColumns.join(m_mark == DecimalMark::Comma ? ';' : ',').toUtf8() + "\r\n";
}

QByteArray PeriodReport::addRequest(const Request& request) {
    const Binding& binding = request.binding();
    const Impact& impact = binding.impact;
    const Status& status = request.status;
    QStringList editors;
    for (const Event& event : status.timeline) {
        if (event.occasion == Occasion::Edited && !editors.contains(event.actor)) {
            editors << event.actor;
        }
    }
    const bool isTrusted = request.current.intact() || request.isErased();
    const auto cause = request.ranInLostTime() ? status.cause.value_or(Cause::Restored) : status.cause;
    const bool wasTurnedDown = isOneOf(status.state, State::Rejected, State::Recalled) && !request.decisions.isEmpty();
    Cells cells{{"row", "request"},
                {"time_utc", spreadsheetTime(status.filedAt)},
                {"request_id", request.id},
                {"tool", status.tool},
                {"state", nameOf(status.state)},
                {"cause", isTrusted ? wire::encode(cause).toString() : nameOf(Cause::Tampered)},
                {"tier", isTrusted ? nameOf(binding.tier) : QString()},
                {"currency", impact.currency.value_or(QString())},
                {"count", Decimal(impact.records.value_or(1))},
                {"target", impact.target.value_or(QString())},
                {"payee", impact.payee.value_or(QString())},
                {"actor", status.agent.value_or(binding.author)},
                {"on_behalf_of", binding.onBehalfOf.value_or(QString())},
                {"approvers", request.approvers().join(' ')},
                {"rejected_by", wasTurnedDown ? request.decisions.last().reviewer : QString()},
                {"edited_by", editors.join(' ')},
                {"reference", status.run ? status.run->reference.value_or(QString()) : QString()},
                {"policy_sha256", binding.policySha256},
                {"digest", request.current.digest()}};
    cells.insert(activityCells(request));
    if (impact.amount) {
        cells["amount"] = *impact.amount;
        const QString currency = impact.currency.value_or(QString());
        for (Total* total : {&m_totals[{currency, nameOf(status.state)}],
                             &m_toolTotals[{status.tool, currency, nameOf(status.state)}]}) {
            *total = {total->requests + 1, total->amount ? total->amount->plus(*impact.amount) : std::nullopt};
        }
    }
    return line(cells);
}

PeriodReport::Cells PeriodReport::activityCells(const Request& request) {
    const Card& card = request.card();
    QStringList signedFor;
    QStringList overridden;
    for (const Decision& approval : request.approvals()) {
        if (approval.delegation) {
            signedFor << approval.reviewer + " for " + approval.delegation->from;
        }
        overridden += approval.acknowledged;
    }
    overridden.removeDuplicates();
    QStringList evidence;
    for (const EvidenceItem& item : card.evidence.items) {
        evidence << item.sourceType + ' ' + item.name();
    }
    QStringList notes;
    QStringList comments;
    const auto add = [](QStringList& list, const QString& author, const QString& text) {
        if (!text.isEmpty()) {
            list << author + ": " + text.simplified();
        }
    };
    for (const Event& event : request.status.timeline) {
        if (event.occasion == Occasion::Edited) {
            notes.clear();
            add(notes, event.actor, card.note.value_or(QString()));
        }
    }
    for (const Decision& decision : request.decisions) {
        add(notes, decision.reviewer, decision.note.value_or(QString()));
    }
    for (const Comment& comment : request.discussion().comments) {
        add(isOneOf(comment.kind, CommentKind::ApprovalNote, CommentKind::Acknowledged) ? notes : comments,
            comment.author, comment.text);
    }
    const auto timeOf = [](const std::optional<Instant>& instant) {
        return instant ? spreadsheetTime(*instant) : QString();
    };
    return {{"approved_utc", timeOf(request.approvedAt())},
            {"executed_utc", timeOf(request.executedAt())},
            {"signed_for", signedFor.join(" | ")},
            {"name", partyOf(request.current.content())},
            {"task", request.binding().task.value_or(QString())},
            {"account", request.binding().impact.account.value_or(QString())},
            {"reason", card.reason.summary.simplified()},
            {"evidence", evidence.join(" | ")},
            {"overridden", overridden.join(" | ")},
            {"notes", notes.join(" | ")},
            {"comments", comments.join(" | ")},
            {"owner", isUndecided(request.state()) ? QString() : request.discussion().assignee.value_or(QString())}};
}

QByteArray PeriodReport::addEntry(const Entry& entry) const {
    const Event& event = entry.event;
    const bool isRefusal = event.kind == EventKind::FilingRefused;
    return line({{"row", isRefusal ? "refusal" : "change"},
                 {"time_utc", spreadsheetTime(event.at)},
                 {"request_id", event.requestId.value_or(QString())},
                 {"state", isRefusal ? QString("refused") : nameOf(event.kind)},
                 {"cause", wire::encode(event.refusal).toString()},
                 {"actor", event.actor},
                 {isRefusal ? "tool" : "subject", event.subject.value_or(QString())},
                 {"roles", event.roles.value_or(QStringList()).join(' ')}});
}

QByteArray PeriodReport::totals() const {
    QByteArray lines;
    for (const auto& [key, total] : m_totals) {
        lines += totalLine({{"row", "total"}, {"currency", key.first}, {"state", key.second}}, total);
    }
    for (const auto& [key, total] : m_toolTotals) {
        const auto& [tool, currency, state] = key;
        lines += totalLine({{"row", "tool_total"}, {"tool", tool}, {"currency", currency}, {"state", state}}, total);
    }
    return lines;
}

QByteArray PeriodReport::totalLine(Cells cells, const Total& total) const {
    cells["count"] = Decimal(total.requests);
    cells["amount"] = "too large";
    if (total.amount) {
        cells["amount"] = *total.amount;
    }
    return line(cells);
}

bool PeriodReport::lists(const Event& event) {
    return isOneOf(event.kind, EventKind::FilingRefused, EventKind::AccountAdded, EventKind::AccountChanged,
                   EventKind::AccountRevoked, EventKind::DeviceRevoked, EventKind::CredentialsReset,
                   EventKind::CredentialIssued, EventKind::Enrolled, EventKind::Restored, EventKind::PolicyActivated,
                   EventKind::Frozen, EventKind::Thawed, EventKind::KeyActivated, EventKind::BreakAcknowledged,
                   EventKind::RequestErased, EventKind::AlarmRaised, EventKind::Delegated, EventKind::DelegationEnded,
                   EventKind::DeviceAdded, EventKind::SecurityKeyAdded, EventKind::SecurityKeyRemoved,
                   EventKind::AuthenticatorAdded, EventKind::Confirmed);
}

QByteArray PeriodReport::line(const Cells& cells) const {
    const bool usesComma = m_mark == DecimalMark::Comma;
    QStringList fields;
    for (const QString& column : reportColumns) {
        const auto cell = cells.value(column);
        if (const auto* number = std::get_if<Decimal>(&cell)) {
            fields << number->toString().replace('.', usesComma ? ',' : '.');
        } else {
            fields << (column.endsWith("_utc") ? std::get<QString>(cell) : asSpreadsheetText(std::get<QString>(cell)));
        }
    }
    return fields.join(usesComma ? ';' : ',').toUtf8() + "\r\n";
}

} // namespace keyturn
