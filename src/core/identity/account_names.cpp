#include "core/identity/account_names.h"

#include <QRegularExpression>

namespace keyturn {

// Letters of one script only, so that no name passes for another on a card.
std::optional<QString> namingFault(const Account& account, const QList<Account>& people) {
    static const QRegularExpression shape(R"(\A[A-Za-z0-9][A-Za-z0-9._@+-]{0,127}\z)");
    if (!shape.match(account.name).hasMatch()) {
        return "A name has up to 128 letters from A to Z, digits and the marks . _ @ + -";
    }
    for (const Account& other : people) {
        if (other.name != account.name &&
            (other.isCalled(account.name) || (account.email && !other.revoked && other.isCalled(*account.email)))) {
            return "The account " + other.name + " has this name or address. One person has one account.";
        }
    }
    return std::nullopt;
}

} // namespace keyturn
