#include "server/operations/policy_files.h"

#include "core/policy/policy_source.h"
#include "core/rules/policy_cases.h"
#include "core/text/visible.h"
#include "server/base/private_file.h"

#include <QTextStream>

namespace keyturn::server {
namespace {

Result<Policy, LineFindings> policyIn(const QString& path) {
    const auto source = readPolicySource(path);
    return source ? parsePolicy(*source) : source.error();
}

} // namespace

QByteArray policySourceIn(const QString& path) {
    const auto source = readPolicySource(path);
    return source ? *source : throw Failure(describe(source.error(), path, "error"));
}

bool checkPolicy(const QString& path) {
    QTextStream out(stdout);
    const auto policy = policyIn(path);
    const LineFindings findings = policy ? policyWarnings(*policy) : policy.error();
    for (const LineFinding& finding : findings) {
        out << finding.toString(path, policy ? "warning" : "error") << '\n';
    }
    if (policy) {
        out << path << ": valid; tools: " << policy->tools.size() << ", warnings: " << findings.size() << '\n';
    }
    return bool(policy);
}

bool testPolicy(const QString& policyPath, const QString& givenCasesPath) {
    QTextStream out(stdout);
    const auto policy = policyIn(policyPath);
    const bool usesOwnCases = givenCasesPath.isEmpty();
    const QString casesPath = usesOwnCases ? policyPath : givenCasesPath;
    const auto cases = policy ? readPolicyFile(casesPath) : QByteArray();
    const auto run = usesOwnCases ? runOwnCases : runPolicyCases;
    const auto results =
        cases ? run(policy ? *policy : Policy(), *cases, systemTime()) : LineFindings{{1, {}, cases.error()}};
    if (!policy || !results) {
        out << describe(policy ? results.error() : policy.error(), policy ? casesPath : policyPath, "error") << '\n';
        return false;
    }
    qsizetype failures = 0;
    for (const CaseResult& result : *results) {
        out << (result.differences.isEmpty() ? "ok     " : "wrong  ") << visible(result.name) << '\n';
        for (const QString& difference : result.differences) {
            out << "       " << casesPath << ':' << result.line << ": " << visible(difference) << '\n';
        }
        failures += result.differences.isEmpty() ? 0 : 1;
    }
    if (results->isEmpty()) {
        out << casesPath << ": There is no case. Begin each with [[cases]].\n";
    }
    out << results->size() - failures << " passed, " << failures << " failed\n";
    return failures == 0 && !results->isEmpty();
}

} // namespace keyturn::server
