#pragma once

#include "core/request/request.h"

namespace keyturn {

/// Something that a request is about. Requests that share a subject are compared with each other.
struct Subject {
    /// Begins with its kind, such as "payee acme".
    QString key;
    /// A tool's name, or its class for what counts across the tools of a class.
    QString scope;
    /// What the request pays on this subject.
    std::optional<Decimal> amount = std::nullopt;

    bool isTarget() const { return key.startsWith(u"target ") || key.startsWith(u"number "); }
    bool operator==(const Subject&) const = default;
};
using Subjects = QList<Subject>;

/// Each target as it is spelt. One request at a time runs for a connector and one of these.
Subjects targetSubjects(const Draft& content);
/// Where money moves: each target however it is spelt, with its share of the total.
Subjects numberSubjects(const Draft& content);
Subjects payeeSubjects(const Draft& content);
/// Those that find an earlier request for the same action: the targets and numbers, and the bill, which is the
/// digits of its number with the payee and the amount.
Subjects actionSubjects(const Draft& content);
/// For a request with no target, by which a retry finds the calls whose outcome has been unknown.
Subjects unknownOutcomeSubjects(const Draft& content);

/// What another request is compared with, to tell whether it is for the same action.
struct ActionKeys {
    explicit ActionKeys(const Draft& content);

    /// See `actionSubjects`.
    Subjects subjects;
    QString paramsSha256;
};

/// All under which a request is found.
Subjects subjectsOf(const Draft& content, const Status& status);
Subjects subjectsOf(const Version& version, const Status& status);
bool hasBeenUnknown(const Status& status);

} // namespace keyturn
