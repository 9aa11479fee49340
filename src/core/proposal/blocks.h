#pragma once

#include "core/json/wire.h"

/// The blocks of a proposal that a card carries on.
namespace keyturn {

struct Reason {
    QString summary;

    static void fields(auto& self, auto&& field) { field("summary", self.summary); }
};

/// What Keyturn found when it fetched an item's source itself.
enum class EvidenceCheck { Confirmed, QuoteNotFound, NotFound, Unchecked };

constexpr auto namesOf(EvidenceCheck) {
    return std::array{"confirmed", "quote_not_found", "not_found", "unchecked"};
}

struct EvidenceItem {
    QString sourceType;
    std::optional<QString> id;
    std::optional<QString> queryId;
    Instant retrievedAt;
    std::optional<QString> fieldName;
    std::optional<QString> section;
    std::optional<qint64> rowCount;
    std::optional<QString> excerpt;
    std::optional<QString> url;
    /// A gateway passed this read on and saw its answer. Only a filing that carries the gateway's own token may say so.
    std::optional<bool> seenByGateway;
    /// On a card only, from format 2 on. A confirmed item's `retrievedAt` is Keyturn's own.
    std::optional<EvidenceCheck> check;
    /// `{arguments, result}` of a read that the gateway saw. A card keeps it only if the tool's rules use `reads`.
    std::optional<QJsonObject> read = std::nullopt;

    QString name() const { return id.value_or(queryId.value_or(QString())); }

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("source_type", self.sourceType);
        field("id", self.id);
        field("query_id", self.queryId);
        field("retrieved_at", self.retrievedAt);
        field("field", self.fieldName);
        field("section", self.section);
        field("row_count", self.rowCount);
        field("excerpt", self.excerpt);
        field("url", self.url);
        field("seen_by_gateway", self.seenByGateway);
        field("check", self.check);
        field("read", self.read);
    }
};

struct Evidence {
    QList<EvidenceItem> items;
    QStringList missing;

    static void fields(auto& self, auto&& field) {
        field("items", self.items);
        field("missing", self.missing);
    }
};

struct Risk {
    /// The agent's opinion. It is shown and never routes.
    QString tier;
    qint64 recordsAffected = 0;
    QStringList systemsTouched;
    bool reversible = false;
    std::optional<double> confidence;

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("tier", self.tier);
        field("records_affected", self.recordsAffected);
        field("systems_touched", self.systemsTouched);
        field("reversible", self.reversible);
        field("confidence", self.confidence);
    }
};

struct Rollback {
    QString plan;
    bool tested = false;
    std::optional<QString> operation;
    std::optional<QString> owner;
    std::optional<double> minutesToUndo;

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("plan", self.plan);
        field("tested", self.tested);
        field("operation", self.operation);
        field("owner", self.owner);
        field("time_to_undo_minutes", self.minutesToUndo);
    }
};

enum class DryRunStatus { Skipped, Passed, Failed };
constexpr auto namesOf(DryRunStatus) {
    return std::array{"skipped", "passed", "failed"};
}

enum class RunBy { Agent, Keyturn };
constexpr auto namesOf(RunBy) {
    return std::array{"agent", "keyturn"};
}

struct DryRun {
    DryRunStatus status = DryRunStatus::Skipped;
    std::optional<Instant> ranAt;
    std::optional<QString> resultUrl;
    std::optional<bool> diffRecorded;
    QJsonValue diff;
    /// The proposal's schema admits none of the members from here on: only Keyturn sets them.
    RunBy runBy = RunBy::Agent;
    std::optional<QString> detail;
    /// What will happen that the diff cannot show, in sentences.
    std::optional<QStringList> caveats = std::nullopt;
    /// How many records are changed or deleted beside those in the diff, as by a cascade.
    std::optional<qint64> unlistedRecords = std::nullopt;
    /// Where the diff is only what policy expects: the call that will be sent, as its method, path and body.
    std::optional<QString> predictedFor = std::nullopt;

    bool passedByKeyturn() const { return runBy == RunBy::Keyturn && status == DryRunStatus::Passed; }

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("status", self.status);
        field("ran_at", self.ranAt);
        field("result_url", self.resultUrl);
        field("diff_recorded", self.diffRecorded);
        field("diff", self.diff);
        field("run_by", self.runBy);
        field("caveats", self.caveats);
        field("unlisted_records", self.unlistedRecords);
        field("predicted_for", self.predictedFor);
        field("detail", self.detail);
    }
};

struct Context {
    std::optional<QString> task;
    std::optional<QString> onBehalfOf;
    std::optional<Instant> taskExpiresAt;

    bool operator==(const Context&) const = default;
    static void fields(auto& self, auto&& field) {
        field("task", self.task);
        field("on_behalf_of", self.onBehalfOf);
        field("task_expires_at", self.taskExpiresAt);
    }
};

} // namespace keyturn
