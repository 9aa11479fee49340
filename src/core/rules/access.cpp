#include "core/rules/access.h"

namespace keyturn {

bool maySee(const Account& account, const Status& request) {
    switch (account.kind) {
    case AccountKind::Agent:
        return request.agent == account.name;
    case AccountKind::Executor:
        return account.mayUse(request.tool);
    case AccountKind::Person:
        return account.isAuditor() || isReviewerOf(account, request);
    case AccountKind::Reader:
        break;
    }
    return false;
}

bool mayUse(const Account& account, const Tool& tool) {
    if (account.kind == AccountKind::Person) {
        return account.isOverseer() || isReviewerOf(account, tool);
    }
    return tool.tier != Tier::Refuse && account.mayUse(tool.name);
}

bool maySee(const Account& account, const Related& other, const QString& tool) {
    return maySee(
        account, Status{.tool = other.tool.value_or(tool), .agent = other.agent, .reviewerRoles = other.reviewerRoles});
}

bool isReviewerOf(const Account& account, const Tool& tool) {
    return account.holdsOneOf(tool.allRoles());
}

bool isReviewerOf(const Account& account, const Status& request) {
    return account.holdsOneOf(request.reviewerRoles);
}

bool reviewsAnything(const Account& account, const Policy& policy) {
    return std::ranges::any_of(policy.tools, [&](const Tool& tool) { return isReviewerOf(account, tool); });
}

Problem noSuchRequest() {
    return {Code::NotFound, "There is no such request, or it is not yours to see."};
}

Problem notAReviewer() {
    return {Code::Forbidden, "You do not hold a role that reviews this tool."};
}

} // namespace keyturn
