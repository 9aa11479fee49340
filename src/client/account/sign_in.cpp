#include "client/account/sign_in.h"

#include "client/account/saved_profiles.h"

#include <QPointer>
#include <QStandardPaths>

namespace keyturn::client {
namespace {

bool works(KeychainStatus status) {
    return isOneOf(status, KeychainStatus::Ready, KeychainStatus::Empty);
}

} // namespace

SignIn::SignIn(Storage storage, OidcBrowserFlow::OpenBrowser openBrowser)
    : m_storage(storage), m_openBrowser(std::move(openBrowser)) {
    const SavedProfiles saved = storage == Storage::Lasting ? SavedProfiles::load() : SavedProfiles();
    m_profiles = saved.all;
    m_current = saved.current;
}

Session* SignIn::session() const {
    const auto found = m_current ? m_sessions.find(m_current->id()) : m_sessions.end();
    return found == m_sessions.end() ? nullptr : found->second.get();
}

QList<Session*> SignIn::sessions() const {
    QList<Session*> all;
    for (const auto& [id, session] : m_sessions) {
        all << session.get();
    }
    return all;
}

void SignIn::consultKeychain() {
    m_keychain.waitAgain();
    if (m_profiles.isEmpty() || std::exchange(m_isBusy, true)) {
        return;
    }
    emit changed();
    QList<Profile> currentFirst = m_profiles;
    std::ranges::stable_partition(
        currentFirst, [this](const Profile& profile) { return m_current && m_current->id() == profile.id(); });
    resume(currentFirst);
}

void SignIn::signIn(const Profile& profile, const QString& password, const QString& code) {
    begin(profile, [this, profile, password, code](const QJsonObject& deviceKey, Callback<SignInAnswer> then) {
        m_api->signIn({profile.username, password, deviceKey, code}, std::move(then));
    });
}

void SignIn::signInWithKey(const Profile& profile, const QString& password, const QString& pin) {
    begin(profile, [this, profile, password, pin](const QJsonObject& deviceKey, const Callback<SignInAnswer>& then) {
        m_keyFlow = std::make_unique<SecurityKeyFlow>(*m_api, profile.username, pin);
        m_keyFlow->sign(Purpose::SignIn, {}, [=, this](const Result<KeyAssertion>& assertion) {
            m_keyFlow.release()->deleteLater();
            if (assertion) {
                m_api->signIn({.username = profile.username,
                               .password = password,
                               .deviceKey = deviceKey,
                               .securityKey = *assertion},
                              then);
            } else {
                then.done(assertion.error());
            }
        });
        emit changed();
    });
}

void SignIn::signInWithProvider(const Profile& profile) {
    begin(profile, [this](const QJsonObject& deviceKey, const Callback<SignInAnswer>& then) {
        m_browserFlow = std::make_unique<OidcBrowserFlow>(
            *m_api, m_openBrowser, std::nullopt, [this, deviceKey, then](const Result<SsoProof>& proof) {
                m_browserFlow.release()->deleteLater();
                proof ? m_api->signIn({.deviceKey = deviceKey, .sso = *proof}, then) : then.done(proof.error());
            });
        emit changed();
    });
}

void SignIn::enrol(const Profile& profile, const EnrolmentBody& body) {
    begin(profile, [this, body](const QJsonObject& deviceKey, Callback<SignInAnswer> then) {
        m_api->acceptInvitation({body.code, body.password, body.totp, deviceKey}, std::move(then));
    });
}

void SignIn::stopWaiting() {
    if (m_browserFlow || m_keyFlow) {
        m_browserFlow.reset();
        m_keyFlow.reset();
        finish({});
    }
}

void SignIn::begin(const Profile& profile, const Attempt& attempt) {
    if (std::exchange(m_isBusy, true)) {
        return;
    }
    m_problem.reset();
    emit changed();
    m_api = std::make_unique<Api>(profile.server, QString());
    withCredentials(profile,
                    [this, profile, attempt](const Credentials& known) { tryKey(profile, known, attempt, true); });
}

void SignIn::tryKey(const Profile& profile, const Credentials& credentials, const Attempt& attempt, bool mayRenewKey) {
    attempt(credentials.key.publicKey().jwk(),
            {this, [=, this](const Result<SignInAnswer>& answer) {
                 // This device was revoked, or someone else has come back from the provider.
                 if (!answer && mayRenewKey && answer.error().errors.value(0).pointer == "/device_key") {
                     tryKey(profile, {SigningKey::generate(), credentials.cacheKey, {}}, attempt, false);
                     return;
                 }
                 if (!answer) {
                     finish(answer.error());
                     return;
                 }
                 Profile named = profile;
                 named.username = answer->account.isCalled(profile.username) ? profile.username : answer->account.name;
                 withCredentials(
                     named, [this, named, key = credentials.key, given = *answer](const Credentials& known) {
                         const Credentials kept{key, known.cacheKey, given.token};
                         keep(named, kept, [this, named, kept, given] { enter(named, kept, given.mustUnlock); });
                     });
             }});
}

void SignIn::switchTo(const std::optional<Profile>& profile) {
    if (!m_isBusy) {
        emit sessionLeaving();
        m_current = profile;
        finish({});
    }
}

void SignIn::signOut() {
    if (session() == nullptr || m_isBusy) {
        return;
    }
    const Profile profile = session()->profile();
    m_api = std::make_unique<Api>(profile.server, m_inMemory.at(profile.id()).token);
    m_api->signOut({this, [](const Result<QJsonObject>&) {}});
    m_profiles.removeIf([&](const Profile& other) { return other.id() == profile.id(); });
    endSession(profile, {});
}

void SignIn::resume(QList<Profile> profiles) {
    const Profile profile = profiles.takeFirst();
    const auto goOn = [this, profiles] {
        profiles.isEmpty() || !works(m_keychainStatus) ? finish({}) : resume(profiles);
    };
    withCredentials(profile, [this, profile, goOn](const Credentials& credentials) {
        if (m_sessions.contains(profile.id())) {
            keep(profile, credentials, goOn);
            return;
        }
        if (!credentials.token.isEmpty()) {
            startSession(profile, credentials);
            emit changed();
        }
        goOn();
    });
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

Session& SignIn::startSession(const Profile& profile, const Credentials& credentials) {
    m_inMemory.insert_or_assign(profile.id(), credentials);
    QString folder;
    if (m_storage == Storage::Lasting && m_keychainStatus == KeychainStatus::Ready) {
        folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    }
    m_sessions.erase(profile.id());
    auto& started = m_sessions[profile.id()] = std::make_unique<Session>(profile, credentials, folder);
    // A restore ends every sign-in, and the next one must still know the earlier history.
    if (m_storage == Storage::Lasting && folder.isEmpty()) {
        Witness& witness = started->witness();
        witness.restore(m_witnessed.value(profile.id(), witness.record()));
        connect(&witness, &Witness::changed, this,
                [this, &witness, id = profile.id()] { m_witnessed[id] = witness.record(); });
    }
    // Queued, since it destroys the session that sends it.
    connect(
        started.get(), &Session::ended, this,
        [this, ended = QPointer(started.get())] {
            if (ended) {
                endSession(Profile(ended->profile()),
                           Problem{Code::Unauthenticated, tr("Your sign-in has ended. Sign in again to go on.")});
            }
        },
        Qt::QueuedConnection);
    emit sessionStarted(*started);
    return *started;
}

void SignIn::enter(const Profile& profile, const Credentials& credentials, bool mustUnlock) {
    emit sessionLeaving();
    m_profiles.removeIf([&](const Profile& other) { return other.id() == profile.id(); });
    // The demo's user plays one person at a time.
    if (m_storage == Storage::MemoryOnly) {
        m_sessions.clear();
    } else {
        m_profiles << profile;
    }
    m_current = profile;
    emit signedIn(startSession(profile, credentials), mustUnlock);
    finish({});
}

void SignIn::endSession(const Profile& profile, const std::optional<Problem>& reason) {
    const bool isOnScreen = m_current && m_current->id() == profile.id();
    if (isOnScreen) {
        emit sessionLeaving();
    }
    m_sessions.erase(profile.id());
    Credentials credentials = m_inMemory.at(profile.id());
    credentials.token.clear();
    keep(profile, credentials, [this] { emit changed(); });
    if (isOnScreen) {
        finish(reason);
    }
}

void SignIn::finish(const std::optional<Problem>& problem) {
    m_isBusy = false;
    m_problem = problem;
    if (m_storage == Storage::Lasting) {
        SavedProfiles{m_profiles, m_current}.save();
    }
    emit changed();
}

} // namespace keyturn::client
