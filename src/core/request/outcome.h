#pragma once

#include "core/request/request.h"

namespace keyturn {

struct EditedParam {
    QString name;
    QJsonValue from;
    QJsonValue to;
    QString by;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("from", self.from);
        field("to", self.to);
        field("by", self.by);
    }
};

/// Tells the agent what ran, if anything, and what a reviewer changed.
struct Outcome {
    /// None while that is not known.
    std::optional<bool> ran;
    QString summary;
    std::optional<Cause> cause;
    std::optional<QString> detail;
    /// What was sent to the tool.
    std::optional<QJsonObject> params;
    std::optional<QString> reference;
    QList<EditedParam> edits;
    std::optional<QString> note;
    QStringList wanted;

    static void fields(auto& self, auto&& field) {
        field("ran", self.ran);
        field("summary", self.summary);
        field("cause", self.cause);
        field("detail", self.detail);
        field("params", self.params);
        field("reference", self.reference);
        field("edits", self.edits);
        field("note", self.note);
        field("wanted", self.wanted);
    }
};

Outcome outcomeOf(const Request& request);
/// The same, in less time.
Outcome outcomeWithoutSummary(const Request& request);

/// "Refund of 480.00 USD on INV-10482", for agents and scripts.
QString describeAction(const Draft& content);

} // namespace keyturn
