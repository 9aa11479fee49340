#include "server/demo/colleague.h"

#include "core/crypto/digest.h"
#include "core/request/bodies.h"
#include "core/rules/practice.h"

namespace keyturn::server {

std::optional<QStringList> overriddenChecks(const Card& card) {
    QStringList names;
    for (const CardCheck& check : card.checks) {
        if (check.result == CheckResult::Failed) {
            names << check.name;
        }
    }
    return names.isEmpty() ? std::nullopt : std::optional(names);
}

Colleague::Colleague(http::Peer server, const QString& name, QString password)
    : m_server(std::move(server)), m_password(std::move(password)) {
    const SignInBody body{name, m_password, m_key.publicKey().jwk()};
    m_server.token = http::send(m_server, {"/v1/sign-in", wire::object(body)}).json["token"].toString();
}

void Colleague::decide(const RequestView& request, Statement statement) const {
    const QString path = "/v1/requests/" + request.id;
    statement.jti = scriptedJtiPrefix + randomHex(16);
    statement.issuedAtSeconds = epochSeconds(systemTime());
    statement.requestId = request.id;
    statement.version = request.version;
    statement.digest = request.canonical.digest;
    if (statement.decision == DecisionKind::Approve) {
        statement.acknowledged = overriddenChecks(request.open().card());
    }
    if (request.highImpact && statement.decision == DecisionKind::Approve) {
        const ChallengeBody body{statement.digest, {m_password}};
        statement.challenge =
            http::send(m_server, {path + "/challenges", wire::object(body)}).json["challenge"].toString();
    }
    http::send(m_server, {path + "/decisions", wire::object(DecisionBody{m_key.sign(wire::object(statement))})});
}

void Colleague::workTheQueue(const QSet<QString>& rightCallIds) {
    constexpr int mostCards = 20;
    constexpr Duration readingTime = 12s;
    if (m_cardsRead >= mostCards || systemTime() - m_openedAt < readingTime) {
        return;
    }
    if (m_openCard) {
        decide(*m_openCard, {.decision = DecisionKind::Approve, .reviewMs = readingTime.count()});
        ++m_cardsRead;
    }
    openNextCard(m_cardsRead < mostCards ? rightCallIds : QSet<QString>());
}

void Colleague::answerMentions() {
    const auto changes = wire::decode<Changes>(
                             http::send(m_server, {.path = "/v1/changes?cursor=" + QString::number(m_feedCursor)}).json)
                             .value_or(Changes());
    m_feedCursor = changes.cursor;
    for (const RequestView& request : changes.items) {
        if (!request.team().mentionsViewer || request.team().comments.last().isReply) {
            continue;
        }
        const bool hasOverridden = std::ranges::any_of(request.approvals, &Decision::isOverride);
        const QString answer = hasOverridden
                                   ? "No, I did not ring anyone or look further. I went by what the vendor wrote."
                                   : "I saw nothing wrong with it, but I only read the card.";
        http::send(m_server,
                   {"/v1/requests/" + request.id + "/comments", wire::object(CommentBody{"(Scripted.) " + answer})});
    }
}

void Colleague::openNextCard(const QSet<QString>& callIds) {
    const auto get = [this](const QString& path) { return http::send(m_server, {.path = path}).json; };
    const auto pending = wire::decode<RequestPage>(get("/v1/requests?state=pending")).value_or(RequestPage()).items;
    // Past the end of the feed there are no requests, only who has what open.
    const auto others = wire::decode<Changes>(get("/v1/changes?cursor=999999999999")).value_or(Changes()).presence;
    // The first is left for whoever is about to open the window.
    const auto next =
        std::find_if(pending.begin() + int{!pending.isEmpty()}, pending.end(), [&](const RequestView& request) {
            return !request.obstacle && request.version == 1 &&
                   callIds.contains(request.canonical.card["call_id"].toString()) &&
                   std::ranges::find(others, request.id, &Presence::requestId) == others.end();
        });
    m_openCard = next == pending.end() ? std::nullopt : std::optional(*next);
    m_openedAt = systemTime();
    http::send(m_server,
               {"/v1/presence", wire::object(PresenceBody{m_openCard ? std::optional(m_openCard->id) : std::nullopt})});
}

} // namespace keyturn::server
