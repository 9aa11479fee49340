#include "core/identity/account_names.h"

#include "core/text/visible.h"

#include <QRegularExpression>

namespace keyturn {

namespace {

constexpr qsizetype longestDisplayName = 64;

bool looksTheSame(const Account& one, const Account& other) {
    const auto isShownAs = [](const Account& account, const QString& name) {
        return account.displayName && comparisonKey(*account.displayName) == comparisonKey(name);
    };
    return isShownAs(one, other.name) || isShownAs(other, one.name) ||
           isShownAs(one, other.displayName.value_or(other.name));
}

} // namespace

// Letters of one script only, so that no name passes for another on a card.
std::optional<QString> namingFault(const Account& account, const QList<Account>& people) {
    static const QRegularExpression shape(R"(\A[A-Za-z0-9][A-Za-z0-9._@+-]{0,127}\z)");
    if (!shape.match(account.name).hasMatch()) {
        return "A name has up to 128 letters from A to Z, digits and the marks . _ @ + -";
    }
    if (account.displayName &&
        (account.displayName->trimmed().isEmpty() || characterCount(*account.displayName) > longestDisplayName ||
         looksDeceptive(*account.displayName) || visible(*account.displayName) != *account.displayName)) {
        return QString(
                   "A display name has up to %1 characters on one line, with no hidden ones and no mix of alphabets.")
            .arg(longestDisplayName);
    }
    for (const Account& other : people) {
        if (other.name != account.name && !other.revoked && looksTheSame(account, other)) {
            return "The account " + other.name + " is shown under this name. Add an initial, or a team.";
        }
        if (other.name != account.name &&
            (other.isCalled(account.name) || (account.email && !other.revoked && other.isCalled(*account.email)))) {
            return "The account " + other.name + " has this name or address. One person has one account.";
        }
    }
    return std::nullopt;
}

} // namespace keyturn
