#pragma once

#include "client/api/api.h"

#include <QTimer>

namespace keyturn::client {

enum class Alarm {
    /// The log no longer begins with what was seen.
    Rewritten,
    /// Its checkpoint is by a key that the one known here never endorsed.
    OtherKey,
    DecisionMissing,
    /// The server answers everything but the demand for proof.
    NoProof,
};
constexpr auto namesOf(Alarm) {
    return std::array{"rewritten", "other_key", "decision_missing", "no_proof"};
}

/// What this desktop has seen of the audit log. It outlives restarts in the local state.
struct WitnessRecord {
    KeySet keys;
    /// The last checkpoint that held, as it was signed, and when it was first seen.
    QString checkpoint;
    qint64 size = 0;
    QString root;
    Instant seenAt;
    /// The server's word for that checkpoint, with which a desktop can make it freeze.
    std::optional<LogProof> proof;
    /// This account's decisions that are not yet proven to be in the log: request ids by the digest of the statement.
    QMap<QString, QString> unproven;
    std::optional<Alarm> alarm;
    /// The entry that ended an alarm. It is shown until dismissed, since whoever rewrote the log could also write that.
    std::optional<Event> acknowledgement;

    static void fields(auto& self, auto&& field) {
        field("keys", self.keys);
        field("checkpoint", self.checkpoint);
        field("size", self.size);
        field("root", self.root);
        field("seen_at", self.seenAt);
        field("proof", self.proof);
        field("unproven", self.unproven);
        field("alarm", self.alarm);
        field("acknowledgement", self.acknowledgement);
    }
};

/// Keeps the last checkpoint, demands proof that the log has only grown, and checks that own decisions are in it.
class Witness : public QObject {
    Q_OBJECT

public:
    explicit Witness(Api& api);

    const WitnessRecord& record() const { return m_record; }
    void restore(const WitnessRecord& record) { m_record = record; }
    /// For whenever the server has answered.
    void lookSoon(Instant serverNow);
    void expect(const QString& requestId, const QString& statement);
    void dismissAcknowledgement();

signals:
    void changed();

private:
    void look();
    void takeState(const LogState& state, const QMap<QString, QString>& expected);
    void takeAcknowledgement(const LogState& state);
    void accept(const Checkpoint& checkpoint, const LogState& state, const LogKeys& keys);
    void prove(QMap<QString, QString> expected, const Checkpoint& checkpoint);
    void reportBreak();
    void takeFailure();
    void raise(Alarm alarm);

    Api& m_api;
    WitnessRecord m_record;
    Instant m_serverNow;
    QTimer m_due;
    bool m_isLooking = false;
    bool m_hasReportedBreak = false;
    int m_failures = 0;
};

} // namespace keyturn::client
