#pragma once

#include "client/api/transport.h"
#include "core/administration/overview.h"
#include "core/audit/entry.h"
#include "core/identity/invitation.h"
#include "core/insights/insights.h"
#include "core/policy/policy_draft.h"
#include "core/proposal/example.h"
#include "core/request/bodies.h"
#include "core/request/delegation.h"
#include "core/request/search.h"
#include "core/request/view.h"

namespace keyturn::client {

/// Where an answer goes. It is dropped if `owner` is destroyed first.
template <class T>
struct Callback {
    const QObject* owner;
    std::function<void(const Result<T>&)> done;
};

enum class Commit { Yes, OnlyValidate };

/// The server's routes as typed calls.
class Api {
public:
    /// `gatewayToken` is an executor's, with which a gateway vouches for the evidence that it saw.
    Api(ServerAddress address, QString token, QString gatewayToken = {})
        : m_transport(std::move(address), std::move(token), std::move(gatewayToken)) {}

    void dropConnections() { m_transport.dropConnections(); }

    const ServerAddress& address() const { return m_transport.address(); }

    /// The proposal goes as it was written, so that the server judges the very text.
    void submit(const QByteArray& proposal, const QString& idempotencyKey, Commit commit, Callback<RequestView> then);
    void request(const QString& id, Duration wait, Callback<RequestView> then);
    /// Answers once the request is in another state, or after `wait`.
    void requestAfter(const QString& id, State state, Duration wait, Callback<RequestView> then);
    void list(std::optional<State> state, const QString& cursor, Callback<RequestPage> then);
    void versions(const QString& id, Callback<VersionList> then);
    void withdraw(const QString& id, Callback<RequestView> then);
    void tools(Callback<ToolList> then);
    /// What follows an earlier answer.
    void changes(const Changes& earlier, Duration wait, Callback<Changes> then);
    void search(const Search& search, const QString& cursor, Callback<RequestPage> then);
    void revise(const QString& id, const RevisionBody& body, Callback<RequestView> then);
    void claim(const QString& id, const ToolCall& toolCall, const QString& idempotencyKey, Callback<ClaimAnswer> then);
    void report(const QString& id, const ReportBody& body, Callback<RequestView> then);

    void signIn(const SignInBody& body, Callback<SignInAnswer> then);
    void startSso(const SsoStartBody& body, Callback<SsoStartAnswer> then);
    void startSecurityKey(const QString& username, Callback<KeyStartAnswer> then);
    void challengeForCredentials(const FreshCredentials& body, Callback<ChallengeAnswer> then);
    void addSecurityKey(const NewKeyBody& body, Callback<QJsonObject> then);
    void removeSecurityKey(const QString& id, const KeyRemovalBody& body, Callback<QJsonObject> then);
    void addAuthenticator(const NewAuthenticatorBody& body, Callback<QJsonObject> then);
    void keyProof(Callback<KeyProof> then);
    void openInvitation(const InvitationBody& body, Callback<InvitationAnswer> then);
    void acceptInvitation(const EnrolmentBody& body, Callback<SignInAnswer> then);
    void signOut(Callback<QJsonObject> then);
    void unlock(const FreshCredentials& body, Callback<QJsonObject> then);
    void setPresence(const PresenceBody& body, Callback<QJsonObject> then);
    void challenge(const QString& id, const ChallengeBody& body, Callback<ChallengeAnswer> then);
    void challenge(const RunChallengeBody& body, Callback<ChallengeAnswer> then);
    void decide(const QString& id, const DecisionBody& body, Callback<RequestView> then);
    void edit(const QString& id, const EditBody& body, Commit commit, Callback<RequestView> then);
    void recheck(const QString& id, Callback<RecheckAnswer> then);
    void undo(const QString& id, Callback<RequestView> then);
    void acknowledge(const QString& id, const QString& note, Callback<RequestView> then);

    void comment(const QString& id, const QString& text, Callback<RequestView> then);
    void markAsRead(const QString& id, Callback<RequestView> then);
    void assign(const QString& id, const AssignmentBody& body, Callback<RequestView> then);
    void setOnHold(const QString& id, bool isOnHold, const QString& text, Callback<RequestView> then);
    void coworkers(const QString& id, Callback<CoworkerList> then);
    void delegations(Callback<DelegationList> then);
    void delegate(const DelegationBody& body, Callback<Delegation> then);
    void endDelegation(const QString& id, Callback<QJsonObject> then);

    void overview(Callback<Overview> then);
    void checkPolicy(const PolicyCheckBody& body, Callback<PolicyCheck> then);
    void propose(const ChangeBody& body, Callback<RequestView> then);
    void issueCredential(const QString& name, const FreshCredentials& own, Callback<CredentialAnswer> then);
    void confirmAccount(const QString& name, const ConfirmationBody& body, Callback<QJsonObject> then);
    void revokeAccount(const QString& name, Callback<QJsonObject> then);
    void revokeDevice(const QString& keyId, Callback<QJsonObject> then);
    void setFrozen(const FreezeBody& body, bool frozen, Callback<FreezeList> then);

    void logState(qint64 witnessedSize, Callback<LogState> then);
    void entriesAfter(qint64 cursor, Duration wait, Callback<EntryPage> then);
    void ownEntries(const QString& id, qint64 size, Callback<ProvenEntries> then);
    void reportBreak(const LogProof& proof, Callback<FreezeList> then);
    void acknowledgeBreak(Callback<QJsonObject> then);
    /// As it came, since its seal is over that.
    void receipt(const QString& id, Callback<QJsonObject> then);
    /// Of a search, it takes the range and the tool.
    void insights(const Search& search, int daysAPeriod, Callback<Insights> then);
    /// One of `downloads`, with its `takePart` set.
    void download(const HttpCall& http, Callback<QJsonObject> then);

private:
    template <class T>
    void call(const HttpCall& http, Callback<T> then);

    Transport m_transport;
};

} // namespace keyturn::client
