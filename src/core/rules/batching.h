#pragma once

#include "core/request/view.h"

namespace keyturn {

constexpr qsizetype largestBatch = 200;

/// A batch holds small requests of one tool. A run holds the payments of one task, and takes one step-up for all.
enum class BatchKind { Alike, PaymentRun };

/// Why a request must be read on its own card.
enum class PulledOut {
    /// Not of the `review` tier, or high impact.
    Stakes,
    HasFinding,
    /// Someone has already asked, edited, revised or written about it.
    HasHistory,
    /// Keyturn has no clean dry run of its own.
    Unchecked,
    /// A row could not show all of its parameters.
    TooDetailed,
    /// Over three times the median of its currency.
    Outlier,
    /// Too few others have its currency to tell whether it stands out.
    TooFewAlike,
    /// This program cannot read all of it.
    NeedsUpdate,
};

struct BatchCandidate {
    const RequestView* view;
    const Version* version;
};

/// The parameters as the cells of a row, by JSON Pointer: each member of an object has a cell of its own.
QMap<QString, QJsonValue> batchCells(const QJsonObject& params, const QString& pointer = {});

/// `PaymentRun` for a payment of a task that has a payee, or takes fresh credentials.
BatchKind batchKindOf(const Version& version);

/// For pending requests of one tool: why each cannot be a row of a batch, or nothing if it can.
QList<std::optional<PulledOut>> sortOutBatch(const QList<BatchCandidate>& candidates, BatchKind kind, Instant now);

/// By currency. None if a sum has more digits than an amount can.
std::optional<QMap<QString, Decimal>> totalsOf(const QList<Impact>& impacts);

} // namespace keyturn
