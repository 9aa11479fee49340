#include "simulation/interleaving.h"
#include "support/suite.h"

#include <QLoggingCategory>

namespace keyturn::simulation {
namespace {

constexpr int defaultSeeds = 2400;

QStringList pathsThatMustBeReached() {
    const QStringList closed{"rejected", "recalled", "withdrawn", "expired: undecided", "expired: not_run_in_time"};
    const QStringList waiting{"pending",           "needs_evidence",        "approved",
                              "approved: frozen",  "approved: target_busy", "approved: no_preview",
                              "approved: not_sent"};
    const QStringList started{"executing", "verifying", "verifying: tool_pending",
                              "verified",  "reported",  "reported: resolved"};
    const QStringList unknown{"unknown: no_answer", "unknown: absent", "unknown: mismatch", "unknown: no_report",
                              "unknown: executor_unsure"};
    const QStringList failed{"failed: declined",        "failed: read_failed", "failed: late_failure",
                             "failed: executor_failed", "failed: resolved",    "failed: now_refused",
                             "failed: agent_revoked"};
    const QStringList versions{"new version: revised",         "new version: edited",
                               "new version: records_changed", "new version: policy_changed",
                               "new version: authority_lost",  "new version: preview_arrived"};
    const QStringList tiers{"refund ran as auto",
                            "refund ran as notify",
                            "refund ran as review",
                            "refund ran as dual",
                            "reverse ran as review",
                            "a ceiling is used up",
                            "runs under a ceiling that came after its filing"};
    const QStringList refusals{"filing_refused: refused",         "decision_refused: forbidden",
                               "decision_refused: stale_version", "decision_refused: step_up_required",
                               "claim_refused: changed",          "claim_refused: consumed",
                               "report_refused: contradiction"};
    const QStringList crashes{"crash before a write", "failure within a write", "crash after a commit",
                              "crash before a send",  "crash after a send",     "an executor dies with its grant"};
    const QStringList races{"others act within a call",
                            "a repeat changes nothing",
                            "a send did nothing",
                            "the records differ at the send",
                            "an approval is taken back",
                            "sent again",
                            "a send arrives late",
                            "a key stops a second effect",
                            "a worker wakes as another is about to send",
                            "a read contradicts a resolution",
                            "an executor denies what a read found"};
    const QStringList attacks{"alarm after: roll back", "alarm after: edit a row", "alarm after: delete a row",
                              "alarm after: replay a row", "runs after a recovery"};
    const QStringList team{"runs after two steps", "runs on a stand-in's approval", "a lead signs an overdue step",
                           "a later step falls with an earlier one", "approved: on_hold"};
    return team + attacks + closed + waiting + started + unknown + failed + versions + tiers + refusals + crashes +
           races;
}

/// The broken promise, if there is one.
std::optional<QString> failureOf(Host& host, int seed, Journal& journal) {
    try {
        playInterleaving(host, static_cast<quint64>(seed), journal);
        return std::nullopt;
    } catch (const std::exception& error) {
        return QString("%1 Replay it with KEYTURN_SEED=%2").arg(QString::fromUtf8(error.what())).arg(seed);
    }
}

} // namespace

/// KEYTURN_SEEDS sets how many seeds run, from KEYTURN_FIRST_SEED or 1 on. KEYTURN_SEED runs one, and prints all that
/// happened in it.
class InterleavingsTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { QLoggingCategory::setFilterRules("keyturn.connector=false\nkeyturn.alarm=false"); }

    void everyInterleavingKeepsThePromises() {
        const bool isReplay = qEnvironmentVariableIsSet("KEYTURN_SEED");
        const int first = std::max(1, qEnvironmentVariableIntValue(isReplay ? "KEYTURN_SEED" : "KEYTURN_FIRST_SEED"));
        const int wanted =
            qEnvironmentVariableIsSet("KEYTURN_SEEDS") ? qEnvironmentVariableIntValue("KEYTURN_SEEDS") : defaultSeeds;
        const int count = isReplay ? 1 : wanted;
        QVERIFY2(count > 0, "KEYTURN_SEEDS takes a number above zero.");

        Host host;
        Journal total;
        for (int seed = first; seed < first + count; ++seed) {
            Journal journal;
            const auto failure = failureOf(host, seed, journal);
            if (failure || isReplay) {
                qInfo().noquote() << '\n' + journal.lines.join('\n');
            }
            QVERIFY2(!failure, qPrintable(failure.value_or(QString())));
            total.steps += journal.steps;
            for (const auto& [path, times] : journal.paths.asKeyValueRange()) {
                total.paths[path] += times;
            }
        }

        QStringList reached;
        for (const auto& [path, times] : total.paths.asKeyValueRange()) {
            reached << QString("%1  %2").arg(times, 7).arg(path);
        }
        qInfo("%d interleavings, %d steps\n%s", count, total.steps, qPrintable(reached.join('\n')));
        if (count >= defaultSeeds) {
            QStringList missed = pathsThatMustBeReached();
            missed.removeIf([&](const QString& path) { return total.paths.contains(path); });
            QVERIFY2(missed.isEmpty(), qPrintable("Never reached: " + missed.join("; ")));
        }
    }

    void aSeedReplaysExactlyWhateverRanBeforeIt() {
        Host used;
        for (int seed = 1; seed <= 12; ++seed) {
            Host fresh;
            Journal once;
            Journal again;
            const auto failure = failureOf(used, seed, once);
            QCOMPARE(failureOf(fresh, seed, again), failure);
            QVERIFY(once.steps > 0);
            QCOMPARE(again.lines, once.lines);
        }
    }
};

KEYTURN_SUITE(InterleavingsTest, "interleavings");

} // namespace keyturn::simulation

#include "interleavings_test.moc"
