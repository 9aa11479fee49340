#pragma once

#include "client/api/transport.h"
#include "core/administration/overview.h"
#include "core/audit/entry.h"
#include "core/identity/invitation.h"
#include "core/insights/insights.h"
#include "core/proposal/example.h"
#include "core/request/bodies.h"
#include "core/request/search.h"
#include "core/request/view.h"

namespace keyturn::client {

/// Where an answer goes. It is dropped if `owner` is destroyed first.
template <class T>
struct Then {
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
    void submit(const QByteArray& proposal, const QString& idempotencyKey, Commit commit, Then<RequestView> then);
    void request(const QString& id, Duration wait, Then<RequestView> then);
    void list(std::optional<State> state, const QString& cursor, Then<RequestPage> then);
    void versions(const QString& id, Then<VersionList> then);
    void withdraw(const QString& id, Then<RequestView> then);
    void tools(Then<ToolList> then);
    /// What follows an earlier answer.
    void changes(const Changes& earlier, Duration wait, Then<Changes> then);
    void search(const Search& search, const QString& cursor, Then<RequestPage> then);
    void revise(const QString& id, const RevisionBody& body, Then<RequestView> then);
    void claim(const QString& id, const ToolCall& toolCall, const QString& idempotencyKey, Then<ClaimAnswer> then);
    void report(const QString& id, const ReportBody& body, Then<RequestView> then);

    void signIn(const SignInBody& body, Then<SignInAnswer> then);
    void startSso(const SsoStartBody& body, Then<SsoStartAnswer> then);
    void keyProof(Then<KeyProof> then);
    void openInvitation(const InvitationBody& body, Then<InvitationAnswer> then);
    void acceptInvitation(const EnrolmentBody& body, Then<SignInAnswer> then);
    void signOut(Then<QJsonObject> then);
    void unlock(const FreshCredentials& body, Then<QJsonObject> then);
    void setPresence(const PresenceBody& body, Then<QJsonObject> then);
    void challenge(const QString& id, const ChallengeBody& body, Then<ChallengeAnswer> then);
    void decide(const QString& id, const QString& statement, Then<RequestView> then);
    void edit(const QString& id, const EditBody& body, Commit commit, Then<RequestView> then);
    void recheck(const QString& id, Then<RecheckAnswer> then);
    void undo(const QString& id, Then<RequestView> then);
    void acknowledge(const QString& id, Then<RequestView> then);

    void overview(Then<Overview> then);
    void propose(const ChangeBody& body, Then<RequestView> then);
    void issueCredential(const QString& name, const FreshCredentials& own, Then<CredentialAnswer> then);
    void revokeAccount(const QString& name, Then<QJsonObject> then);
    void revokeDevice(const QString& keyId, Then<QJsonObject> then);
    void setFrozen(FreezeScope scope, const QString& name, bool frozen, Then<FreezeList> then);

    void logState(qint64 witnessedSize, Then<LogState> then);
    void ownEntries(const QString& id, qint64 size, Then<ProvenEntries> then);
    void acknowledgeBreak(Then<QJsonObject> then);
    /// As it came, since its seal is over that.
    void receipt(const QString& id, Then<QJsonObject> then);
    /// Of a search, it takes the range and the tool.
    void insights(const Search& search, int daysAPeriod, Then<Insights> then);
    /// One of `downloads`, with its `takePart` set.
    void download(const HttpCall& http, Then<QJsonObject> then);

private:
    template <class T>
    void call(const HttpCall& http, Then<T> then);

    Transport m_transport;
};

} // namespace keyturn::client
