#include "client/account/witness.h"

#include "core/json/canonical.h"
#include "core/json/strict.h"

namespace keyturn::client {

Witness::Witness(Api& api) : m_api(api) {
    m_due.setSingleShot(true);
    m_due.setInterval(1s);
    connect(&m_due, &QTimer::timeout, this, &Witness::look);
}

void Witness::lookSoon(Instant serverNow) {
    m_serverNow = serverNow;
    if (!m_due.isActive()) {
        m_due.start();
    }
}

void Witness::expect(const QString& requestId, const QString& statement) {
    m_record.unproven[digestOf(parseOwnJson(claimedPayload(statement)))] = requestId;
    emit changed();
}

void Witness::dismissAcknowledgement() {
    m_record.acknowledgement.reset();
    emit changed();
}

void Witness::look() {
    if (std::exchange(m_isLooking, true)) {
        m_due.start();
        return;
    }
    // A decision that is acknowledged after this moment need not be under the checkpoint that comes.
    m_api.logState(m_record.size, {this, [this, expected = m_record.unproven](const Result<LogState>& state) {
                                       m_isLooking = false;
                                       state ? takeState(*state, expected) : takeFailure();
                                   }});
}

void Witness::takeState(const LogState& state, const QMap<QString, QString>& expected) {
    // With no invitation, the first key is taken on the word of the server's certificate.
    const LogKeys keys =
        (m_record.keys.keys.isEmpty() ? LogKeys(state.keys) : LogKeys(m_record.keys).extendedBy(state.keys)).newest();
    const auto checkpoint = Checkpoint::open(state.checkpoint, keys);
    if (!checkpoint) {
        raise(Alarm::OtherKey);
    } else if (m_record.size > 0 &&
               !merkle::provesConsistency(proofFrom(state.consistency), static_cast<quint64>(m_record.size),
                                          proofFrom({m_record.root}).first(), checkpoint->size, checkpoint->root)) {
        raise(Alarm::Rewritten);
    }
    if (m_record.alarm.value_or(Alarm::NoProof) != Alarm::NoProof) {
        reportBreak();
        takeAcknowledgement(state);
        return;
    }
    accept(*checkpoint, state, keys);
    prove(expected, *checkpoint);
}

void Witness::takeAcknowledgement(const LogState& state) {
    const LogKeys keys = LogKeys(state.keys).newest();
    const auto checkpoint = Checkpoint::open(state.checkpoint, keys);
    const auto entry =
        checkpoint && state.acknowledgedBreak ? state.acknowledgedBreak->openUnder(*checkpoint) : std::nullopt;
    if (entry && entry->event.kind == EventKind::BreakAcknowledged && entry->event.at > m_record.seenAt) {
        m_record = {.acknowledgement = entry->event};
        m_serverNow = std::max(m_serverNow, entry->event.at);
        accept(*checkpoint, state, keys);
    }
}

void Witness::accept(const Checkpoint& checkpoint, const LogState& state, const LogKeys& keys) {
    if (m_record.checkpoint != state.checkpoint) {
        m_record.checkpoint = state.checkpoint;
        m_record.proof = state.proof;
        m_hasReportedBreak = false;
        m_record.keys = keys.toKeySet();
        m_record.size = static_cast<qint64>(checkpoint.size);
        m_record.root = toBase64({checkpoint.root}).first();
        m_record.seenAt = m_serverNow;
        emit changed();
    }
}

void Witness::prove(QMap<QString, QString> expected, const Checkpoint& checkpoint) {
    m_isLooking = !expected.isEmpty();
    if (expected.isEmpty()) {
        m_failures = 0;
        if (std::exchange(m_record.alarm, std::nullopt)) {
            emit changed();
        }
        return;
    }
    const QString digest = expected.firstKey();
    const QString requestId = expected.take(digest);
    m_api.ownEntries(requestId, m_record.size, {this, [=, this](const Result<ProvenEntries>& own) {
                                                    m_isLooking = false;
                                                    const auto isTheDecision = [&](const ProvenEntry& proven) {
                                                        const auto entry = proven.openUnder(checkpoint);
                                                        return entry && entry->event.kind == EventKind::Decided &&
                                                               entry->event.subject == digest;
                                                    };
                                                    if (!own) {
                                                        takeFailure();
                                                    } else if (std::ranges::none_of(own->items, isTheDecision)) {
                                                        raise(Alarm::DecisionMissing);
                                                    } else {
                                                        m_record.unproven.remove(digest);
                                                        emit changed();
                                                        prove(expected, checkpoint);
                                                    }
                                                }});
}

// The server may not know that its database has gone back in time, as when its whole machine has.
void Witness::reportBreak() {
    if (m_record.alarm == Alarm::Rewritten && m_record.proof && !m_hasReportedBreak) {
        m_api.reportBreak(*m_record.proof, {this, [this](const Result<FreezeList>& answer) {
                                                m_hasReportedBreak = answer || !isTransient(answer.error());
                                            }});
    }
}

// Each look follows an answer of the feed, so a server that is merely down never gets this far.
void Witness::takeFailure() {
    constexpr int mostFailures = 6;
    if (++m_failures >= mostFailures) {
        raise(Alarm::NoProof);
    }
}

void Witness::raise(Alarm alarm) {
    if (m_record.alarm.value_or(Alarm::NoProof) == Alarm::NoProof) {
        m_record.alarm = alarm;
        emit changed();
    }
}

} // namespace keyturn::client
