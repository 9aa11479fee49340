#include "core/rules/looking_up.h"

#include "core/diff/changes.h"
#include "core/diff/masked_diff.h"
#include "core/json/canonical.h"
#include "core/rules/planning.h"
#include "core/text/masking.h"

namespace keyturn {
namespace {

using expression::Environment;
using expression::Unknown;
using expression::Value;
using expression::Variable;
using SourceStatus = FetchedSource::Status;

const FetchedSource* sourceOf(const EvidenceItem& item, const Preview& fetched) {
    const auto found =
        std::ranges::find_if(fetched.sources, [&](const FetchedSource& source) { return source.isSourceOf(item); });
    return found == fetched.sources.end() ? nullptr : &*found;
}

SourceText& textOf(const FetchedSource& source, Lookups& lookups, const Policy& policy) {
    const auto found = std::ranges::find_if(lookups.sources, [&](const SourceText& text) {
        return text.sourceType == source.sourceType && text.id == source.id;
    });
    if (found != lookups.sources.end()) {
        return *found;
    }
    const auto url = source.url ? std::optional(masked(*source.url, policy.maskPatterns)) : std::nullopt;
    return lookups.sources.emplace_back(SourceText{source.sourceType, source.id, source.maskedText, url});
}

void checkEvidence(Draft& draft, const Preview& fetched, const RuleContext& context) {
    Card& card = draft.card;
    card.fetchedTypes.clear();
    for (qsizetype index = 0; index < card.evidence.items.size(); ++index) {
        EvidenceItem& item = card.evidence.items[index];
        if (context.policy().evidenceSources.contains(item.sourceType.toLower()) &&
            !card.fetchedTypes.contains(item.sourceType)) {
            card.fetchedTypes << item.sourceType;
        }
        const FetchedSource* source = sourceOf(item, fetched);
        if (source == nullptr || source->answer != SourceStatus::Found) {
            item.check = source != nullptr && source->answer == SourceStatus::NotFound ? EvidenceCheck::NotFound
                                                                                       : EvidenceCheck::Unchecked;
            continue;
        }
        SourceText& text = textOf(*source, draft.lookups, context.policy());
        const auto quote = source->quotes.find(item.excerpt.value_or(QString()));
        item.check = quote == source->quotes.end() ? EvidenceCheck::QuoteNotFound : EvidenceCheck::Confirmed;
        if (item.check == EvidenceCheck::Confirmed) {
            item.retrievedAt = context.now;
            text.quotes.push_back({index, *quote});
        }
    }
}

QJsonObject withoutNulls(QJsonObject object) {
    for (const QString& name : object.keys()) {
        if (object.value(name).isNull()) {
            object.remove(name);
        }
    }
    return object;
}

QJsonArray evidenceVariable(const Card& card, const Preview& fetched) {
    QJsonArray items;
    for (const EvidenceItem& item : card.evidence.items) {
        QJsonObject members = wire::object(item);
        if (const FetchedSource* source = sourceOf(item, fetched);
            source != nullptr && source->answer == SourceStatus::Found) {
            members["text"] = source->text;
            members["facts"] = source->facts.toObject();
        }
        items.append(members);
    }
    return items;
}

/// By tool, the newest first.
Value readsVariable(const Card& card) {
    QList<EvidenceItem> items = card.evidence.items;
    std::ranges::stable_sort(items, {}, &EvidenceItem::retrievedAt);
    QJsonObject reads;
    for (const EvidenceItem& item : std::as_const(items)) {
        if (item.read) {
            QJsonArray ofTool = reads[item.sourceType].toArray();
            ofTool.prepend(*item.read);
            reads[item.sourceType] = ofTool;
        }
    }
    return Value::fromJson(reads);
}

/// Each record that the dry run only counts is an unknown entry. A check then fails on what is listed, and cannot pass
/// on it.
Value withUnlisted(const Value& changes, qint64 count) {
    constexpr qint64 mostEntries = 100'000;
    const Unknown unlisted{"Triggers or cascades change records that the dry run does not list."};
    if (count > mostEntries) {
        return unlisted;
    }
    Value::List all = *changes.as<Value::List>();
    all.insert(all.end(), static_cast<std::size_t>(count), unlisted);
    return all;
}

Value valueOf(Variable variable, const Draft& draft, const Tool& tool, const Preview& fetched, Instant now) {
    const Binding& binding = draft.binding;
    const DryRun& dryRun = draft.card.dryRun;
    switch (variable) {
    case Variable::Params:
        return Value::fromJson(binding.params, tool.schema.expanded());
    case Variable::Facts:
        return fetched.facts.isObject() ? Value::fromJson(fetched.facts) : Unknown{"The connector gave no facts."};
    case Variable::Impact:
        return Value::fromJson(withoutNulls(wire::object(binding.impact)),
                               Schema::builtIn("variables").source()["properties"]["impact"]);
    case Variable::Context:
        return Value::fromJson(
            withoutNulls(wire::object(Context{binding.task, binding.onBehalfOf, draft.card.taskExpiresAt})));
    case Variable::Agent:
        return binding.agent ? Value(*binding.agent) : Value();
    case Variable::Now:
        return now;
    case Variable::Evidence:
        return Value::fromJson(evidenceVariable(draft.card, fetched));
    case Variable::Reads:
        return readsVariable(draft.card);
    case Variable::Answer:
    case Variable::Record:
    case Variable::Key:
    case Variable::Reference:
    case Variable::Id:
        return Unknown{"A check has no such variable."};
    case Variable::Changes:
        break;
    }
    // As for bounds, the agent's own diff counts only where there can be no other.
    const bool counts = !tool.connector || dryRun.passedByKeyturn();
    if (const auto changes = counts ? changesIn(draft.diff()) : std::nullopt) {
        return withUnlisted(Value::fromJson(*changes), dryRun.unlistedRecords.value_or(0));
    }
    return Unknown{
        counts && draft.diff()["unified"].isString()
            ? "The diff has other text than changes of files, such as a commit's message or colours, or is too long."
            : "There is no dry run that lists the changes."};
}

/// Applies a tool's rules to one request, and masks what comes of them.
class RuleRunner {
public:
    RuleRunner(Environment environment, const Policy& policy)
        : m_environment(std::move(environment)), m_policy(policy) {}

    std::optional<QString> headline(const expression::Template& rule) {
        const auto filled = rule.fill(m_environment);
        return filled ? std::optional(mask(filled->text.simplified())) : std::nullopt;
    }

    Fact fact(const FactToShow& rule) {
        Fact found = factOf(rule.label, rule.value.evaluate(m_environment));
        found.isFromGateway = flagIf(rule.value.uses(Variable::Reads));
        return found;
    }

    std::optional<bool> holds(const StepRule& rule) {
        const Value value = rule.when.value().evaluate(m_environment);
        return value.type() == Value::Type::Bool ? std::optional(value.is(true)) : std::nullopt;
    }

    /// None if it does not apply.
    std::optional<std::pair<CardCheck, CheckValues>> check(const Check& rule) {
        const Value applies = rule.when ? rule.when->evaluate(m_environment) : Value(true);
        if (applies.is(false)) {
            return std::nullopt;
        }
        const Value holds = applies.is(true) ? rule.require.evaluate(m_environment) : applies;
        CardCheck result{rule.name, CheckResult::Unknown};
        CheckValues values{.name = rule.name,
                           .params = rule.require.paramNames(),
                           .isFromGateway = flagIf(rule.require.uses(Variable::Reads))};
        if (holds.type() == Value::Type::Bool) {
            result.result = holds.is(true) ? CheckResult::Passed : CheckResult::Failed;
        } else {
            values.explanation = holds.isUnknown() ? mask(holds.as<Unknown>()->reason)
                                                   : "It gives " + describe(holds.type()) + ", and not true or false.";
        }
        if (const auto filled = holds.is(false) && rule.explain ? rule.explain->fill(m_environment) : std::nullopt) {
            values.explanation = mask(filled->text.simplified());
            std::ranges::transform(filled->values, std::back_inserter(values.explanationValues),
                                   [this](const QString& value) { return mask(value); });
        }
        constexpr qsizetype mostOperands = 8;
        for (const auto& [source, value] : rule.require.operands(m_environment).mid(0, mostOperands)) {
            values.operands << factOf(source, value);
        }
        return std::pair(result, values);
    }

private:
    static std::optional<bool> flagIf(bool isSet) { return isSet ? std::optional(true) : std::nullopt; }

    QString mask(const QString& text) const { return masked(text, m_policy.maskPatterns); }

    Fact factOf(const QString& label, const Value& value) const {
        constexpr qsizetype longestValue = 300;
        if (value.isUnknown() || value.type() == Value::Type::Null) {
            return {label, value.isUnknown() ? std::nullopt : std::optional(QString())};
        }
        static const QMap<Value::Type, FactType> types{{Value::Type::Number, FactType::Number},
                                                       {Value::Type::Bool, FactType::Flag},
                                                       {Value::Type::Timestamp, FactType::Timestamp}};
        // Twice as much is masked as is shown, so that the cut leaves no half of a secret.
        const QString text = value.toText().left(2 * longestValue);
        const QString hidden = mask(text);
        return {label, hidden.size() > longestValue ? hidden.left(longestValue) + "…" : hidden,
                hidden == text ? types.value(value.type()) : FactType::Text};
    }

    Environment m_environment;
    const Policy& m_policy;
};

int severityOf(const EvidenceItem& item, const Card& card) {
    if (isOneOf(item.check, EvidenceCheck::QuoteNotFound, EvidenceCheck::NotFound)) {
        return 2;
    }
    return item.check != EvidenceCheck::Confirmed && card.fetchedTypes.contains(item.sourceType) ? 1 : 0;
}

qsizetype unansweredCount(const Card& card) {
    return std::ranges::count(card.checks, CheckResult::Unknown, &CardCheck::result) +
           std::ranges::count_if(card.evidence.items,
                                 [&](const EvidenceItem& item) { return severityOf(item, card) == 1; });
}

} // namespace

void lookUp(Draft& draft, const Tool& tool, const Preview& fetched, const RuleContext& context) {
    const LookupRules& rules = tool.lookups;
    Lookups& lookups = draft.lookups = {.readAt = context.now, .rulesSha256 = rules.sha256, .diff = draft.lookups.diff};
    checkEvidence(draft, fetched, context);
    const Environment environment(
        [&](Variable variable) { return valueOf(variable, draft, tool, fetched, context.now); });
    // Each has its own budget, so that a long check cannot make a step's condition unknown.
    RuleRunner planner(environment, context.policy());
    draft.matchingSteps = stepsThatApply(tool, [&](const StepRule& rule) { return planner.holds(rule); });
    RuleRunner runner(environment, context.policy());
    draft.card.checks.clear();
    for (const Check& rule : rules.checks) {
        if (const auto found = runner.check(rule)) {
            draft.card.checks << found->first;
            lookups.checks << found->second;
        }
    }
    for (const FactToShow& rule : rules.facts) {
        lookups.facts << runner.fact(rule);
    }
    lookups.headline = rules.headline ? runner.headline(*rules.headline) : std::nullopt;
    lookups.salt = lookups.isEmpty() ? QString() : context.facts.freshHex(16);
}

ApprovalPlan stepsWithoutFetch(const Draft& draft, const Tool& tool, Instant now) {
    const ApprovalPlan own = draft.binding.steps.value_or(ApprovalPlan());
    const Policy noMasking;
    RuleRunner planner(Environment([&](Variable variable) { return valueOf(variable, draft, tool, {}, now); }),
                       noMasking);
    return stepsThatApply(tool, [&](const StepRule& rule) -> std::optional<bool> {
        if (!rule.when.value().uses(Variable::Facts) && !rule.when.value().uses(Variable::Evidence)) {
            return planner.holds(rule);
        }
        const auto planned = std::ranges::find(own, rule.step.name, &ApprovalStep::name);
        return planned != own.end() && planned->isAssumed ? std::nullopt : std::optional(planned != own.end());
    });
}

QStringList stepsAddedBy(const Decimal& sum, const Draft& draft, const Tool& tool, Instant now) {
    const auto isRuledOut = [&](const StepRule& rule, const Draft& content) {
        Environment environment(
            [&](Variable variable) { return valueOf(variable, content, tool, fetchOnRecord(draft), now); });
        return rule.when.value().evaluate(environment).is(false);
    };
    QStringList names;
    for (const StepRule& rule : tool.lookups.steps) {
        if (rule.when && rule.when->uses(Variable::Impact) && isRuledOut(rule, draft)) {
            Draft together = draft;
            together.binding.impact.amount = sum;
            if (!isRuledOut(rule, together)) {
                names << rule.step.name;
            }
        }
    }
    return names;
}

ApprovalPlan withStepsForTargetTotals(const ApprovalPlan& matching, const Draft& draft, const Tool& tool, Instant now) {
    const auto total = draft.card.targetTotals.find(draft.binding.impact.currency.value_or(QString()));
    if (total == draft.card.targetTotals.end()) {
        return matching;
    }
    const QStringList added = stepsAddedBy(*total, draft, tool, now);
    return stepsThatApply(tool, [&](const StepRule& rule) -> std::optional<bool> {
        const auto own = std::ranges::find(matching, rule.step.name, &ApprovalStep::name);
        if (own == matching.end()) {
            return added.contains(rule.step.name);
        }
        return own->isAssumed ? std::nullopt : std::optional(true);
    });
}

bool hasWorseResults(const Card& fresh, const Card& shown) {
    for (qsizetype index = 0; index < fresh.evidence.items.size(); ++index) {
        if (severityOf(fresh.evidence.items[index], fresh) > severityOf(shown.evidence.items.value(index), shown)) {
            return true;
        }
    }
    return std::ranges::any_of(fresh.checks, [&](const CardCheck& check) {
        const auto earlier = std::ranges::find(shown.checks, check.name, &CardCheck::name);
        return check.result > (earlier == shown.checks.end() ? CheckResult::Passed : earlier->result);
    });
}

bool knowsMore(const Draft& fresh, const Draft& shown) {
    const auto assumedCount = [](const std::optional<ApprovalPlan>& plan) {
        return std::ranges::count(plan.value_or(ApprovalPlan()), true, &ApprovalStep::isAssumed);
    };
    return fresh.lookups.rulesSha256 != shown.lookups.rulesSha256 ||
           assumedCount(fresh.matchingSteps) < assumedCount(shown.binding.steps) ||
           fresh.card.fetchedTypes != shown.card.fetchedTypes ||
           unansweredCount(fresh.card) < unansweredCount(shown.card);
}

QJsonValue factsToRecord(const Preview& fetched, const Policy& policy) {
    constexpr qsizetype mostBytes = qsizetype{64} * 1024;
    QJsonObject record;
    if (!fetched.facts.toObject().isEmpty()) {
        record["facts"] = fetched.facts;
    }
    for (const FetchedSource& source : fetched.sources) {
        if (source.facts.isObject()) {
            record[source.sourceType + '\n' + source.id] = source.facts;
        }
    }
    return record.isEmpty() || canonicalJson(record).size() > mostBytes ? QJsonValue()
                                                                        : maskedJson(record, policy.maskPatterns);
}

Preview fetchOnRecord(const Draft& version) {
    Preview fetched{.facts = version.recordedFacts["facts"]};
    for (const SourceText& text : version.lookups.sources) {
        FetchedSource& source =
            fetched.sources.emplace_back(FetchedSource{text.sourceType, text.id, SourceStatus::Found});
        source.text = source.maskedText = text.text;
        source.facts = version.recordedFacts[text.sourceType + '\n' + text.id];
        for (const FoundQuote& quote : text.quotes) {
            source.quotes[version.card.evidence.items.value(quote.item).excerpt.value_or(QString())] = quote.ranges;
        }
    }
    for (const EvidenceItem& item : version.card.evidence.items) {
        if (item.check == EvidenceCheck::NotFound) {
            fetched.sources.push_back({item.sourceType, item.name(), SourceStatus::NotFound});
        }
    }
    return fetched;
}

} // namespace keyturn
