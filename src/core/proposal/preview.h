#pragma once

#include "core/proposal/blocks.h"
#include "core/proposal/sources.h"

namespace keyturn {

/// What was fetched for a call: its connector's dry run and facts, and the sources of its evidence.
struct Preview {
    enum class Availability {
        /// The tool has no connector, or it was not asked.
        None,
        /// The connector could not be reached, or its answer does not follow the protocol.
        Unavailable,
        Given,
    };

    Availability answer = Availability::None;
    DryRun dryRun;
    QJsonObject impact;
    /// What went wrong at the connector, for the server's log.
    QString failure;
    bool isOversized = false;
    /// The records that matter, as the connector gave them. Null if it gave no preview.
    QJsonValue facts;
    QList<FetchedSource> sources;
    /// See `factsToRecord`. It is worked out before the lock, and only for a filing.
    QJsonValue recordedFacts;

    static Preview unavailable(const QString& failure) {
        return {.answer = Availability::Unavailable, .failure = failure};
    }
    /// A dry run that failed, which stops the request.
    static Preview failed(const QString& detail, Instant now);

    /// Whether the connector gave a dry run.
    bool given() const { return answer == Availability::Given; }
};

/// A diff as typed languages write it, with null for the forms that it does not have, without those.
QJsonValue withoutNullForms(const QJsonValue& diff);

/// An answer that does not follow the connector protocol counts as unavailable.
Preview readPreview(const QJsonValue& json, Instant now);

} // namespace keyturn
