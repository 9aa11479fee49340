#include "core/request/party.h"

#include "core/money/amounts_in_text.h"

#include <QRegularExpression>

namespace keyturn {

namespace {

bool mayBeName(const QString& text, const Impact& impact) {
    return text != impact.currency && text != impact.target &&
           std::ranges::any_of(text, [](QChar character) { return character.isLetter(); }) && amountsIn(text).isEmpty();
}

/// "Alder Joinery" is not in "Pay Alder Joinery Holdings", which may well be someone else.
bool hasWholeName(const QString& headline, const QString& name) {
    static const QRegularExpression moreOfName(R"(\A([\p{L}\p{N}-]|\s+[\p{Lu}\p{N}&]))");
    const qsizetype start = headline.indexOf(name);
    return start >= 0 && !moreOfName.match(headline.mid(start + name.size())).hasMatch();
}

/// The first text fact that the headline has. What follows a comma in the fact, such as "since 2023", may be left out.
std::optional<QString> nameInHeadline(const Draft& version) {
    const QString headline = version.lookups.headline.value_or(QString());
    for (const Fact& fact : version.lookups.facts) {
        QString name = fact.type == FactType::Text ? fact.value.value_or(QString()) : QString();
        while (!name.isEmpty() && !hasWholeName(headline, name)) {
            name.truncate(std::max<qsizetype>(name.lastIndexOf(", "), 0));
        }
        if (mayBeName(name, version.binding.impact)) {
            return name;
        }
    }
    return std::nullopt;
}

} // namespace

QString partyOf(const Draft& version) {
    const Impact& impact = version.binding.impact;
    if (impact.payee && version.lookups.headline.value_or(*impact.payee).contains(*impact.payee)) {
        return *impact.payee;
    }
    // A payee that the headline leaves out is an id, such as a vendor's number.
    return nameInHeadline(version).value_or(impact.payee.value_or(impact.target.value_or(QString())));
}

} // namespace keyturn
