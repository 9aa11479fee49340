#include "core/rules/tiering.h"

#include "core/diff/diff.h"
#include "core/json/canonical.h"
#include "core/rules/evidence.h"
#include "core/rules/related.h"
#include "core/text/visible.h"

#include <QRegularExpression>
#include <QSet>

namespace keyturn {
namespace {

std::optional<QString> limitText(const Thresholds& limits, const Impact& impact) {
    if (!impact.currency || !limits.contains(*impact.currency)) {
        return std::nullopt;
    }
    return limits[*impact.currency].toString() + ' ' + *impact.currency;
}

/// Each test leans towards "crossed": what cannot be judged counts as past the bound.
struct BoundTest {
    const Draft& draft;
    const Tool& tool;

    using Crossing = std::optional<CrossedBound>;

    Crossing operator()(const Bound::AmountAbove& bound) const {
        const Impact& impact = draft.binding.impact;
        return when(draft.isAbove(bound.limits),
                    {.param = tool.impact.amount, .limit = limitText(bound.limits, impact)});
    }

    Crossing operator()(const Bound::RecordsAbove& bound) const {
        return when(draft.card.recordCount > bound.limit, {.param = tool.impact.records});
    }

    Crossing operator()(const Bound::ParamListed& bound) const {
        const auto crosses = [&](const QJsonValue& value) {
            const bool isListed = std::any_of(bound.values.begin(), bound.values.end(), [&](const QJsonValue& listed) {
                const auto number = Decimal::fromJson(value);
                if (listed.isDouble() && number) {
                    return number == Decimal::fromJson(listed);
                }
                return bound.crossedWhenListed ? comparisonKey(plainText(value)) == comparisonKey(plainText(listed))
                                               : value == listed;
            });
            return isListed == bound.crossedWhenListed;
        };
        return when(anyValue(bound.param, crosses), {.param = bound.param});
    }

    Crossing operator()(const Bound::ParamAbove& bound) const {
        const auto crosses = [&](const QJsonValue& value) {
            const auto number = Decimal::fromJson(value);
            return number ? *number > bound.limit : !value.isUndefined() && !value.isNull();
        };
        return when(anyValue(bound.param, crosses), {.param = bound.param, .limit = bound.limit.toString()});
    }

    Crossing operator()(const Bound::FieldChange& bound) const {
        const DryRun& dryRun = draft.card.dryRun;
        const Diff diff = readDiff(draft.diff());
        const bool changesNothing = dryRun.passedByKeyturn() && draft.diff()["records"] == QJsonArray();
        const bool isUnchecked = (diff.rows.isEmpty() && !changesNothing) || diff.form == Diff::Form::Unified ||
                                 (tool.connector && dryRun.runBy != RunBy::Keyturn);
        // Entries of a list are named by their key, so a place such as [0] stands for any entry.
        static const QRegularExpression place(R"(\\\[\d+\\\])");
        const QRegularExpression name(R"((?:\A|\.))" +
                                          QRegularExpression::escape(bound.field).replace(place, R"(\[.*\])") + R"(\z)",
                                      QRegularExpression::DotMatchesEverythingOption);
        const bool crossed =
            isUnchecked || std::ranges::any_of(diff.rows, [&](const DiffRow& row) {
                return row.changed() && name.match(row.field).hasMatch() && row.changesByMoreThan(bound.percent);
            });
        return when(crossed, {.diffField = bound.field, .limit = bound.percent.toString() + '%'});
    }

    static Crossing when(bool crossed, CrossedBound crossing) {
        return crossed ? Crossing(std::move(crossing)) : std::nullopt;
    }

    bool anyValue(const QString& param, const auto& crosses) const {
        const QJsonValue value = paramAt(draft.binding.params, param);
        const QJsonArray entries = value.toArray();
        return value.isArray() ? std::any_of(entries.begin(), entries.end(), crosses) : crosses(value);
    }
};

bool hasRoomUnder(const Ceiling& ceiling, const Binding& binding, const RuleContext& context) {
    if (!ceiling.count && !ceiling.total) {
        return true;
    }
    const QList<Impact> reserved = context.facts.reservations(binding, context.now - ceiling.within);
    Totals together;
    for (const Impact& impact : reserved + QList{binding.impact}) {
        if (impact.amount && impact.currency) {
            addTo(together, *impact.currency, *impact.amount);
        }
    }
    return (!ceiling.count || reserved.size() < *ceiling.count) &&
           (!ceiling.total || (!binding.impact.isAbove(*ceiling.total) && !isAbove(together, *ceiling.total)));
}

/// Why a person must look, where the tier alone would not ask for one.
std::optional<TierRule> doubtAbout(const Draft& draft, const Tool& tool, Instant now) {
    const Card& card = draft.card;
    if (tool.toolClass == ToolClass::Read) {
        return std::nullopt;
    }
    if (!card.dryRun.passedByKeyturn() || card.dryRun.diffRecorded == false || card.dryRun.caveats) {
        return TierRule::DryRunUnchecked;
    }
    if (!isEvidenceComplete(card, now)) {
        return TierRule::EvidenceIncomplete;
    }
    if (!isEvidenceConfirmed(card)) {
        return TierRule::EvidenceUnconfirmed;
    }
    // Saying nothing must not be safer for an agent than admitting doubt.
    if (tool.minConfidence && card.risk.confidence.value_or(0) < tool.minConfidence->approximate()) {
        return TierRule::LowConfidence;
    }
    return std::nullopt;
}

/// A tool that never asks anyone still asks before it pays twice or to another account, and before it repeats a call
/// whose outcome is unknown.
bool mayRepeatAnEffect(const Draft& draft, const Tool& tool, const RuleContext& context) {
    return tool.toolClass != ToolClass::Read &&
           std::ranges::any_of(relatedRequests(draft, context), [&](const Related& other) {
               return other.relation == Relation::PayeeChanged ||
                      (other.relation == Relation::Duplicate &&
                       (draft.binding.impact.amount || other.state == State::Unknown));
           });
}

/// Failed checks first. An unknown one is no pass, but it refuses nothing: a person can find out.
QList<TierReason> checkReasons(const Card& card, const Tool& tool) {
    QList<TierReason> reasons;
    for (const CardCheck& check : card.checks) {
        const auto rule = std::ranges::find(tool.lookups.checks, check.name, &Check::name);
        const Tier otherwise = rule == tool.lookups.checks.end() ? Tier::Review : rule->otherwise;
        if (check.result == CheckResult::Failed) {
            reasons.push_back({TierRule::CheckFailed, otherwise, check.name});
        } else if (check.result == CheckResult::Unknown) {
            reasons.push_back(
                {TierRule::CheckUnknown, otherwise == Tier::Refuse ? Tier::Review : otherwise, check.name});
        }
    }
    std::ranges::stable_sort(reasons, {}, &TierReason::rule);
    return reasons;
}

TierReason startingTier(const Draft& draft, const Tool& tool, const RuleContext& context) {
    const auto markUnknown = doubtAbout(draft, tool, context.now);
    if (!tool.ceiling || tool.ceiling->tier >= tool.tier || tool.tier == Tier::Refuse || draft.binding.version > 1 ||
        !draft.binding.agent) {
        return {TierRule::ToolTier, tool.tier};
    }
    const Ceiling& ceiling = *tool.ceiling;
    const Impact& impact = draft.binding.impact;
    const auto limit = ceiling.upTo ? limitText(*ceiling.upTo, impact) : std::nullopt;
    if (ceiling.upTo && impact.isAbove(*ceiling.upTo)) {
        return {TierRule::AboveCeiling, tool.tier, limit};
    }
    if (ceiling.recordsUpTo && draft.card.recordCount > *ceiling.recordsUpTo) {
        return {TierRule::AboveCeiling, tool.tier};
    }
    if (markUnknown) {
        return {*markUnknown, tool.tier};
    }
    if (!checkReasons(draft.card, tool).isEmpty()) {
        return {TierRule::ToolTier, tool.tier};
    }
    const auto needsALook = [&](const Related& other) {
        return isWarning(other.relation) || isOpen(other.state) || other.filedAt >= context.now - recentPeriod;
    };
    if (std::ranges::any_of(relatedRequests(draft, context), needsALook)) {
        return {TierRule::RelatedRequest, tool.tier};
    }
    if (!hasRoomUnder(ceiling, draft.binding, context)) {
        return {TierRule::CeilingUsedUp, tool.tier};
    }
    return {TierRule::WithinCeiling, ceiling.tier, limit};
}

} // namespace

Tiering assess(const Draft& draft, const Tool& tool, QList<TierReason> floors, const RuleContext& context) {
    Tiering tiering;
    QList<TierReason>& reasons = tiering.reasons;
    reasons += checkReasons(draft.card, tool);
    for (const Bound& bound : tool.bounds) {
        if (auto crossing = std::visit(BoundTest{draft, tool}, bound.condition)) {
            crossing->name = bound.name;
            crossing->tier = bound.tier;
            tiering.bounds.append(*crossing);
            if (bound.tier) {
                reasons.push_back({TierRule::Bound, *bound.tier, bound.name});
            }
        }
    }
    if (!draft.card.reversible) {
        const bool isTested = tool.rollbackTested && draft.card.rollback.tested;
        reasons.push_back({TierRule::Irreversible, isTested ? Tier::Review : Tier::Dual});
    }
    const TierReason start = startingTier(draft, tool, context);
    reasons.append(start);
    if (const auto markUnknown = start.tier < Tier::Review ? doubtAbout(draft, tool, context.now) : std::nullopt) {
        reasons.push_back({*markUnknown, Tier::Review});
    } else if (start.rule == TierRule::ToolTier && start.tier < Tier::Review &&
               mayRepeatAnEffect(draft, tool, context)) {
        reasons.push_back({TierRule::RelatedRequest, Tier::Review});
    }
    if (tool.toolClass == ToolClass::Credentials) {
        reasons.push_back({TierRule::Credentials, Tier::Review});
    }
    if (tool.requester == RequesterRule::MustApprove) {
        reasons.push_back({TierRule::RequesterMustApprove, Tier::Review});
    }
    std::ranges::stable_sort(floors, {}, &TierReason::rule);
    const auto repeats = std::ranges::unique(floors, {}, &TierReason::rule);
    reasons += floors.mid(0, floors.size() - std::ssize(repeats));

    tiering.tier = std::ranges::max(reasons, {}, &TierReason::tier).tier;
    // What was filed after the backup is forgotten: a repeat of it looks new, and a ceiling looks less used than it is.
    const auto restoredAt =
        draft.binding.agent && tool.toolClass != ToolClass::Read ? context.facts.lastRestore() : std::nullopt;
    if (restoredAt && tiering.tier != Tier::Refuse &&
        context.now <
            *restoredAt + std::max(tool.timing.decideWithin, tool.ceiling ? tool.ceiling->within : Duration())) {
        tiering.tier = std::max(tiering.tier, Tier::Review);
        reasons.prepend({TierRule::AfterRestore, tiering.tier});
    }
    reasons.removeIf([&](const TierReason& reason) { return reason.tier < tiering.tier; });
    const bool isAboveStepUp = tool.stepUpAbove && draft.isAbove(*tool.stepUpAbove);
    tiering.highImpact = tiering.tier == Tier::Dual || (tiering.tier == Tier::Review && isAboveStepUp);
    return tiering;
}

} // namespace keyturn
