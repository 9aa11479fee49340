#pragma once

#include "core/audit/entry.h"
#include "core/request/outcome.h"

namespace keyturn {

/// All that is on record of one request, in a form that can be checked offline.
struct Receipt {
    int format = 1;
    QString requestId;
    State state = State::Pending;
    Instant issuedAt;
    QList<CanonicalVersion> versions;
    QList<Decision> decisions;
    QList<Comment> comments;
    DisplayNames names;
    /// The reviewers' public keys, by `kid`.
    QMap<QString, QJsonObject> deviceKeys;
    Outcome outcome;
    /// Who sent it to the tool, and how often. No one, if it never started.
    std::optional<QString> executor;
    int sends = 0;
    std::optional<SecondRead> secondRead;
    std::optional<Instant> executedAt;
    QList<ProvenEntry> entries;
    QString checkpoint;
    KeySet keys;
    /// The checkpoint key's signature over all the rest, since the log holds only digests of it.
    QString seal;

    static QByteArray signedText(QJsonObject receipt);

    static void fields(auto& self, auto&& field) {
        field("receipt_format", self.format);
        field("request_id", self.requestId);
        field("state", self.state);
        field("issued_at", self.issuedAt);
        field("versions", self.versions);
        field("decisions", self.decisions);
        field("comments", self.comments);
        field("names", self.names);
        field("device_keys", self.deviceKeys);
        field("outcome", self.outcome);
        field("executor", self.executor);
        field("sends", self.sends);
        field("executed_at", self.executedAt);
        field("second_read", self.secondRead);
        field("entries", self.entries);
        field("checkpoint", self.checkpoint);
        KeySet::fields(self.keys, field);
        field("seal", self.seal);
    }
};

/// The receipt if it is whole, and otherwise the first part that is not.
Result<Receipt> checkReceipt(const QJsonValue& json, const LogKeys& trusted);

} // namespace keyturn
