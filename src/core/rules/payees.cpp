#include "core/rules/payees.h"

#include "core/json/canonical.h"
#include "core/text/spelling.h"
#include "core/text/visible.h"

namespace keyturn {
namespace {

/// However the name is spelt.
bool isForPayeeOf(const Draft& content, const Neighbour& other) {
    const auto& payee = content.binding.impact.payee;
    return payee && other.comparison.impact.payee && payeeKey(*payee) == payeeKey(*other.comparison.impact.payee);
}

/// Newest first. A subject may be left from a version that did not run, so the payee is compared again.
QList<Neighbour> lastPayments(const Draft& content, qsizetype count, const RuleContext& context) {
    QList<Neighbour> payments = context.facts.lastRuns(payeeSubjects(content), content.binding.requestId, count);
    payments.removeIf([&](const Neighbour& other) { return !isForPayeeOf(content, other); });
    return payments;
}

/// A request that was filed before policy named the account still has it among its parameters.
void fillInAccount(Neighbour& other, const RuleContext& context) {
    const Tool* tool = context.policy().toolByName(other.tool);
    if (!other.comparison.impact.account && tool != nullptr && tool->impact.account) {
        const QJsonValue account = paramAt(context.facts.presentParams(other.id), tool->impact.account);
        if (!account.isUndefined() && !account.isNull()) {
            other.comparison.impact.account = plainText(account);
        }
    }
}

} // namespace

bool isSamePayee(const QString& one, const QString& other) {
    return one == other ||
           (comparisonKey(one) == comparisonKey(other) && !looksDeceptive(one) && !looksDeceptive(other));
}

// Here and below, the last payment mostly gives the answer.
bool hasPaid(const Draft& content, const RuleContext& context) {
    const auto isToThisName = [&](const Neighbour& payment) {
        return isSamePayee(content.binding.impact.payee.value(), payment.comparison.impact.payee.value());
    };
    return std::ranges::any_of(lastPayments(content, 1, context), isToThisName) ||
           std::ranges::any_of(lastPayments(content, mostNeighbours, context), isToThisName);
}

std::optional<Neighbour> earlierAccount(const Draft& content, const QList<Neighbour>& others,
                                        const RuleContext& context) {
    const Impact& mine = content.binding.impact;
    if (!mine.payee || !mine.account) {
        return std::nullopt;
    }
    const QString key = accountKey(*mine.account);
    std::optional<Neighbour> earlier;
    for (const qsizetype count : {qsizetype{1}, mostNeighbours}) {
        for (Neighbour& payment : lastPayments(content, count, context)) {
            fillInAccount(payment, context);
            const auto& account = payment.comparison.impact.account;
            if (account && accountKey(*account) == key) {
                return std::nullopt;
            }
            // An account that the agent names is also news where earlier payments named none.
            if (earlier ? account && !earlier->comparison.impact.account
                        : account || content.card.impactParams.account) {
                earlier = payment;
            }
        }
    }
    for (const Neighbour& other : others) {
        const auto& account = other.comparison.impact.account;
        if (!earlier && isOpen(other.state) && isForPayeeOf(content, other) && account && accountKey(*account) != key) {
            earlier = other;
        }
    }
    return earlier;
}

} // namespace keyturn
