#include "core/audit/receipt.h"

#include "core/crypto/jws.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"

namespace keyturn {
namespace {

using ReceiptFault = std::optional<QString>;

bool wasTextErased(const QList<Event>& events) {
    return std::ranges::find(events, EventKind::TextErased, &Event::kind) != events.end();
}

ReceiptFault versionsFault(const Receipt& receipt, const QList<Event>& events) {
    const int last = events.last().version.value_or(0);
    for (int number = 1; number <= std::max<qsizetype>(last, receipt.versions.size()); ++number) {
        const Version version = Version::open(receipt.versions.value(number - 1), receipt.requestId, number);
        const auto isOfOtherContent = [&](const Event& event) {
            return event.version == number && event.digest != version.digest();
        };
        const bool isLogged =
            std::ranges::count(events, number, &Event::version) > 0 && std::ranges::none_of(events, isOfOtherContent);
        if (isLogged && version.needsUpdate()) {
            return QString("Version %1 has a newer format. Update this program to check it.").arg(number);
        }
        if (!isLogged || !(version.intact() || (version.lacksCard() && wasTextErased(events)))) {
            return QString("Version %1 was changed or removed.").arg(number);
        }
    }
    return std::nullopt;
}

bool isSignedAsTold(const Decision& decision, const Receipt& receipt) {
    const auto key = PublicKey::fromJwk(receipt.deviceKeys.value(claimedKeyId(decision.statement)));
    const auto payload = key ? key->verify(decision.statement) : std::nullopt;
    const QJsonValue json = payload ? parseOwnJson(*payload) : QJsonValue();
    const auto statement = wire::decode<Statement>(json);
    return statement && digestOf(json) == decision.payloadSha256 && statement->digest == decision.digest &&
           statement->decision == decision.kind && statement->requestId == receipt.requestId &&
           statement->acknowledged.value_or(QStringList()) == decision.acknowledged;
}

bool isAssertedAsTold(const Decision& decision, const KeyEvidence& evidence) {
    const webauthn::Response& response = evidence.assertion.response;
    const KeyChallenge challenge{evidence.assertion.nonce, Purpose::Approve, evidence.digests};
    const auto key = PublicKey::fromJwk(evidence.publicKey);
    return key && key->id() == evidence.keyId && evidence.digests.contains(decision.digest) &&
           webauthn::verifyAssertion(response, *key, challenge.bytes(), webauthn::claimedSite(response));
}

ReceiptFault decisionsFault(const Receipt& receipt, const QList<Event>& events) {
    QList<Event> logged = events;
    logged.removeIf([](const Event& event) { return event.kind != EventKind::Decided; });
    for (qsizetype index = 0; index < std::max(logged.size(), receipt.decisions.size()); ++index) {
        const Decision decision = receipt.decisions.value(index);
        const Event event = logged.value(index);
        const bool isLogged = event.actor == decision.reviewer && event.subject == decision.payloadSha256 &&
                              event.decision == decision.kind && event.digest == decision.digest &&
                              event.standsInFor == decision.standsInFor();
        if (!isLogged || !(decision.statement.isEmpty() ? wasTextErased(events) : isSignedAsTold(decision, receipt))) {
            return QString("Decision %1 was changed, removed or added.").arg(index + 1);
        }
        if (decision.securityKey && !isAssertedAsTold(decision, *decision.securityKey)) {
            return QString("The security key's assertion in decision %1 is not valid.").arg(index + 1);
        }
    }
    return std::nullopt;
}

ReceiptFault commentsFault(const Receipt& receipt, const QList<Event>& events) {
    QList<Event> logged = events;
    logged.removeIf([](const Event& event) { return event.kind != EventKind::Commented; });
    for (qsizetype index = 0; index < std::max(logged.size(), receipt.comments.size()); ++index) {
        const Comment comment = receipt.comments.value(index);
        const Event event = logged.value(index);
        const bool isErased = comment.text.isEmpty() && wasTextErased(events);
        if (event.actor != comment.author || event.comment != comment.kind ||
            (!isErased && event.subject != comment.digest())) {
            return QString("Comment %1 was changed, removed or added.").arg(index + 1);
        }
    }
    return std::nullopt;
}

ReceiptFault contentFault(const Receipt& receipt, const Checkpoint& checkpoint) {
    QList<Event> events;
    qint64 lastNumber = 0;
    for (const ProvenEntry& proven : receipt.entries) {
        const auto entry = proven.openUnder(checkpoint);
        if (!entry || entry->event.requestId != receipt.requestId ||
            entry->number <= std::exchange(lastNumber, entry->number)) {
            return QString("Entry %1 was changed or reordered.").arg(proven.entry["number"].toInteger());
        }
        if (entry->event.state && !entry->event.refusal) {
            events << entry->event;
        }
    }
    if (events.isEmpty() || events.last().state != receipt.state) {
        return "Its state does not match its last entry.";
    }
    for (const auto check : {versionsFault, decisionsFault, commentsFault}) {
        if (ReceiptFault fault = check(receipt, events)) {
            return fault;
        }
    }
    return std::nullopt;
}

} // namespace

QByteArray Receipt::signedText(QJsonObject receipt) {
    receipt.remove("seal");
    return "keyturn receipt " + digestOf(receipt).toLatin1();
}

Result<Receipt> checkReceipt(const QJsonValue& json, const LogKeys& trusted) {
    const auto receipt = wire::decode<Receipt>(json);
    if (!receipt || json["receipt_format"] != Receipt().format) {
        return Problem{Code::Malformed, "This is not a receipt of format 1."};
    }
    const LogKeys keys = trusted.extendedBy(receipt->keys);
    const auto checkpoint = Checkpoint::open(receipt->checkpoint, keys);
    if (!checkpoint) {
        return checkpoint.error();
    }
    if (const ReceiptFault fault = contentFault(*receipt, *checkpoint)) {
        return Problem{Code::Invalid, *fault};
    }
    if (!keys.verifies(Receipt::signedText(json.toObject()), receipt->seal)) {
        return Problem{
            Code::Invalid,
            "It was changed after it was signed: in its outcome, the details of a decision, or its list of entries."};
    }
    return *receipt;
}

} // namespace keyturn
