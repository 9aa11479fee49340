#include "client/api/api.h"

#include "core/json/canonical.h"
#include "core/json/wire_text.h"

namespace keyturn::client {
namespace {

const QByteArray emptyBody = "{}";

QString escaped(const QString& text) {
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

QString requestPath(const QString& id, const QString& ending = {}) {
    return "/v1/requests/" + escaped(id) + ending;
}

QString validateQuery(Commit commit) {
    return commit == Commit::OnlyValidate ? "?validate=1" : "";
}

QString waitQuery(Duration wait) {
    return "wait=" + QString::number(std::chrono::duration<double>(wait).count());
}

template <class T>
QByteArray bodyOf(const T& value) {
    return canonicalJson(wire::encode(value));
}

} // namespace

template <class T>
void Api::call(const HttpCall& http, Callback<T> then) {
    m_transport.send(http, then.owner, [done = std::move(then.done)](const Result<QJsonValue>& json) {
        if (!json) {
            done(json.error());
        } else if (const auto value = wire::decode<T>(*json)) {
            done(*value);
        } else {
            done(Problem{Code::BadAnswer,
                         Transport::tr("The server's answer cannot be read. It may be newer than this program.")});
        }
    });
}

void Api::submit(const QByteArray& proposal, const QString& idempotencyKey, Commit commit, Callback<RequestView> then) {
    call({"/v1/requests" + validateQuery(commit), proposal, idempotencyKey}, std::move(then));
}

void Api::request(const QString& id, Duration wait, Callback<RequestView> then) {
    call({.path = requestPath(id, '?' + waitQuery(wait)), .heldFor = wait}, std::move(then));
}

void Api::requestAfter(const QString& id, State state, Duration wait, Callback<RequestView> then) {
    call({.path = requestPath(id, '?' + waitQuery(wait) + "&state=" + nameOf(state)), .heldFor = wait},
         std::move(then));
}

void Api::list(std::optional<State> state, const QString& cursor, Callback<RequestPage> then) {
    QStringList query;
    if (state) {
        query << "state=" + nameOf(*state);
    }
    if (!cursor.isEmpty()) {
        query << "cursor=" + escaped(cursor);
    }
    call({.path = "/v1/requests?" + query.join('&')}, std::move(then));
}

void Api::versions(const QString& id, Callback<VersionList> then) {
    call({.path = requestPath(id, "/versions")}, std::move(then));
}

void Api::withdraw(const QString& id, Callback<RequestView> then) {
    call({requestPath(id, "/withdraw"), emptyBody}, std::move(then));
}

void Api::tools(Callback<ToolList> then) {
    call({.path = "/v1/tools"}, std::move(then));
}

void Api::changes(const Changes& earlier, Duration wait, Callback<Changes> then) {
    const QString query = "cursor=" + QString::number(earlier.cursor) + "&after=" + escaped(earlier.after) +
                          "&presence=" + escaped(earlier.presenceTag);
    call({.path = "/v1/changes?" + query + '&' + waitQuery(wait), .heldFor = wait}, std::move(then));
}

void Api::search(const Search& search, const QString& cursor, Callback<RequestPage> then) {
    call({.path = "/v1/search?" + search.toQuery() + (cursor.isEmpty() ? QString() : "&cursor=" + escaped(cursor))},
         std::move(then));
}

void Api::revise(const QString& id, const RevisionBody& body, Callback<RequestView> then) {
    call({requestPath(id, "/versions"), bodyOf(body)}, std::move(then));
}

void Api::claim(const QString& id, const ToolCall& toolCall, const QString& idempotencyKey,
                Callback<ClaimAnswer> then) {
    call({requestPath(id, "/claim"), bodyOf(toolCall), idempotencyKey}, std::move(then));
}

void Api::report(const QString& id, const ReportBody& body, Callback<RequestView> then) {
    call({requestPath(id, "/outcome"), bodyOf(body)}, std::move(then));
}

void Api::unlock(const FreshCredentials& body, Callback<QJsonObject> then) {
    call({"/v1/unlock", bodyOf(body)}, std::move(then));
}

void Api::setPresence(const PresenceBody& body, Callback<QJsonObject> then) {
    call({"/v1/presence", bodyOf(body)}, std::move(then));
}

void Api::signIn(const SignInBody& body, Callback<SignInAnswer> then) {
    call({"/v1/sign-in", bodyOf(body)}, std::move(then));
}

void Api::startSso(const SsoStartBody& body, Callback<SsoStartAnswer> then) {
    call({"/v1/sso/start", bodyOf(body)}, std::move(then));
}

void Api::startSecurityKey(const QString& username, Callback<KeyStartAnswer> then) {
    call({"/v1/security-keys/start", bodyOf(KeyStartBody{username})}, std::move(then));
}

void Api::challengeForCredentials(const FreshCredentials& body, Callback<ChallengeAnswer> then) {
    call({"/v1/account/challenges", bodyOf(body)}, std::move(then));
}

void Api::addSecurityKey(const NewKeyBody& body, Callback<QJsonObject> then) {
    call({"/v1/security-keys", bodyOf(body)}, std::move(then));
}

void Api::removeSecurityKey(const QString& id, const KeyRemovalBody& body, Callback<QJsonObject> then) {
    call({"/v1/security-keys/" + escaped(id) + "/remove", bodyOf(body)}, std::move(then));
}

void Api::addAuthenticator(const NewAuthenticatorBody& body, Callback<QJsonObject> then) {
    call({"/v1/account/authenticator", bodyOf(body)}, std::move(then));
}

void Api::keyProof(Callback<KeyProof> then) {
    call({.path = "/v1/keys/proof"}, std::move(then));
}

void Api::openInvitation(const InvitationBody& body, Callback<InvitationAnswer> then) {
    call({"/v1/invitation/open", bodyOf(body)}, std::move(then));
}

void Api::acceptInvitation(const EnrolmentBody& body, Callback<SignInAnswer> then) {
    call({"/v1/invitation/accept", bodyOf(body)}, std::move(then));
}

void Api::signOut(Callback<QJsonObject> then) {
    call({"/v1/sign-out", emptyBody}, std::move(then));
}

void Api::challenge(const QString& id, const ChallengeBody& body, Callback<ChallengeAnswer> then) {
    call({requestPath(id, "/challenges"), bodyOf(body)}, std::move(then));
}

void Api::challenge(const RunChallengeBody& body, Callback<ChallengeAnswer> then) {
    call({"/v1/challenges", bodyOf(body)}, std::move(then));
}

void Api::decide(const QString& id, const DecisionBody& body, Callback<RequestView> then) {
    call({requestPath(id, "/decisions"), bodyOf(body)}, std::move(then));
}

void Api::edit(const QString& id, const EditBody& body, Commit commit, Callback<RequestView> then) {
    call({requestPath(id, "/versions" + validateQuery(commit)), bodyOf(body)}, std::move(then));
}

void Api::recheck(const QString& id, Callback<RecheckAnswer> then) {
    call({requestPath(id, "/recheck"), emptyBody}, std::move(then));
}

void Api::undo(const QString& id, Callback<RequestView> then) {
    call({requestPath(id, "/undo"), emptyBody}, std::move(then));
}

void Api::acknowledge(const QString& id, const QString& note, Callback<RequestView> then) {
    call({requestPath(id, "/acknowledge"), bodyOf(CommentBody{note})}, std::move(then));
}

void Api::comment(const QString& id, const QString& text, Callback<RequestView> then) {
    call({requestPath(id, "/comments"), bodyOf(CommentBody{text})}, std::move(then));
}

void Api::markAsRead(const QString& id, Callback<RequestView> then) {
    call({requestPath(id, "/read"), emptyBody}, std::move(then));
}

void Api::assign(const QString& id, const AssignmentBody& body, Callback<RequestView> then) {
    call({requestPath(id, "/assign"), bodyOf(body)}, std::move(then));
}

void Api::setOnHold(const QString& id, bool isOnHold, const QString& text, Callback<RequestView> then) {
    call({requestPath(id, isOnHold ? "/hold" : "/release"), bodyOf(CommentBody{text})}, std::move(then));
}

void Api::coworkers(const QString& id, Callback<CoworkerList> then) {
    call({.path = requestPath(id, "/people")}, std::move(then));
}

void Api::delegations(Callback<DelegationList> then) {
    call({.path = "/v1/delegations"}, std::move(then));
}

void Api::delegate(const DelegationBody& body, Callback<Delegation> then) {
    call({"/v1/delegations", bodyOf(body)}, std::move(then));
}

void Api::endDelegation(const QString& id, Callback<QJsonObject> then) {
    call({.path = "/v1/delegations/" + escaped(id), .deletes = true}, std::move(then));
}

void Api::logState(qint64 witnessedSize, Callback<LogState> then) {
    call({.path = "/v1/audit/checkpoint?size=" + QString::number(witnessedSize)}, std::move(then));
}

void Api::entriesAfter(qint64 cursor, Duration wait, Callback<EntryPage> then) {
    call({.path = "/v1/audit/entries?cursor=" + QString::number(cursor) + '&' + waitQuery(wait), .heldFor = wait},
         std::move(then));
}

void Api::ownEntries(const QString& id, qint64 size, Callback<ProvenEntries> then) {
    call({.path = requestPath(id, "/own-entries?size=" + QString::number(size))}, std::move(then));
}

void Api::reportBreak(const LogProof& proof, Callback<FreezeList> then) {
    call({"/v1/audit/report-break", wire::text(proof)}, std::move(then));
}

void Api::acknowledgeBreak(Callback<QJsonObject> then) {
    call({"/v1/audit/acknowledge-break", emptyBody}, std::move(then));
}

void Api::receipt(const QString& id, Callback<QJsonObject> then) {
    call({.path = requestPath(id, "/receipt")}, std::move(then));
}

void Api::insights(const Search& search, int daysAPeriod, Callback<Insights> then) {
    call({.path = "/v1/insights?" + search.toQuery() + "&days=" + QString::number(daysAPeriod)}, std::move(then));
}

void Api::download(const HttpCall& http, Callback<QJsonObject> then) {
    call(http, std::move(then));
}

void Api::overview(Callback<Overview> then) {
    call({.path = "/v1/admin"}, std::move(then));
}

void Api::checkPolicy(const PolicyCheckBody& body, Callback<PolicyCheck> then) {
    call({"/v1/policy/check", wire::text(body)}, std::move(then));
}

void Api::propose(const ChangeBody& body, Callback<RequestView> then) {
    call({"/v1/admin/changes", bodyOf(body)}, std::move(then));
}

void Api::issueCredential(const QString& name, const FreshCredentials& own, Callback<CredentialAnswer> then) {
    call({"/v1/accounts/" + escaped(name) + "/credential", bodyOf(own)}, std::move(then));
}

void Api::confirmAccount(const QString& name, const ConfirmationBody& body, Callback<QJsonObject> then) {
    call({"/v1/accounts/" + escaped(name) + "/confirm", bodyOf(body)}, std::move(then));
}

void Api::revokeAccount(const QString& name, Callback<QJsonObject> then) {
    call({"/v1/accounts/" + escaped(name) + "/revoke", emptyBody}, std::move(then));
}

void Api::revokeDevice(const QString& keyId, Callback<QJsonObject> then) {
    call({"/v1/devices/" + escaped(keyId) + "/revoke", emptyBody}, std::move(then));
}

void Api::setFrozen(const FreezeBody& body, bool frozen, Callback<FreezeList> then) {
    call({frozen ? "/v1/freeze" : "/v1/thaw", bodyOf(body)}, std::move(then));
}

} // namespace keyturn::client
