#include "core/proposal/preview.h"

#include "core/base/limits.h"
#include "core/diff/diff.h"
#include "core/schema/schema.h"

namespace keyturn {

QJsonValue withoutNullForms(const QJsonValue& diff) {
    QJsonObject forms = diff.toObject();
    for (const QString& name : forms.keys()) {
        if (diff[name].isNull() && (name != "document" || !diff["patch"].isArray())) {
            forms.remove(name);
        }
    }
    if (!diff.isObject()) {
        return diff;
    }
    return forms.isEmpty() && !diff.toObject().isEmpty() ? QJsonValue() : forms;
}

Preview Preview::failed(const QString& detail, Instant now) {
    return readPreview(QJsonObject{{"status", "failed"}, {"detail", detail}}, now);
}

Preview readPreview(const QJsonValue& json, Instant now) {
    const auto unusable = [](const FieldErrors& errors) {
        return Preview::unavailable("The answer does not follow the connector protocol. " + errors.first().pointer +
                                    ": " + errors.first().detail);
    };
    if (const FieldErrors errors = Schema::builtIn("preview").validate(json); !errors.isEmpty()) {
        return unusable(errors);
    }
    const bool passed = json["status"] == "passed";
    const QJsonValue diff = withoutNullForms(json["diff"]);
    const bool claimsDiff = !diff.isNull() && !diff.isUndefined();
    const FieldErrors diffErrors = claimsDiff ? checkDiff(diff, "/diff") : FieldErrors();
    if (passed && !diffErrors.isEmpty()) {
        return unusable(diffErrors);
    }
    const bool hasDiff = claimsDiff && diffErrors.isEmpty();
    DryRun dryRun{.status = passed ? DryRunStatus::Passed : DryRunStatus::Failed,
                  .ranAt = now,
                  .diffRecorded = hasDiff,
                  .diff = hasDiff ? diffToKeep(diff) : QJsonValue(),
                  .runBy = RunBy::Keyturn};
    if (json["detail"].isString()) {
        dryRun.detail = json["detail"].toString().left(limits::noteCharacters);
    }
    return {.answer = Preview::Availability::Given,
            .dryRun = dryRun,
            .impact = json["impact"].toObject(),
            .facts = json["facts"].toObject()};
}

} // namespace keyturn
