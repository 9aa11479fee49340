#include "server/base/postgres_connection.h"

#include "core/base/names.h"
#include "server/base/addresses.h"
#include "server/base/postgres_url.h"

#include <QMap>

namespace keyturn::server {
namespace {

/// The options that a URL sets. None if libpq cannot read it.
std::optional<QMap<QString, QString>> postgresOptionsIn(const QString& url) {
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> parsed(
        PQconninfoParse(url.toUtf8().constData(), nullptr), PQconninfoFree);
    if (!parsed) {
        return std::nullopt;
    }
    QMap<QString, QString> options;
    for (const PQconninfoOption* option = parsed.get(); option->keyword != nullptr; ++option) {
        if (option->val != nullptr) {
            options[option->keyword] = option->val;
        }
    }
    return options;
}

bool leavesThisMachine(const QString& url) {
    const auto options = postgresOptionsIn(url).value_or(QMap<QString, QString>());
    return std::ranges::any_of((options["host"] + ',' + options["hostaddr"]).split(',', Qt::SkipEmptyParts),
                               [](const QString& host) { return !host.startsWith('/') && !isLoopback(host); });
}

} // namespace

PostgresConnection connectToPostgres(const QString& url, const QString& password, Duration timeout) {
    // The URL comes last, so the others are defaults. libpq skips an empty value.
    const std::array<std::pair<const char*, QByteArray>, 9> options{
        {{"connect_timeout", QByteArray::number(std::max<qint64>(timeout / 1s, 2))},
         {"tcp_user_timeout", "30000"},
         {"keepalives_idle", "30"},
         {"application_name", "keyturn"},
         {"client_encoding", "UTF8"},
         {"target_session_attrs", "read-write"},
         {"sslmode", leavesThisMachine(url) ? "verify-full" : ""},
         {"password", password.toUtf8()},
         {"dbname", url.toUtf8()}}};
    std::array<const char*, options.size() + 1> names{};
    std::array<const char*, options.size() + 1> values{};
    std::ranges::transform(options, names.begin(), [](const auto& option) { return option.first; });
    std::ranges::transform(options, values.begin(), [](const auto& option) { return option.second.constData(); });
    return {PQconnectdbParams(names.data(), values.data(), 1), PQfinish};
}

std::optional<QString> postgresUrlFault(const QString& url, const QString& passwordAdvice) {
    const auto options = isPostgresUrl(url) ? postgresOptionsIn(url) : std::nullopt;
    if (!options || options->value("dbname").isEmpty()) {
        return "Expected a URL such as postgresql://keyturn@db.example.com/keyturn.";
    }
    if (options->contains("password")) {
        return "Keep the password in a private file, and name it: " + passwordAdvice;
    }
    return std::nullopt;
}

} // namespace keyturn::server
