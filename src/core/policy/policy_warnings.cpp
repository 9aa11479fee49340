#include "core/policy/policy_file.h"

namespace keyturn {
namespace {

class ToolReview {
public:
    ToolReview(const Policy& policy, const Tool& tool, LineFindings& warnings)
        : m_policy(policy), m_tool(tool), m_warnings(warnings) {}

    void run() {
        reviewSteps();
        const bool alwaysHasAStep =
            std::ranges::any_of(m_tool.lookups.steps, [](const StepRule& rule) { return !rule.when; });
        if (m_tool.reviewers.isEmpty() && !alwaysHasAStep &&
            (m_tool.toolClass != ToolClass::Read || m_tool.tier >= Tier::Review)) {
            warn("reviewers",
                 m_tool.lookups.steps.isEmpty()
                     ? "No role reviews it, so a request that needs a person is refused."
                     : "No role reviews it, so a request to which no step applies is refused if it needs a person.");
        }
        for (const auto& [key, limit] : {std::pair{"decide_within", m_tool.timing.decideWithin},
                                         {"execute_within", m_tool.timing.executeWithin},
                                         {"grant_lifetime", m_tool.timing.grantLifetime}}) {
            if (limit == Duration()) {
                warn(key, "A time limit of zero lets every request expire.");
            }
        }
        if (m_tool.tier < Tier::Review || (m_tool.ceiling && m_tool.ceiling->tier < Tier::Review)) {
            reviewUnattended();
        }
        if (m_tool.ceiling) {
            reviewCeiling(*m_tool.ceiling);
        }
        const auto kept = m_policy.retention.requests;
        if (m_tool.impact.amount && kept && *kept < m_tool.timing.duplicatesWithin) {
            warn("duplicates_within",
                 "Requests are erased after " + formatDuration(*kept) + ", so an older duplicate is not found.");
        }
        if (m_tool.impact.account && !m_tool.impact.payee && !m_tool.connector) {
            warn("impact", "With no payee, a changed account is found only on the same target.");
        }
        if (m_tool.undo) {
            reviewUndo(*m_tool.undo);
        }
        if (m_tool.stepUpAbove && !hasAmount()) {
            warn("step_up_above", "The tool has no amount, so every request counts as above it.");
        }
        for (const Check& check : m_tool.lookups.checks) {
            if (!m_tool.connector && check.require.uses(expression::Variable::Facts)) {
                warn("checks", "Check \"" + check.name + "\" reads facts, and with no connector there are none.");
            }
        }
        for (const Bound& bound : m_tool.bounds) {
            reviewBound(bound);
        }
    }

private:
    bool hasAmount() const { return m_tool.impact.amount || m_tool.impact.total || m_tool.connector; }

    void reviewSteps() {
        for (const StepRule& rule : m_tool.lookups.steps) {
            if (!rule.when && !rule.onlyIfReviewed && (m_tool.tier < Tier::Review || m_tool.ceiling)) {
                warn("steps",
                     "Step \"" + rule.step.name +
                         "\" applies to every request, so none runs by itself. Give it when or only_if_reviewed.");
            }
            if (!rule.step.escalateTo.isEmpty() && rule.step.escalateAfter >= m_tool.timing.decideWithin) {
                warn("steps", "Step \"" + rule.step.name +
                                  "\" never escalates, since the request expires first. Make escalate_after shorter "
                                  "than decide_within.");
            }
            if (rule.when && !m_tool.connector && rule.when->uses(expression::Variable::Facts)) {
                warn("steps", "Step \"" + rule.step.name +
                                  "\" reads facts, and with no connector there are none. It applies to every request.");
            }
        }
    }

    void reviewUnattended() {
        if (m_tool.toolClass == ToolClass::Read) {
            return;
        }
        if (m_tool.toolClass == ToolClass::Credentials) {
            warn("tier", "Class credentials is never below review.");
        } else if (!m_tool.reversible) {
            warn("reversible", "An irreversible action never runs without a person.");
        } else if (!m_tool.connector) {
            warn("connector", "With no connector there is no dry run of Keyturn's, so nothing runs without a person.");
        } else if (m_tool.requester == RequesterRule::MustApprove) {
            warn("requester", "The requester must approve, so nothing runs without a person.");
        }
    }

    void reviewCeiling(const Ceiling& ceiling) {
        if (ceiling.tier >= m_tool.tier) {
            warn("ceiling", "The ceiling's tier is not below the tool's, so it never applies.");
        }
        if (!ceiling.total && !ceiling.count) {
            warn("ceiling", "With no total and no count, any number of requests passes under the ceiling.");
        }
        for (const QString& currency : ceiling.upTo.value_or(Thresholds()).keys()) {
            if (ceiling.total && !ceiling.total->contains(currency)) {
                warn("ceiling", "total lists no " + currency + ", so no request in it passes under the ceiling.");
            }
        }
    }

    void reviewUndo(const UndoRule& undo) {
        const Tool& reverse = *m_policy.toolByRef(undo.tool);
        if (reverse.tier == Tier::Refuse) {
            warn("undo", "Its undo tool is refused.");
        }
        for (const auto& name : reverse.schema.expanded()["required"].toArray()) {
            if (!undo.params.contains(name.toString()) && undo.before != name.toString() &&
                undo.request != name.toString()) {
                warn("undo", "Its undo tool requires \"" + name.toString() + "\", which undo does not pass.");
            }
        }
    }

    void reviewBound(const Bound& bound) {
        const QString name = "Bound \"" + bound.name + '"';
        if (std::holds_alternative<Bound::FieldChange>(bound.condition) && !m_tool.connector) {
            warn("bounds", name + " reads the diff, and with no connector that is the agent's own.");
        }
        if (const auto* listed = std::get_if<Bound::ParamListed>(&bound.condition)) {
            const QJsonValue allowed = m_tool.schema.expanded()["properties"][listed->param]["enum"];
            for (const auto& value : listed->values) {
                if (allowed.isArray() && !allowed.toArray().contains(value)) {
                    warn("bounds", name + " lists a value that the schema does not allow.");
                }
            }
        }
        const auto* amount = std::get_if<Bound::AmountAbove>(&bound.condition);
        if (amount != nullptr && !hasAmount()) {
            warn("bounds", name + " needs an amount and the tool has none, so every request crosses it.");
        } else if (amount != nullptr && bound.tier != Tier::Refuse) {
            for (auto limit = amount->limits.begin(); limit != amount->limits.end(); ++limit) {
                if (!someRoleApprovesAbove(limit.key(), limit.value())) {
                    warn("bounds", name + " starts above every reviewer's limit in " + limit.key() + '.');
                }
            }
        }
    }

    bool someRoleApprovesAbove(const QString& currency, Decimal amount) const {
        return std::ranges::any_of(m_tool.allRoles(), [&](const QString& role) {
            const auto limits = m_policy.roles.value(role).approveUpTo;
            return !limits || limits->value(currency) > amount;
        });
    }

    void warn(const QString& key, const QString& message) {
        m_warnings.push_back({m_tool.line, "tools." + key, m_tool.ref() + ": " + message});
    }

    const Policy& m_policy;
    const Tool& m_tool;
    LineFindings& m_warnings;
};

} // namespace

LineFindings policyWarnings(const Policy& policy) {
    LineFindings warnings;
    for (const Tool& tool : policy.tools) {
        if (tool.tier != Tier::Refuse) {
            ToolReview(policy, tool, warnings).run();
        }
    }
    QStringList texts;
    for (const Tool& tool : policy.tools) {
        texts += tool.translatableTexts();
    }
    for (const auto& [language, translated] : policy.translations.asKeyValueRange()) {
        for (const QString& text : translated.keys()) {
            if (!texts.contains(text)) {
                warnings.push_back({1, "translations." + language, "No tool has the text \"" + text + "\"."});
            }
        }
    }
    return warnings;
}

} // namespace keyturn
