#include "core/rules/confirming.h"

#include "core/request/event.h"

namespace keyturn {

std::optional<Problem> unconfirmedRefusal(const Account& administrator) {
    return administrator.isConfirmed()
               ? std::nullopt
               : std::optional(Problem{Code::Forbidden, "Another administrator must first confirm your account."});
}

Result<Account> withConfirmation(Account person, const std::optional<Account>& administrator, Instant now) {
    if (!person.isActive(now) || !person.canBeConfirmed()) {
        return Problem{Code::WrongState, "This account is confirmed already, or its person has not signed in yet."};
    }
    if (auto refusal = administrator ? unconfirmedRefusal(*administrator) : std::nullopt) {
        return *refusal;
    }
    if (person.ssoClaimant) {
        person.ssoSubject = std::exchange(person.ssoClaimant, std::nullopt);
        person.vetting = Vetting{now};
    }
    Vetting& vetting = person.vetting.value();
    const QString voucher = administrator ? administrator->personBehind() : consoleActor;
    if (isOneOf(voucher, person.name, vetting.invitedBy, vetting.restsOn)) {
        const QString cause = voucher == person.name ? " is this account's own person"
                                                     : (voucher == vetting.invitedBy ? " handed out its invitation"
                                                                                     : " vouches for it already");
        const bool isIndirect = administrator && voucher != administrator->name;
        return Problem{Code::Forbidden, "This needs another administrator, since " + voucher + cause +
                                            (isIndirect ? ", and is the only one who vouches for your account." : ".")};
    }
    // An invitation, or an earlier confirmation, has had another administrator in it.
    const bool isOnlyVoucher = administrator && !vetting.invitedBy && vetting.confirmedBy.isEmpty();
    vetting.restsOn = isOnlyVoucher ? std::optional(voucher) : std::nullopt;
    vetting.confirmedBy << (administrator ? administrator->name : consoleActor);
    return person;
}

Account withKeyRevoked(Account person, bool wasLast, Instant now) {
    person.keyRevokedAt = now;
    if (wasLast) {
        // Whoever handed out an invitation that no one has confirmed may still hold the account.
        person.vetting = Vetting{now, person.isConfirmed() ? std::nullopt : person.vetting.value().invitedBy};
    }
    return person;
}

} // namespace keyturn
