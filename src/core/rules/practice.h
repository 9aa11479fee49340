#pragma once

#include "core/request/request.h"

/// The demo hides mistakes among its requests, and then tells a person how they did.
namespace keyturn {

inline const QString practicePath = "/demo/practice";
/// The `jti` of a scripted colleague's statement begins with this. A person may be signed in to the same account.
inline const QString scriptedJtiPrefix = "scripted-";

enum class FoundBy { Check, Person };
constexpr auto namesOf(FoundBy) {
    return std::array{"check", "person"};
}

/// What is wrong with one of the demo's requests.
struct Mistake {
    FoundBy foundBy = FoundBy::Person;
    QString why;
    /// The parameters with which it would be right. Empty if it must not run at all.
    QJsonObject corrected;

    static void fields(auto& self, auto&& field) {
        field("found_by", self.foundBy);
        field("why", self.why);
        field("corrected", self.corrected);
    }
};

/// A mistake is `Caught` or `Missed`. A right request is `Approved`, or `TurnedDown`, which includes an edit.
enum class PracticeOutcome { Caught, Missed, Approved, TurnedDown, Undecided };
constexpr auto namesOf(PracticeOutcome) {
    return std::array{"caught", "missed", "approved", "turned_down", "undecided"};
}

struct PracticeResult {
    QString requestId;
    QString headline;
    PracticeOutcome outcome = PracticeOutcome::Undecided;
    std::optional<Mistake> mistake;

    static void fields(auto& self, auto&& field) {
        field("request_id", self.requestId);
        field("headline", self.headline);
        field("outcome", self.outcome);
        field("mistake", self.mistake);
    }
};

struct PracticeResults {
    QList<PracticeResult> items;

    static void fields(auto& self, auto&& field) { field("items", self.items); }
};

/// None for a right request that was not the person's to decide, as when a scripted colleague took it.
std::optional<PracticeResult> practiceResultOf(const Request& request, const std::optional<Mistake>& mistake);

} // namespace keyturn
