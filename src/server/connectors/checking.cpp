#include "server/connectors/checking.h"

#include "core/crypto/digest.h"
#include "core/diff/comparison.h"

namespace keyturn::server {

QList<CheckFinding> checkBuiltIn(Connector& connector, const ConnectorCall& call, const QStringList& ignoredFields) {
    const auto faultIf = [](bool isWrong, const QString& fault) {
        return isWrong ? std::optional(fault) : std::nullopt;
    };
    if (const auto fault = kindFault(connector.traits(), call)) {
        return {{"the tool fits the connector", fault}};
    }
    const Preview first = connector.preview(call);
    if (!first.given() || first.dryRun.status != DryRunStatus::Passed) {
        return {{"the dry run passes", first.dryRun.detail.value_or(first.failure)}};
    }
    const Preview second = connector.preview(call);
    const command::Read read = connector.verify(call, "check-" + randomHex(12), std::nullopt);
    QList<CheckFinding> findings{
        {QString("the dry run passes; changed records: %1").arg(first.dryRun.diff["records"].toArray().size()), {}},
        {"the dry run says the same twice",
         faultIf(!isSameDiff(first.dryRun.diff, second.dryRun.diff, ignoredFields),
                 "Its diff changed, so every approval would go back to people. If a field always changes, list it in "
                 "the tool's ignore_fields.")},
        {"the second read finds nothing for an unused key",
         faultIf(read.finding != command::Read::Finding::Absent,
                 "It says " + nameOf(read.finding) + ". " + read.failure)}};
    if (const auto& sent = first.dryRun.predictedFor) {
        findings.push_back(
            {"it would send " + *sent,
             faultIf(sent != second.dryRun.predictedFor,
                     "The second dry run gave another call, so every approval would go back to people.")});
    }
    for (const QString& caveat : first.dryRun.caveats.value_or(QStringList())) {
        findings.push_back({"the card will warn: " + caveat, {}});
    }
    return findings;
}

CheckFinding checkEvidence(Connector& connector, FetchedSource& source) {
    connector.fetchEvidence(source);
    const QString subject = "the source of " + source.sourceType + ' ' + source.id;
    if (source.answer == FetchedSource::Status::None) {
        return {subject + " can be read", source.failure};
    }
    return {subject + (source.answer == FetchedSource::Status::Found
                           ? QString(" has %1 characters").arg(source.text.size())
                           : " does not exist"),
            {}};
}

} // namespace keyturn::server
