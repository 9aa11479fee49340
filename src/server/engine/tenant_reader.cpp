#include "server/engine/tenant_reader.h"

#include "core/crypto/digest.h"
#include "core/json/wire_text.h"
#include "core/rules/delegating.h"
#include "core/text/visible.h"
#include "server/store/requests.h"

namespace keyturn::server {
namespace {

/// All that can be said of a request whose rows were changed. Who may see it is taken from those rows.
Request damagedRequest(const store::RequestRow& row) {
    return {row.id,
            Version::open({row.digest, {}, {}}, row.id, row.version),
            {},
            {.state = State::Unknown,
             .cause = Cause::Tampered,
             .filedAt = row.filedAt,
             .tool = row.tool,
             .agent = row.agent,
             .reviewerRoles = row.reviewerRoles}};
}

IntegrityFault changedRequest(const QString& id) {
    return {AlarmCause::Tampered, "The rows of the request " + visible(id) + " were changed, removed or put back."};
}

} // namespace

std::optional<StoredRequest> TenantReader::request(const QString& id) const {
    const store::RowPtr live = m_live.find(id);
    // Only a commit keeps the decoded form of a request that is not live, so that one is always the latest.
    if (const auto decoded = lastDecoded(id);
        decoded && (live ? decoded->row->mac == live->mac : !decoded->row->isLive())) {
        return fromDecoded(live, decoded);
    }
    const auto raw = store::request(scope(), id);
    if (!raw && !live) {
        return std::nullopt;
    }
    const store::RowPtr row = raw ? raw->stored.row : live;
    const bool isGenuine = raw && raw->isGenuine() && !isOutdated(*row, live);
    const auto request = isGenuine ? raw->decode() : std::nullopt;
    const bool isWhole = request && request->hasWholeVersion();
    if (!isWhole && (live || raw->stored.claimsToBeLive) && !(request && row->isLeftToPeople())) {
        report(changedRequest(id));
    }
    if (!isWhole) {
        qCWarning(alarmLog, "Tenant %s: %s", qUtf8Printable(m_tenant), qUtf8Printable(changedRequest(id).detail));
    }
    if (!request) {
        return StoredRequest{row, damagedRequest(*row), 0, true};
    }
    if (isWhole && live && live->mac == row->mac) {
        m_recent.keep(
            std::make_shared<const RecentRequests::Decoded>(RecentRequests::Decoded{row, *request, raw->bytes()}));
    }
    return StoredRequest{row, *request, raw->bytes()};
}

// The row that was kept may be behind in its last entry.
StoredRequest TenantReader::fromDecoded(const store::RowPtr& row, const RecentRequests::DecodedPtr& decoded) const {
    if (!decoded->histories.isEmpty()) {
        m_remembered = decoded->histories;
    }
    return {row ? row : decoded->row, decoded->request, decoded->bytes};
}

std::optional<Account> TenantReader::accountWithToken(const TokenDigest& token) const {
    const auto* row = state().directory.find<store::TokenRow>(token.hex);
    return row != nullptr && row->expiresAt.value_or(Instant::max()) > now ? account(row->account) : std::nullopt;
}

std::optional<Account> TenantReader::account(const QString& name) const {
    const auto* row = state().directory.find<store::AccountRow>(name);
    return row != nullptr ? std::optional(withDelegatedRoles(row->account, context())) : std::nullopt;
}

std::optional<DeviceKey> TenantReader::deviceKey(const QString& keyId) const {
    const auto* row = state().directory.find<store::DeviceRow>(keyId);
    return row != nullptr ? std::optional(row->device) : std::nullopt;
}

std::optional<Challenge> TenantReader::challenge(const QString& token) const {
    const auto* row = state().directory.find<store::ChallengeRow>(sha256Hex(token.toUtf8()));
    return row != nullptr ? std::optional(row->challenge) : std::nullopt;
}

std::optional<ConnectorTraits> TenantReader::connector(const QString& name) const {
    const auto found = m_parts.connectors.find(m_tenant, name);
    return found ? std::optional(found->traits()) : std::nullopt;
}

Version TenantReader::firstVersion(const QString& requestId) const {
    return store::version(scope(), requestId, 1);
}

QJsonObject TenantReader::presentParams(const QString& requestId) const {
    const auto stored = request(requestId);
    return stored ? stored->request.binding().params : QJsonObject();
}

QList<Impact> TenantReader::reservations(const Binding& binding, Instant since) const {
    QList<Impact> impacts = store::pastReservations(scope(), binding, since);
    for (const store::RowPtr& row : m_live.reservedBy(binding.agent.value_or(QString()), binding.tool)) {
        if (row->filedAt > since && row->id != binding.requestId) {
            impacts << row->comparison.impact;
        }
    }
    return impacts;
}

std::optional<QString> TenantReader::undoOf(const QString& requestId) const {
    return store::liveUndoOf(scope(), requestId);
}

QString TenantReader::freshHex(int byteCount) const {
    // Asking for many random bytes takes no longer than asking for a few.
    constexpr int bytesAtOnce = 128;
    if (m_unusedRandomBytes.size() < byteCount) {
        m_unusedRandomBytes = randomBytes(std::max(byteCount, bytesAtOnce));
    }
    const QByteArray taken = m_unusedRandomBytes.last(byteCount);
    m_unusedRandomBytes.chop(byteCount);
    return QString::fromLatin1(taken.toHex());
}

QString TenantReader::signGrant(const Grant& grant) const {
    return m_parts.keys.grant.signText(wire::text(grant));
}

} // namespace keyturn::server
