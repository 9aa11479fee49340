#include "desktop/signin/sign_in.h"

#include <QSettings>
#include <QStandardPaths>

namespace keyturn::desktop {
namespace {

using client::Credentials;
using client::KeychainStatus;
using client::Profile;

std::optional<Profile> savedProfile() {
    const QSettings settings;
    const Profile profile{
        {settings.value("account/server").toString(), settings.value("account/authority").toString().toLatin1()},
        settings.value("account/user").toString()};
    return profile.server.url.scheme() == "https" ? std::optional(profile) : std::nullopt;
}

void saveProfile(const Profile& profile) {
    QSettings settings;
    settings.setValue("account/server", profile.server.url.toString());
    settings.setValue("account/authority", QString::fromLatin1(profile.server.authorityPem));
    settings.setValue("account/user", profile.username);
}

bool works(KeychainStatus status) {
    return isOneOf(status, KeychainStatus::Ready, KeychainStatus::Empty);
}

} // namespace

SignIn::SignIn(Storage storage, QObject* parent)
    : QObject(parent), m_storage(storage), m_profile(storage == Storage::Lasting ? savedProfile() : std::nullopt) {}

void SignIn::consultKeychain() {
    if (!m_profile || m_isBusy) {
        return;
    }
    m_isBusy = true;
    emit changed();
    withCredentials(*m_profile, [this, profile = *m_profile](const Credentials& credentials) {
        if (m_session) {
            keep(profile, credentials, [this] { finish({}); });
        } else if (credentials.token.isEmpty()) {
            finish({});
        } else {
            startSession(profile, credentials);
        }
    });
}

void SignIn::signIn(const Profile& profile, const QString& password) {
    if (std::exchange(m_isBusy, true)) {
        return;
    }
    m_problem.reset();
    emit changed();
    m_api = std::make_unique<client::Api>(profile.server, QString());
    withCredentials(profile, [this, profile, password](const Credentials& known) {
        m_api->signIn({profile.username, password, known.key.publicKey().jwk()},
                      {this, [this, profile, known](const Result<SignInAnswer>& answer) {
                           if (!answer) {
                               finish(answer.error());
                               return;
                           }
                           Credentials credentials = known;
                           credentials.token = answer->token;
                           keep(profile, credentials,
                                [this, profile, credentials] { startSession(profile, credentials); });
                       }});
    });
}

void SignIn::signOut() {
    if (m_session) {
        m_api =
            std::make_unique<client::Api>(m_session->profile().server, m_inMemory.at(m_session->profile().id()).token);
        m_api->signOut({this, [](const Result<QJsonObject>&) {}});
        endSession({});
    }
}

void SignIn::withCredentials(const Profile& profile, std::function<void(Credentials)> use) {
    const auto choose = [this, id = profile.id(), use = std::move(use)](const std::optional<Credentials>& stored) {
        const auto ofThisRun = m_inMemory.find(id);
        if (ofThisRun == m_inMemory.end()) {
            use(stored ? *stored : Credentials::generate());
            return;
        }
        // The stored keys open the cache. This run's token is the newer one.
        Credentials credentials = stored.value_or(ofThisRun->second);
        credentials.token = ofThisRun->second.token;
        use(credentials);
    };
    if (m_storage == Storage::MemoryOnly) {
        choose(std::nullopt);
        return;
    }
    m_keychain.read(profile.id(), [this, choose](KeychainStatus status, const QByteArray& secret) {
        m_keychainStatus = status;
        choose(status == KeychainStatus::Ready ? Credentials::fromBytes(secret) : std::nullopt);
    });
}

void SignIn::keep(const Profile& profile, const Credentials& credentials, const std::function<void()>& then) {
    m_inMemory.insert_or_assign(profile.id(), credentials);
    // A keychain that could not be read may hold keys that must not be overwritten.
    if (m_storage == Storage::MemoryOnly || !works(m_keychainStatus)) {
        then();
        return;
    }
    m_keychain.write(profile.id(), credentials.toBytes(), [this, then](KeychainStatus status, const QByteArray&) {
        m_keychainStatus = status;
        then();
    });
}

void SignIn::startSession(const Profile& profile, const Credentials& credentials) {
    if (m_session) {
        emit sessionEnding();
    }
    m_profile = profile;
    m_inMemory.insert_or_assign(profile.id(), credentials);
    QString cachePath;
    if (m_storage == Storage::Lasting) {
        saveProfile(profile);
    }
    if (m_storage == Storage::Lasting && m_keychainStatus == KeychainStatus::Ready) {
        cachePath =
            QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + '/' + profile.id() + ".sqlite";
    }
    m_session.reset();
    m_session = std::make_unique<client::Session>(profile, credentials, cachePath);
    // Queued, since it destroys the session that sends it.
    connect(
        m_session.get(), &client::Session::ended, this,
        [this, ended = m_session.get()] {
            if (m_session.get() == ended) {
                endSession(Problem{Code::Unauthenticated, tr("Your sign-in has ended. Sign in again to go on.")});
            }
        },
        Qt::QueuedConnection);
    finish({});
}

void SignIn::endSession(const std::optional<Problem>& reason) {
    const Profile profile = m_session->profile();
    emit sessionEnding();
    m_session.reset();
    Credentials credentials = m_inMemory.at(profile.id());
    credentials.token.clear();
    keep(profile, credentials, [this] { emit changed(); });
    finish(reason);
}

void SignIn::finish(const std::optional<Problem>& problem) {
    m_isBusy = false;
    m_problem = problem;
    emit changed();
}

} // namespace keyturn::desktop
