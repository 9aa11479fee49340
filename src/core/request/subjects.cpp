#include "core/request/subjects.h"

#include "core/json/canonical.h"
#include "core/text/spelling.h"

#include <QStringBuilder>

namespace keyturn {
namespace {

/// No tool's name has a space.
QString classScope(const Draft& content) {
    return u"class " % QLatin1String(latin1NameOf(content.card.toolClass));
}

Subjects otherSubjects(const Draft& content, const Status& status) {
    return payeeSubjects(content) + (hasBeenUnknown(status) ? unknownOutcomeSubjects(content) : Subjects());
}

} // namespace

Subjects targetSubjects(const Draft& content) {
    Subjects subjects;
    for (const QString& target : content.targets()) {
        subjects.push_back({u"target " % target, content.binding.tool});
    }
    return subjects;
}

Subjects numberSubjects(const Draft& content) {
    const Binding& binding = content.binding;
    const Impact& impact = binding.impact;
    if (!impact.amount || !impact.currency || content.card.undoes) {
        return {};
    }
    const QStringList names = targetNames(content.card.impactParams, binding.params, impact);
    const qsizetype firstRecord = impact.target ? 1 : 0;
    const qint64 records = std::max<qsizetype>(1, names.size() - firstRecord);
    const Decimal share = Decimal(impact.amount->units() / records).dividedByPowerOfTen(impact.amount->scale()).value();
    // A target that is also among the records is one of them. Otherwise it holds them all.
    QMap<QString, Decimal> amounts;
    for (qsizetype index = 0; index < names.size(); ++index) {
        amounts[numberKey(names[index])] = index < firstRecord ? *impact.amount : share;
    }
    Subjects subjects;
    for (auto amount = amounts.cbegin(); amount != amounts.cend(); ++amount) {
        subjects.push_back({u"number " % amount.key(), classScope(content), *amount});
    }
    return subjects;
}

Subjects payeeSubjects(const Draft& content) {
    const auto& payee = content.binding.impact.payee;
    return payee ? Subjects{{u"payee " % payeeKey(*payee), classScope(content)}} : Subjects();
}

Subjects actionSubjects(const Draft& content) {
    const Impact& impact = content.binding.impact;
    Subjects subjects = targetSubjects(content) + numberSubjects(content);
    if (!impact.amount) {
        return subjects;
    }
    for (const QString& digits : digitsOf(impact.target.value_or(QString()))) {
        subjects.push_back({u"bill " % digits % u' ' % impact.amount->toString() % u' ' %
                                impact.currency.value_or(QString()) % u' ' % payeeKey(impact.payee.value_or(QString())),
                            classScope(content)});
    }
    return subjects;
}

Subjects unknownOutcomeSubjects(const Draft& content) {
    const Binding& binding = content.binding;
    const bool hasTarget =
        binding.impact.target || paramAt(binding.params, content.card.impactParams.records).isArray();
    return hasTarget ? Subjects() : Subjects{{"unknown outcome", binding.tool}};
}

ActionKeys::ActionKeys(const Draft& content)
    : subjects(actionSubjects(content)), paramsSha256(digestOf(content.binding.params)) {}

Subjects subjectsOf(const Draft& content, const Status& status) {
    return actionSubjects(content) + otherSubjects(content, status);
}

Subjects subjectsOf(const Version& version, const Status& status) {
    return version.actionKeys().subjects + otherSubjects(version.content(), status);
}

bool hasBeenUnknown(const Status& status) {
    return std::ranges::find(status.timeline, State::Unknown, &Event::state) != status.timeline.end();
}

} // namespace keyturn
