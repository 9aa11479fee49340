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
    /// The proposal's schema admits neither of these two: only Keyturn sets them.
    RunBy runBy = RunBy::Agent;
    std::optional<QString> detail;

    bool passedByKeyturn() const { return runBy == RunBy::Keyturn && status == DryRunStatus::Passed; }

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("status", self.status);
        field("ran_at", self.ranAt);
        field("result_url", self.resultUrl);
        field("diff_recorded", self.diffRecorded);
        field("diff", self.diff);
        field("run_by", self.runBy);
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
