#include "core/rules/grants.h"

#include "core/json/wire_text.h"

namespace keyturn {

namespace {

Grant grantFor(const Request& request, Instant expiresAt) {
    Grant grant{request.id, request.current.digest(), request.current.canonical().binding, {}, epochSeconds(expiresAt)};
    std::ranges::transform(request.approvals(), std::back_inserter(grant.statements), &Decision::statement);
    return grant;
}

/// The digest stands for the binding.
bool isSameGrant(const Grant& one, const Grant& other) {
    return one.requestId == other.requestId && one.digest == other.digest && one.statements == other.statements &&
           one.expiresAtSeconds == other.expiresAtSeconds;
}

} // namespace

Instant grantExpiry(const Request& request, Instant now, Duration lifetime) {
    const Instant wanted = std::chrono::ceil<std::chrono::seconds>(now + lifetime);
    return std::min(wanted, request.status.executeBy.value_or(wanted));
}

SignedGrant signGrant(const Request& request, Instant expiresAt, const Facts& facts,
                      const std::optional<SignedGrant>& prepared) {
    const Grant grant = grantFor(request, expiresAt);
    return prepared && isSameGrant(prepared->content, grant) ? *prepared : SignedGrant{grant, facts.signGrant(grant)};
}

SignedGrant prepareGrant(const Request& request, const RuleContext& context) {
    const auto tool = context.policies.governingOrRefusing(request.binding().schemaRef, request.binding().schemaSha256);
    return signGrant(request, grantExpiry(request, context.now, tool->timing.grantLifetime), context.facts);
}

// A claim's lease ends with its grant.
QString grantOfClaim(const Request& request) {
    const Run& run = request.status.run.value();
    return withPayload(run.grant, wire::text(grantFor(request, run.leaseUntil)));
}

} // namespace keyturn
