#include "core/proposal/preview.h"

#include "core/base/limits.h"
#include "core/diff/diff.h"
#include "core/schema/schema.h"

namespace keyturn {

Preview readPreview(const QJsonValue& json, Instant now) {
    if (!Schema::builtIn("preview").validate(json).isEmpty()) {
        return {};
    }
    const bool passed = json["status"] == "passed";
    const bool hasDiff = json["diff"].isObject() && checkDiff(json["diff"], {}).isEmpty();
    const bool claimsDiff = !json["diff"].isNull() && !json["diff"].isUndefined();
    if (passed && claimsDiff && !hasDiff) {
        return {};
    }
    DryRun dryRun{.status = passed ? DryRunStatus::Passed : DryRunStatus::Failed,
                  .ranAt = now,
                  .diffRecorded = hasDiff,
                  .diff = hasDiff ? json["diff"] : QJsonValue(),
                  .runBy = RunBy::Keyturn};
    if (json["detail"].isString()) {
        dryRun.detail = json["detail"].toString().left(limits::noteCharacters);
    }
    return {Preview::Answer::Given, dryRun, json["impact"].toObject()};
}

} // namespace keyturn
