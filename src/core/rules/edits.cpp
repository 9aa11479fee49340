#include "core/rules/edits.h"

#include "core/json/canonical.h"
#include "core/json/patch.h"
#include "core/json/pointer.h"
#include "core/schema/param_type.h"
#include "core/text/spelling.h"
#include "core/text/visible.h"

#include <QSet>

namespace keyturn {
namespace {

QStringList memberNames(const QJsonValue& before, const QJsonValue& after) {
    QStringList names = before.toObject().keys() + after.toObject().keys();
    names.removeDuplicates();
    return names;
}

/// Whether a list here, or anywhere below, has an entry that it did not have.
bool gainsAnEntry(const QJsonValue& before, const QJsonValue& after) {
    if (after.isObject()) {
        return std::ranges::any_of(after.toObject().keys(),
                                   [&](const QString& name) { return gainsAnEntry(before[name], after[name]); });
    }
    QHash<QByteArray, int> unused;
    for (const auto& entry : before.toArray()) {
        ++unused[canonicalJson(entry)];
    }
    const QJsonArray entries = after.toArray();
    return std::any_of(entries.begin(), entries.end(),
                       [&](const QJsonValue& entry) { return --unused[canonicalJson(entry)] < 0; });
}

bool isChoice(const QJsonValue& schema, const QJsonValue& before, const QJsonValue& after) {
    const auto isFlag = [](const QJsonValue& value) { return value.isBool() || value.isUndefined(); };
    return schema["enum"].isArray() || (isFlag(before) && isFlag(after));
}

/// Says which changes cannot send money or access somewhere else.
class HarmlessChanges {
public:
    HarmlessChanges(const Tool& tool, QJsonObject params)
        : m_impact(tool.impact), m_schema(tool.schema), m_params(std::move(params)) {
        if (const auto total = totalExpression(tool.impact, tool.schema)) {
            m_namesInTotal = total->memberNames();
        }
        // How far the total may rise is a rule of its own.
        for (const QString& name :
             tool.editAlone.value_or(QStringList()) + QStringList{m_impact.amount.value_or(QString())}) {
            m_freePointers << paramPointer(name);
        }
    }

    bool cover(const QString& pointer, const QJsonValue& schema, const QJsonValue& before,
               const QJsonValue& after) const {
        if (before == after || m_freePointers.contains(pointer) || isChoice(schema, before, after)) {
            return true;
        }
        // Of line items, one person may lower what a line pays, and remove lines.
        const bool isInTotal = m_namesInTotal.contains(pointerTokens(pointer).first()) &&
                               m_namesInTotal.contains(pointerTokens(pointer).last());
        const bool isNumber = after.isDouble() || (after.isString() && isDecimalSchema(schema));
        if (isInTotal && (isNumber || (after.isArray() && !gainsAnEntry(before, after)))) {
            return true;
        }
        if (m_impact.records && pointer == paramPointer(*m_impact.records)) {
            // With no list at all, an action may reach every record.
            return after.isArray() && !gainsAnEntry(before, after);
        }
        if (before.isArray() && after.isArray() && before.toArray().size() == after.toArray().size()) {
            for (qsizetype index = 0; index < after.toArray().size(); ++index) {
                if (!cover(childPointer(pointer, index), memberSchema(schema, QString::number(index)), before[index],
                           after[index]) ||
                    (isInTotal && paysMore(pointer, before[index], after[index]))) {
                    return false;
                }
            }
            return true;
        }
        return before.isObject() && after.isObject() &&
               std::ranges::all_of(memberNames(before, after), [&](const QString& name) {
                   return cover(childPointer(pointer, name), memberSchema(schema, name), before[name], after[name]);
               });
    }

private:
    /// The total may stay the same while money moves from one line to another.
    bool paysMore(const QString& list, const QJsonValue& lineBefore, const QJsonValue& lineAfter) const {
        if (lineBefore == lineAfter) {
            return false;
        }
        const auto totalOf = [&](const QJsonValue& line) {
            const QJsonObject onlyThisLine{{"op", "replace"}, {"path", list}, {"value", QJsonArray{line}}};
            const auto params = applyPatch(m_params, {onlyThisLine});
            const auto impact = deriveImpact(m_impact, m_schema, params ? params->toObject() : QJsonObject());
            return impact ? impact->amount.value_or(Decimal()) : Decimal();
        };
        return totalOf(lineAfter) > totalOf(lineBefore);
    }

    const ImpactParams& m_impact;
    const Schema& m_schema;
    QJsonObject m_params;
    QStringList m_freePointers;
    QStringList m_namesInTotal;
};

QList<TierReason> impactReasons(const Draft& edited, const Draft& first, const Tool& tool) {
    const Impact& now = edited.binding.impact;
    const Impact& was = first.binding.impact;
    QList<TierReason> reasons;
    if (now.currency != was.currency) {
        reasons.push_back({TierRule::EditChangesCurrency, Tier::Dual});
    } else if (now.amount != was.amount) {
        const Decimal tolerance = tool.editTolerance.value(was.currency.value_or(QString()));
        const auto tolerated = was.amount ? was.amount->plus(tolerance) : std::nullopt;
        if (!now.amount || !tolerated || *now.amount > *tolerated) {
            reasons.push_back({TierRule::EditRaisesTotal, Tier::Dual});
        }
    }
    if (now.payee != was.payee) {
        reasons.push_back({TierRule::EditChangesPayee, Tier::Dual});
    }
    const QStringList earlier = first.targets();
    const QStringList present = edited.targets();
    // With no target at all, an action may reach every record.
    const bool losesItsTarget = present.isEmpty() && !earlier.isEmpty();
    const bool respellsItsTarget = now.target && was.target && now.target != was.target &&
                                   comparisonKey(*now.target) == comparisonKey(*was.target);
    if (losesItsTarget || respellsItsTarget ||
        !QSet(earlier.begin(), earlier.end()).contains(QSet(present.begin(), present.end()))) {
        reasons.push_back({TierRule::EditAddsTarget, Tier::Dual});
    }
    return reasons;
}

/// The parameter stands in for an account that an older policy did not name.
QString accountOf(const Draft& content, const Tool& tool) {
    const QJsonValue param = paramAt(content.binding.params, tool.impact.account);
    return accountKey(content.binding.impact.account.value_or(param.isUndefined() ? QString() : plainText(param)));
}

} // namespace

QList<TierReason> editReasons(const Draft& edited, const Draft& previous, const Draft& first, const Tool& tool) {
    QList<TierReason> reasons = impactReasons(edited, first, tool);
    if (accountOf(edited, tool) != accountOf(previous, tool)) {
        reasons.push_back({TierRule::EditChangesAccount, Tier::Dual});
    }
    if (!reasons.isEmpty()) {
        return reasons;
    }
    const bool isGuarded =
        tool.editAlone || isOneOf(tool.toolClass, ToolClass::MoneyOut, ToolClass::Spend, ToolClass::Credentials);
    const HarmlessChanges harmless(tool, previous.binding.params);
    const QJsonValue before = previous.binding.params;
    const QJsonValue after = edited.binding.params;
    for (const QString& name : memberNames(before, after)) {
        if (tool.toolClass == ToolClass::Communication && gainsAnEntry(before[name], after[name])) {
            return {{TierRule::EditAddsRecipient, Tier::Dual, name}};
        }
        if (isGuarded && !harmless.cover(childPointer({}, name), memberSchema(tool.schema.expanded(), name),
                                         before[name], after[name])) {
            return {{TierRule::EditChangesParam, Tier::Dual, name}};
        }
    }
    return {};
}

} // namespace keyturn
