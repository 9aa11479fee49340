#include "desktop/words/value_words.h"

#include "core/base/names.h"
#include "core/json/canonical.h"
#include "core/money/typed_amount.h"

#include <QDateTime>
#include <QRegularExpression>

namespace keyturn::desktop {
namespace {

QLocale calendarLocale() {
    return QLocale().language() == QLocale::C ? QLocale(QLocale::English, QLocale::UnitedKingdom) : QLocale();
}

// With the month's name, since 3/4 is two days in two countries.
QString dateText(QDate date) {
    return calendarLocale().toString(date, ValueWords::tr("d MMM yyyy", "the form of a date"));
}

} // namespace

QString shown(const QString& text, Lines lines) {
    const QString marked = visible(text, lines);
    const bool hasRightToLeft = std::ranges::any_of(marked, [](QChar character) {
        return isOneOf(character.direction(), QChar::DirR, QChar::DirAL, QChar::DirAN);
    });
    constexpr char16_t firstStrongIsolate = 0x2068;
    constexpr char16_t popIsolate = 0x2069;
    return hasRightToLeft ? QChar(firstStrongIsolate) + marked + QChar(popIsolate) : marked;
}

QString shortened(const QString& text, qsizetype longest) {
    return shown(text.size() <= longest ? text : text.left(longest / 2) + "…" + text.right(longest / 2));
}

QString inUsersLanguage(const QString& text, const Card& card) {
    if (!card.translations) {
        return text;
    }
    const QString locale = QLocale().name().toLower().replace('_', '-');
    for (const QString& language : {locale, locale.section('-', 0, 0)}) {
        if (QString translated = card.translations->value(language).value(text.simplified()); !translated.isEmpty()) {
            return translated;
        }
    }
    return text;
}

QString shownName(const QString& account, const DisplayNames& names) {
    return shown(names.value(account, account));
}

QDate localDay(Instant instant) {
    return QDateTime::fromMSecsSinceEpoch(epochMs(instant)).date();
}

Instant startOfDay(QDate day) {
    return Instant(Duration(day.startOfDay().toMSecsSinceEpoch()));
}

QString ValueWords::money(Decimal amount, const std::optional<QString>& currency) {
    // The C locale groups no digits, and 163200.00 is easy to misread.
    const QLocale locale = QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
    return formatDecimal(amount, locale) + (currency ? QChar::Nbsp + shown(*currency) : QString());
}

QString ValueWords::money(const Impact& impact) {
    return impact.amount ? money(*impact.amount, impact.currency) : QString();
}

QString ValueWords::money(const Totals& totals) {
    QStringList sums;
    for (auto total = totals.begin(); total != totals.end(); ++total) {
        sums << money(total.value(), total.key().isEmpty() ? std::nullopt : std::optional(total.key()));
    }
    return sums.join("  +  ");
}

QString ValueWords::limit(const QString& text) {
    const auto number = Decimal::parse(text.section(' ', 0, 0));
    return number ? money(*number, text.contains(' ') ? std::optional(text.section(' ', 1)) : std::nullopt)
                  : shown(text);
}

QString ValueWords::value(const QJsonValue& value, Lines lines) {
    const QString text = plainText(value);
    const bool isMistakable =
        value.isString() && (text.trimmed() != text || isOneOf(text, "", "null", "true", "false", "[]", "{}"));
    return shown(isMistakable ? '"' + text + '"' : text, lines);
}

QString ValueWords::typed(const QJsonValue& value, const QString& type) {
    if (const auto number = type.startsWith("decimal") ? Decimal::fromJson(value) : std::nullopt) {
        return money(*number, {});
    }
    if (type == "date" && isDate(value.toString())) {
        return dateText(QDate::fromString(value.toString(), Qt::ISODate));
    }
    // The exact text stays beside it, for the seconds and the offset.
    if (const auto instant = type == "timestamp" ? parseInstant(value.toString()) : std::nullopt) {
        return dateAndTime(*instant) + " (" + value.toString() + ')';
    }
    return ValueWords::value(value, Lines::Many);
}

QString ValueWords::localised(const QString& text) {
    // Other numbers may be years, versions or ids, which must stay as they are.
    static const QRegularExpression sum(R"(\A-?(0|[1-9]\d*)(\.\d\d( [A-Z]{3})?|(\.\d+)? [A-Z]{3})\z)");
    if (sum.match(text).hasMatch()) {
        return limit(text);
    }
    if (isDate(text)) {
        return typed(text, "date");
    }
    const auto instant = parseInstant(text);
    return instant ? dateAndTime(*instant) : shown(text);
}

QString ValueWords::fact(const Fact& fact) {
    if (!fact.value || fact.value->isEmpty()) {
        return fact.value ? tr("None") : tr("Not known");
    }
    if (const auto number = fact.type == FactType::Number ? Decimal::parse(*fact.value) : std::nullopt) {
        return money(*number, {});
    }
    return fact.type == FactType::Flag ? flag(fact.value == "true") : localised(*fact.value);
}

QString ValueWords::account(const client::Profile& profile) {
    return shown(profile.username + " · " + profile.server.url.authority() + profile.server.url.path());
}

QString ValueWords::day(Instant instant) {
    return dateText(localDay(instant));
}

QString ValueWords::span(Duration duration) {
    return numberAndUnit(duration).replace(' ', QChar::Nbsp);
}

QString ValueWords::numberAndUnit(Duration duration) {
    if (duration < 1min) {
        return tr("%1 s").arg(std::chrono::ceil<std::chrono::seconds>(std::max(duration, Duration())).count());
    }
    if (duration < 100min) {
        return tr("%1 min").arg(duration / 1min);
    }
    if (duration < 48h) {
        return hours(std::chrono::round<std::chrono::hours>(duration).count());
    }
    return tr("%n day(s)", nullptr, static_cast<int>(std::chrono::round<std::chrono::days>(duration).count()));
}

QString ValueWords::moment(Instant instant, Instant now) {
    const QDateTime local = QDateTime::fromMSecsSinceEpoch(epochMs(instant));
    // Windows has only long names, such as "W. Europe Standard Time".
    const QString name = local.timeZoneAbbreviation();
    const QString zone = name.size() <= 5 ? name : local.toOffsetFromUtc(local.offsetFromUtc()).timeZoneAbbreviation();
    const QString time = calendarLocale().toString(local.time(), QLocale::ShortFormat) + ' ' + zone;
    const bool isToday = local.date() == localDay(now);
    return isToday ? time : dateText(local.date()) + ' ' + time;
}

QString ValueWords::quoted(const std::optional<QString>& note) {
    return note ? " “" + shown(*note) + "”" : QString();
}

QString ValueWords::shortDigest(const QString& digest) {
    return shown(digest.left(4) + ' ' + digest.mid(4, 4));
}

QString ValueWords::identifier(const QString& name) {
    return shown(name.left(1).toUpper() + name.mid(1).replace('_', ' '));
}

} // namespace keyturn::desktop
