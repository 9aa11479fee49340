#include "core/rules/payees.h"

#include "core/json/canonical.h"
#include "core/text/spelling.h"
#include "core/text/visible.h"

namespace keyturn {
namespace {

/// However the name is spelt.
bool isForPayeeOf(const Draft& content, const Neighbour& other) {
    const auto& payee = content.binding.impact.payee;
    return payee && other.outline.impact.payee && payeeKey(*payee) == payeeKey(*other.outline.impact.payee);
}

/// Newest first. A subject may be left from a version that did not run, so the payee is compared again.
QList<Neighbour> lastPayments(const Draft& content, qsizetype count, const World& world) {
    QList<Neighbour> payments = world.facts.lastRuns(payeeSubjects(content), content.binding.requestId, count);
    payments.removeIf([&](const Neighbour& other) { return !isForPayeeOf(content, other); });
    return payments;
}

/// A request that was filed before policy named the account still has it among its parameters.
void fillInAccount(Neighbour& other, const World& world) {
    const Tool* tool = world.policy().toolByName(other.tool);
    if (!other.outline.impact.account && tool != nullptr && tool->impact.account) {
        const QJsonValue account = paramAt(world.facts.presentParams(other.id), tool->impact.account);
        if (!account.isUndefined() && !account.isNull()) {
            other.outline.impact.account = plainText(account);
        }
    }
}

} // namespace

bool isSamePayee(const QString& one, const QString& other) {
    return one == other ||
           (comparisonKey(one) == comparisonKey(other) && !looksDeceptive(one) && !looksDeceptive(other));
}

// Here and below, the last payment mostly gives the answer.
bool hasPaid(const Draft& content, const World& world) {
    const auto isToThisName = [&](const Neighbour& payment) {
        return isSamePayee(content.binding.impact.payee.value(), payment.outline.impact.payee.value());
    };
    return std::ranges::any_of(lastPayments(content, 1, world), isToThisName) ||
           std::ranges::any_of(lastPayments(content, mostNeighbours, world), isToThisName);
}

std::optional<Neighbour> earlierAccount(const Draft& content, const QList<Neighbour>& others, const World& world) {
    const Impact& mine = content.binding.impact;
    if (!mine.payee || !mine.account) {
        return std::nullopt;
    }
    const QString key = accountKey(*mine.account);
    std::optional<Neighbour> earlier;
    for (const qsizetype count : {qsizetype{1}, mostNeighbours}) {
        for (Neighbour& payment : lastPayments(content, count, world)) {
            fillInAccount(payment, world);
            const auto& account = payment.outline.impact.account;
            if (account && accountKey(*account) == key) {
                return std::nullopt;
            }
            // An account that the agent names is also news where earlier payments named none.
            if (earlier ? account && !earlier->outline.impact.account : account || content.card.impactParams.account) {
                earlier = payment;
            }
        }
    }
    for (const Neighbour& other : others) {
        const auto& account = other.outline.impact.account;
        if (!earlier && isOpen(other.state) && isForPayeeOf(content, other) && account && accountKey(*account) != key) {
            earlier = other;
        }
    }
    return earlier;
}

} // namespace keyturn
