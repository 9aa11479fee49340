#include "server/configuration/configuration.h"

#include "core/policy/toml_table.h"
#include "server/base/addresses.h"
#include "server/base/postgres_url.h"
#include "server/base/private_file.h"
#include "server/connectors/http/http_connector.h"
#include "server/connectors/postgres/creation.h"
#include "server/connectors/rest/rest_connector.h"
#include "server/connectors/stripe/stripe_connector.h"
#include "server/store/database.h"
#include "server/store/driver.h"

#include <QHostAddress>
#include <QSslCertificate>

namespace keyturn::server {
namespace {

enum class ConnectorKind { Http, Stripe, Postgres, Rest };

constexpr auto namesOf(ConnectorKind) {
    return std::array{"http", "stripe", "postgresql", "rest"};
}

enum class RestAuth { Bearer, Basic, Header, OAuth, None };
constexpr auto namesOf(RestAuth) {
    return std::array{"bearer", "basic", "header", "oauth", "none"};
}

/// Reads the tables, and the files that they name.
class ConfigurationReader {
public:
    explicit ConfigurationReader(const DataFolder& folder) : m_folder(folder) {}

    Configuration read(TomlTable& root) {
        Deployment& deployment = m_read.deployment;
        root.require({"url", "listen", "tls"});
        if (root.count("format") != 1) {
            root.fail("format", "Begin the file with format = 1, the only format that this server reads.");
        }
        deployment.url = address(root, "url", publicAddress, "https://keyturn.example.com:8443");
        m_read.listen = address(root, "listen", listeningAddress, "0.0.0.0:8443");
        deployment.homeTenant = "main";
        deployment.database = root.text("database").value_or(m_folder.sqlite());
        if (const auto fault = root.has("database")
                                   ? postgresUrlFault(deployment.database, "?passfile=/var/lib/keyturn/pgpass")
                                   : std::nullopt) {
            root.fail("database", *fault);
        }
        deployment.metricsToken = secret(root, "metrics_token_file");
        if (auto tls = root.table("tls")) {
            readTls(*tls);
        }
        auto tenants = root.table("tenants");
        for (const QString& name : tenants ? tenants->keys() : QStringList()) {
            if (auto tenant = tenants->table(name)) {
                readTenant(*tenant, name);
            }
        }
        root.refuseOtherKeys();
        return m_read;
    }

private:
    static QUrl address(TomlTable& table, const QString& key, std::optional<QUrl> (*parse)(const QString&),
                        const QString& example) {
        const auto text = table.text(key);
        const auto url = text ? parse(*text) : std::nullopt;
        if (text && !url) {
            table.fail(key, "Expected an address such as \"" + example + "\".");
        }
        return url.value_or(QUrl());
    }

    static QUrl peerAddress(TomlTable& table, const QString& key) {
        const auto parse = [](const QString& text) {
            const QUrl url(text, QUrl::StrictMode);
            return isSafeAddress(url) ? std::optional(url) : std::nullopt;
        };
        return address(table, key, parse,
                       "https://billing.example.com\", or HTTP on loopback: \"http://127.0.0.1:8787");
    }

    QString path(TomlTable& table, const QString& key, bool isSecret = false) const {
        const auto name = table.text(key);
        const QFileInfo file(m_folder.file(name.value_or(QString())));
        if (name && (!file.isFile() || !file.isReadable())) {
            table.fail(key, file.filePath() + " is missing, or this user may not read it.");
        } else if (name && isSecret && file.permission(QFile::ReadOther)) {
            table.fail(key, "Anyone may read this secret. Run chmod 600 " + file.filePath());
        } else if (name) {
            return file.filePath();
        }
        return {};
    }

    QString secret(TomlTable& table, const QString& key) const {
        const QString file = path(table, key, true);
        QString text =
            file.isEmpty() ? QString() : QString::fromUtf8(readFile(file)).remove(QChar::ByteOrderMark).trimmed();
        if (!file.isEmpty() && (text.isEmpty() || text.contains('\n') || text.contains(QChar::Null))) {
            table.fail(key, file + " must hold the secret alone, on one line, in UTF-8.");
        }
        return text;
    }

    QByteArray authorities(TomlTable& table) const {
        const QString file = path(table, "ca");
        QByteArray found;
        for (const QSslCertificate& authority :
             QSslCertificate::fromData(file.isEmpty() ? QByteArray() : readFile(file))) {
            found += authority.toPem();
        }
        if (!file.isEmpty() && found.isEmpty()) {
            table.fail("ca", file + " holds no certificate in PEM form.");
        }
        return found;
    }

    void readTls(TomlTable& table) {
        table.require({"certificate", "private_key"});
        m_read.tls = {path(table, "certificate"), path(table, "private_key", true), path(table, "ca_key", true)};
        m_read.tls.authorityPem = authorities(table);
        m_read.deployment.authorityPem = table.flag("pin_ca").value_or(true) ? m_read.tls.authorityPem : QByteArray();
        if (table.has("ca_key")) {
            table.require({"ca"});
        }
        table.refuseOtherKeys();
    }

    void readTenant(TomlTable& table, const QString& tenant) {
        m_read.webhookFiles[tenant] = path(table, "webhooks", true);
        auto connectors = table.table("connectors");
        for (const QString& name : connectors ? connectors->keys() : QStringList()) {
            if (name == ownConnector) {
                connectors->fail(name, "This name is Keyturn's own. Choose another.");
            } else if (auto connector = connectors->table(name)) {
                m_read.deployment.connectors[{tenant, name}] = readConnector(*connector);
                connector->refuseOtherKeys();
            }
        }
        if (auto sso = table.table("sso")) {
            m_read.deployment.providers[tenant] = readProvider(*sso);
        }
        table.refuseOtherKeys();
    }

    std::shared_ptr<Connector> readConnector(TomlTable& table) const {
        const Duration timeout = table.duration("timeout").value_or(ConnectorTraits().timeout);
        if (timeout == Duration() || timeout > 10min) {
            table.fail("timeout", "Expected a duration above zero, up to \"10m\".");
        }
        const auto kind = table.choice<ConnectorKind>("kind");
        if (kind == ConnectorKind::Postgres) {
            const QString url = table.text("url").value_or(QString());
            if (const auto fault = postgresUrlFault(url, "secret_file")) {
                table.fail("url", *fault);
            }
            return makePostgresConnector(url, secret(table, "secret_file"), timeout);
        }
        if (kind == ConnectorKind::Rest) {
            return std::make_shared<RestConnector>(readRestAccess(table), timeout);
        }
        table.require({"secret_file"});
        http::Peer peer{peerAddress(table, "url"), secret(table, "secret_file"), authorities(table)};
        if (kind == ConnectorKind::Stripe) {
            peer.url = table.has("url") ? peer.url : StripeConnector::liveAddress;
            return std::make_shared<StripeConnector>(peer, timeout);
        }
        table.require({"url"});
        return std::make_shared<HttpConnector>(peer, ConnectorTraits{!table.flag("verify_only").value_or(false),
                                                                     table.duration("idempotent_for"), timeout});
    }

    rest::Access readRestAccess(TomlTable& table) const {
        const auto required = [&table](const QString& key) {
            table.require({key});
            return table.text(key).value_or(QString());
        };
        table.require({"url"});
        rest::Access access{{peerAddress(table, "url"), {}, authorities(table)}};
        if (access.peer.url.hasQuery() || access.peer.url.hasFragment()) {
            table.fail("url", "The policy's paths are added to this address, so it cannot have ? or #.");
        }
        auto headers = table.table("headers");
        for (const QString& name : headers ? headers->keys() : QStringList()) {
            access.headers[name] = headers->text(name).value_or(QString());
        }
        const RestAuth auth = table.choice<RestAuth>("auth").value_or(RestAuth::Bearer);
        if (auth == RestAuth::None) {
            return access;
        }
        table.require({"secret_file"});
        const QString value = secret(table, "secret_file");
        if (auth == RestAuth::Bearer) {
            access.peer.token = value;
        } else if (auth == RestAuth::Basic) {
            access.headers["Authorization"] = rest::basicAuthorization(required("user"), value);
        } else if (auth == RestAuth::Header) {
            access.headers[required("header")] = value;
        } else {
            table.require({"token_url"});
            access.oauth = {{peerAddress(table, "token_url"), {}, access.peer.authorities},
                            required("client_id"),
                            value,
                            table.text("scope").value_or(QString()),
                            table.text("audience").value_or(QString()),
                            table.flag("credentials_in_body").value_or(false)};
        }
        return access;
    }

    static QMap<QString, QStringList> roleTable(TomlTable& table, const QString& key) {
        QMap<QString, QStringList> roles;
        auto given = table.table(key);
        for (const QString& name : given ? given->keys() : QStringList()) {
            roles[name] = given->texts(name).value_or(QStringList());
        }
        return roles;
    }

    IdentityProvider readProvider(TomlTable& table) const {
        table.require({"issuer", "client_id"});
        IdentityProvider provider{.clientSecret = secret(table, "secret_file"),
                                  .scopes = table.text("scopes"),
                                  .authorities = authorities(table)};
        SsoRules& rules = provider.rules;
        const QUrl issuer = peerAddress(table, "issuer");
        const bool isGoogle = issuer.host() == "accounts.google.com";
        rules.issuer = issuer.isEmpty() ? QString() : table.text("issuer").value_or(QString());
        rules.clientId = table.text("client_id").value_or(QString());
        rules.groupsClaim = table.text("groups_claim").value_or(rules.groupsClaim);
        rules.rolesByGroup = roleTable(table, "roles");
        rules.rolesByApplicationRole = roleTable(table, "application_roles");
        rules.reauthenticates = table.flag("reauthenticates").value_or(!isGoogle);
        rules.domain = table.text("domain").value_or(QString()).section('@', -1);
        if (isGoogle && rules.domain.isEmpty()) {
            table.fail("domain", "Name your Workspace domain, or anyone with a Google account could sign in.");
        }
        for (const auto& port : table.values("ports").value_or(QJsonArray())) {
            provider.ports << port.toInt();
            if (port.toInt() < 1024 || port.toInt() > 65535) {
                table.fail("ports", "Expected numbers from 1024 to 65535, such as [53682, 53683].");
            }
        }
        provider.recheckEvery = table.duration("recheck_every").value_or(provider.recheckEvery);
        if (provider.recheckEvery < 1s) {
            table.fail("recheck_every", "Expected a duration such as \"5m\".");
        }
        table.refuseOtherKeys();
        return provider;
    }

    const DataFolder& m_folder;
    Configuration m_read;
};

} // namespace

Configuration Configuration::in(const DataFolder& folder) {
    if (!QFile::exists(folder.configuration())) {
        throw Failure("There is no " + folder.configuration() + ". Make it with keyturn-server init.");
    }
    Configuration read;
    const LineFindings errors = readToml(readFile(folder.configuration()),
                                         [&](TomlTable& root) { read = ConfigurationReader(folder).read(root); });
    if (!errors.isEmpty()) {
        throw Failure(describe(errors, folder.configuration(), "error"));
    }
    return read;
}

std::optional<QUrl> publicAddress(const QString& text) {
    QUrl url = QUrl(text.trimmed(), QUrl::StrictMode).adjusted(QUrl::StripTrailingSlash);
    url.setPath(url.path() == "/" ? QString() : url.path());
    const bool isPlain = !url.hasQuery() && !url.hasFragment() && url.userInfo().isEmpty();
    return url.isValid() && url.scheme() == "https" && !url.host().isEmpty() && isPlain ? std::optional(url)
                                                                                        : std::nullopt;
}

std::optional<QUrl> listeningAddress(const QString& text) {
    QUrl url("https://" + text.trimmed(), QUrl::StrictMode);
    if (url.host() == "localhost") {
        url.setHost("127.0.0.1");
    }
    return url.isValid() && url.port() >= 0 && !QHostAddress(url.host()).isNull() ? std::optional(url) : std::nullopt;
}

} // namespace keyturn::server
