#include "server/operations/sso_check.h"

#include "core/administration/changes.h"

#include <QLocale>
#include <QLoggingCategory>
#include <QTextStream>
#include <QUuid>

namespace keyturn::server {

namespace {

class SsoReport {
public:
    void good(const QString& text) { m_out << "ok       " << text << Qt::endl; }
    void warn(const QString& text) { m_out << "warning  " << text << Qt::endl; }
    void fail(const QString& text) {
        m_out << "error    " << text << Qt::endl;
        m_hasErrors = true;
    }
    bool hasErrors() const { return m_hasErrors; }

private:
    QTextStream m_out{stdout};
    bool m_hasErrors = false;
};

/// Metadata may leave a list out, which then says nothing.
bool lacks(const QJsonValue& metadata, const QString& list, const QString& value) {
    return metadata[list].isArray() && !metadata[list].toArray().contains(value);
}

void checkKeysAndClock(SsoReport& report, const IdentityProvider& provider, const QJsonValue& metadata) {
    const http::CallResult answer = provider.ask(metadata["jwks_uri"].toString());
    const auto lacksAlgorithm = [&](const char* name) {
        return lacks(metadata, "id_token_signing_alg_values_supported", name);
    };
    if (answer.json["keys"].toArray().isEmpty()) {
        report.fail("Its keys cannot be read: " + describeFailure(answer));
    } else if (lacksAlgorithm("RS256") && lacksAlgorithm("PS256") && lacksAlgorithm("ES256")) {
        report.fail("It signs with none of RS256, PS256 and ES256.");
    } else {
        report.good("Its signing keys can be read.");
    }
    // The keys may come from a cache, with the time at which it got them.
    const QString date = provider.askForTokens(metadata, {}).headers.value("date");
    const QDateTime theirs = QDateTime::fromString(QString(date).replace("GMT", "+0000"), Qt::RFC2822Date);
    if (const Duration ahead(QDateTime::currentDateTimeUtc().msecsTo(theirs));
        theirs.isValid() && std::chrono::abs(ahead) > clockTolerance) {
        report.fail(QString("Its clock is %1 seconds %2 this server's. Set both by NTP.")
                        .arg(std::chrono::abs(ahead) / 1s)
                        .arg(ahead > 0s ? "ahead of" : "behind"));
    }
}

void checkClient(SsoReport& report, const IdentityProvider& provider, const QJsonValue& metadata) {
    QStringList redirects;
    for (const int port : provider.ports) {
        redirects << QString("http://127.0.0.1:%1/callback").arg(port);
    }
    // A provider looks at the client before the code, which is made up.
    const http::CallResult answer =
        provider.askForTokens(metadata, {{"grant_type", "authorization_code"},
                                         {"code", randomHex(16)},
                                         {"code_verifier", randomHex(32)},
                                         {"redirect_uri", redirects.value(0, "http://127.0.0.1:53682/callback")}});
    if (answer.json["error"] == "invalid_grant") {
        report.good("Its token endpoint answers, and accepts the client.");
    } else {
        report.fail("Check client_id and secret_file. Its token endpoint says: " + describeFailure(answer));
    }
    report.good("Register the redirect " +
                (redirects.isEmpty() ? "http://127.0.0.1/callback, for any port." : redirects.join(" and ")));
    if (redirects.isEmpty() && QUrl(provider.rules.issuer).host().contains("okta")) {
        report.fail("Okta accepts only the ports that are registered. List them under ports.");
    }
    if (lacks(metadata, "code_challenge_methods_supported", "S256")) {
        report.fail("It does not offer PKCE with S256.");
    }
    for (const QString& scope : provider.scopesFor(metadata)) {
        if (lacks(metadata, "scopes_supported", scope)) {
            report.warn("It does not list the scope " + scope + '.');
        }
    }
    if (lacks(metadata, "grant_types_supported", "refresh_token")) {
        report.warn("It gives no refresh tokens, so a lost role is noticed only at the next sign-in or step-up.");
    }
    if (provider.rules.reauthenticates && lacks(metadata, "claims_supported", "auth_time")) {
        report.warn("It does not list the claim auth_time. If it cannot ask for credentials again, set reauthenticates "
                    "= false.");
    }
}

void checkRolesAndPeople(SsoReport& report, const SsoRules& rules, const TenantReader& reader) {
    for (const QStringList& roles : rules.rolesByGroup.values() + rules.rolesByApplicationRole.values()) {
        for (const QString& role : roles) {
            if (!grantableRoles(reader.policy()).contains(role)) {
                report.fail("The policy has no role " + role + '.');
            }
        }
    }
    report.good(rules.traits().givesRoles ? "Roles come from the provider." : "Roles are kept in Keyturn.");
    const auto isObjectId = [](const QString& group) { return !QUuid(group).isNull(); };
    if (rules.issuer.contains("login.microsoftonline.") &&
        !std::ranges::all_of(rules.rolesByGroup.keys(), isObjectId)) {
        report.warn("Entra ID names a group by its object id, unless you have set it up otherwise.");
    }
    for (const Account& person : reader.people()) {
        if (!person.revoked && !person.ssoSubject && !person.email) {
            report.fail("No new person can sign in while " + person.name +
                        " has no address. Run keyturn-server user set " + person.name + " --email ADDRESS.");
        }
    }
}

} // namespace

bool checkSingleSignOn(const IdentityProvider& provider, const TenantReader& reader) {
    // The report names each failure, so the log need not.
    QLoggingCategory::setFilterRules("default.warning=false");
    SsoReport report;
    if (const auto metadata = provider.discover()) {
        report.good("The provider answers as " + provider.rules.issuer);
        checkKeysAndClock(report, provider, *metadata);
        checkClient(report, provider, *metadata);
    } else {
        report.fail(metadata.error().detail);
    }
    checkRolesAndPeople(report, provider.rules, reader);
    return !report.hasErrors();
}

} // namespace keyturn::server
