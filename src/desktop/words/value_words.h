#pragma once

#include "client/account/credentials.h"
#include "core/proposal/impact.h"
#include "core/request/card.h"
#include "core/request/comment.h"
#include "core/request/lookups.h"
#include "core/text/visible.h"

#include <QCoreApplication>
#include <QDate>

namespace keyturn::desktop {

/// Others' text, ready to draw: hidden characters are marked, and right-to-left text cannot reorder its neighbours.
QString shown(const QString& text, Lines lines = Lines::One);
QString shortened(const QString& text, qsizetype longest);

/// A text of the policy's, such as a title or a check's name, in the user's language if the card has it in that.
QString inUsersLanguage(const QString& text, const Card& card);
/// A person by their display name, ready to draw.
QString shownName(const QString& account, const DisplayNames& names);

QDate localDay(Instant instant);
Instant startOfDay(QDate day);

/// Values, amounts and times in the user's language and locale.
struct ValueWords {
    Q_DECLARE_TR_FUNCTIONS(ValueWords)
public:
    static QString money(Decimal amount, const std::optional<QString>& currency);
    /// Empty if it has no amount.
    static QString money(const Impact& impact);
    /// "480.00 USD + 20.00 EUR"
    static QString money(const Totals& totals);
    /// A limit of the policy's, such as "25.00 USD", with its number in the locale's form.
    static QString limit(const QString& text);
    /// A string stands in quotes only where it could be taken for something else.
    static QString value(const QJsonValue& value, Lines lines = Lines::One);
    /// Decimals, dates and timestamps as the locale writes them, and the rest as `value` does.
    static QString typed(const QJsonValue& value, const QString& type);
    static QString flag(bool isSet) { return isSet ? tr("Yes") : tr("No"); }
    /// A looked-up value of unknown type. What is plainly a sum of money, a day or a time gets the locale's form.
    static QString localised(const QString& text);
    static QString fact(const Fact& fact);
    static QString account(const client::Profile& profile);
    static QString day(Instant instant);
    static QString span(Duration duration);
    static QString hours(qint64 count) { return tr("%1 h").arg(count); }
    /// With its zone, and with its date unless that is today.
    static QString moment(Instant instant, Instant now);
    /// The same, always with its date.
    static QString dateAndTime(Instant instant) { return moment(instant, instant + 48h); }
    /// A note in quotation marks, after a space. Empty if there is none.
    static QString quoted(const std::optional<QString>& note);
    static QString shortDigest(const QString& digest);
    /// "ledger_query" as "Ledger query".
    static QString identifier(const QString& name);

private:
    static QString numberAndUnit(Duration duration);
};

} // namespace keyturn::desktop
