#pragma once

#include "core/request/bodies.h"

#include <functional>

namespace keyturn::server {

struct RecordChange {
    QString system;
    QString id;
    QJsonValue before;
    QJsonValue after;

    static void fields(auto& self, auto&& field) {
        field("system", self.system);
        field("id", self.id);
        field("before", self.before);
        field("after", self.after);
    }
};

/// What a call would do to the sandbox's records.
struct SandboxPlan {
    QList<RecordChange> changes;
    /// Where the tool shows its change as a patch or as text.
    std::optional<QJsonObject> otherDiff;
    std::optional<QString> failure;
    QJsonObject impact;
    QJsonObject facts;

    QJsonObject diff() const { return otherDiff.value_or(QJsonObject{{"records", wire::encode(changes)}}); }
    /// The answer to /preview.
    QJsonObject preview() const;
};

/// Null for a record that was never written.
using RecordLookup = std::function<QJsonValue(const QString& system, const QString& id)>;

/// Records that the sandbox has not seen are made up, the same way each time.
SandboxPlan planInSandbox(const ToolCall& call, const RecordLookup& lookup);

/// The price at which the sandbox's catalogue starts an article.
Decimal listPrice(const QString& sku);

} // namespace keyturn::server
