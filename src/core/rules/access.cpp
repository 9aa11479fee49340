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
    }
    return false;
}

bool mayUse(const Account& account, const Tool& tool) {
    if (account.kind == AccountKind::Person) {
        return account.isOverseer() || isReviewerOf(account, tool);
    }
    return tool.tier != Tier::Refuse && account.mayUse(tool.name);
}

bool maySeeFigures(const Account& account, const QString& tool, const Policy& policy) {
    if (account.isOverseer()) {
        return true;
    }
    const Tool* registered = policy.toolByName(tool);
    return registered != nullptr && isReviewerOf(account, *registered);
}

bool maySeeRequestsOf(const Account& account, const QString& tool, const Policy& policy) {
    const Tool* registered = policy.toolByName(tool);
    return maySee(account, {.tool = tool,
                            .agent = account.name,
                            .reviewerRoles = registered != nullptr ? registered->decidingRoles() : QStringList()});
}

bool isReviewerOf(const Account& account, const Tool& tool) {
    return account.holdsOneOf(tool.reviewers) || (tool.ownerRole && account.roles.contains(*tool.ownerRole));
}

bool isReviewerOf(const Account& account, const Status& request) {
    return account.holdsOneOf(request.reviewerRoles);
}

Problem noSuchRequest() {
    return {Code::NotFound, "There is no such request, or it is not yours to see."};
}

Problem notAReviewer() {
    return {Code::Forbidden, "You do not hold a role that reviews this tool."};
}

} // namespace keyturn
