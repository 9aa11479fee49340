#include "core/rules/target_totals.h"

#include "core/text/spelling.h"

namespace keyturn {

bool addsUpWith(const Tool& tool, const QString& otherTool, const Policy& policy) {
    const auto isUndoneBy = [](const Tool* first, const QString& second) {
        return first != nullptr && first->undo && first->undo->tool.section('@', 0, 0) == second;
    };
    return otherTool == tool.name ||
           (!isUndoneBy(&tool, otherTool) && !isUndoneBy(policy.toolByName(otherTool), tool.name));
}

Totals totalsOnTarget(const Draft& content, const Tool& tool, const RuleContext& context) {
    const Impact& impact = content.binding.impact;
    const Subjects numbers = numberSubjects(content);
    if (numbers.isEmpty()) {
        return {};
    }
    const QString payee = payeeKey(impact.payee.value_or(QString()));
    QHash<QString, Totals> earlier;
    for (const EarlierAmount& other :
         context.facts.amountsOn(numbers, content.binding.requestId, context.now - tool.timing.duplicatesWithin)) {
        // Two vendors may use one number, and so may a vendor's bill and a customer's invoice.
        const bool isSamePayee =
            other.payeeKey == payee || (other.tool == tool.name && (other.payeeKey.isEmpty() || payee.isEmpty()));
        if (isSamePayee && addsUpWith(tool, other.tool, context.policy())) {
            addTo(earlier[other.subject], other.currency, other.amount);
        }
    }
    const Totals alone{{impact.currency.value(), impact.amount.value()}};
    Totals largest = alone;
    for (const Subject& number : numbers) {
        Totals together = earlier.value(number.key);
        addTo(together, impact.currency.value(), number.amount.value());
        for (auto total = together.cbegin(); total != together.cend(); ++total) {
            largest[total.key()] = std::max(largest.value(total.key()), *total);
        }
    }
    return largest == alone ? Totals() : largest;
}

} // namespace keyturn
