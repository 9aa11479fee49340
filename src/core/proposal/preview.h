#pragma once

#include "core/proposal/blocks.h"

namespace keyturn {

/// What came of asking a connector for a dry run.
struct Preview {
    enum class Answer {
        /// No connector, or it gave nothing usable.
        None,
        /// No connection could be made.
        Unreachable,
        Given,
    };

    Answer answer = Answer::None;
    DryRun dryRun;
    QJsonObject impact;

    bool given() const { return answer == Answer::Given; }
};

/// An answer that does not follow the connector protocol counts as none.
Preview readPreview(const QJsonValue& json, Instant now);

} // namespace keyturn
