#include "core/rules/practice.h"

#include "core/request/outcome.h"

namespace keyturn {
namespace {

bool isByThePerson(const Decision& decision) {
    return !decision.jti.startsWith(scriptedJtiPrefix);
}

bool correctsMistake(const QJsonObject& params, const Mistake& mistake) {
    const auto isCorrected = [&](const QString& name) {
        const auto number = Decimal::fromJson(mistake.corrected[name]);
        return number ? number == Decimal::fromJson(params[name]) : mistake.corrected[name] == params[name];
    };
    return !mistake.corrected.isEmpty() && std::ranges::all_of(mistake.corrected.keys(), isCorrected);
}

std::optional<PracticeOutcome> practiceOutcomeOf(const Request& request, const std::optional<Mistake>& mistake) {
    const bool hasLastWord = !request.decisions.isEmpty() && isByThePerson(request.decisions.last());
    if (hasLastWord && isOneOf(request.state(), State::Rejected, State::Recalled)) {
        return mistake ? PracticeOutcome::Caught : PracticeOutcome::TurnedDown;
    }
    if (std::ranges::any_of(request.approvals(), isByThePerson)) {
        if (mistake) {
            return correctsMistake(request.binding().params, *mistake) ? PracticeOutcome::Caught
                                                                       : PracticeOutcome::Missed;
        }
        return outcomeOf(request).edits.isEmpty() ? PracticeOutcome::Approved : PracticeOutcome::TurnedDown;
    }
    if (mistake || request.state() == State::Pending || hasLastWord) {
        return PracticeOutcome::Undecided;
    }
    return std::nullopt;
}

} // namespace

std::optional<PracticeResult> practiceResultOf(const Request& request, const std::optional<Mistake>& mistake) {
    const auto outcome = practiceOutcomeOf(request, mistake);
    if (!outcome) {
        return std::nullopt;
    }
    const QString headline = request.current.lookups().headline.value_or(describeAction(request.current.content()));
    return PracticeResult{request.id, headline, *outcome, mistake};
}

} // namespace keyturn
