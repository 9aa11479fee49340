#include "desktop/admin/sections.h"

#include "desktop/admin/rule_tables.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

QStringList Sections::titles() {
    return {tr("People"), tr("Programs"), tr("Devices"), tr("Who approves what"),
            tr("Roles"),  tr("Policy"),   tr("Changes")};
}

QString Sections::explanation(Section section) {
    const QString twoPeople = tr("A change waits for a second administrator. Revoking takes effect at once.");
    return QStringList{twoPeople,
                       twoPeople,
                       tr("Revoking a device or a security key cancels its approvals that have not run. A revoked "
                          "device is signed out."),
                       tr("If several lines of a tool apply, the strictest one counts. Steps replace the usual roles, "
                          "and are signed in this order."),
                       tr("Who holds each role, how much they may approve, and who may stand in for them."),
                       tr("A second administrator approves a new policy. They see what it changes, and a backtest."),
                       tr("Changes from the server's command line had no second administrator, and are marked.")}
        .at(static_cast<int>(section));
}

SectionTable Sections::tableOf(Section section, const Overview& overview, Instant now) {
    if (isOneOf(section, Section::People, Section::Programs)) {
        return accounts(section == Section::People, overview, now);
    }
    if (isOneOf(section, Section::Rules, Section::Roles)) {
        return section == Section::Rules ? RuleTables::whoApprovesWhat(overview) : RuleTables::roles(overview, now);
    }
    SectionTable table;
    if (section == Section::Devices) {
        table.columns = {tr("Person"), tr("Key"), tr("First sign-in"), tr("Last sign-in"), tr("State")};
        for (const Device& device : overview.devices) {
            table.lines.push_back(
                {device.keyId,
                 {device.owner, device.keyId.left(12), ValueWords::day(device.firstSeen),
                  ValueWords::moment(device.lastSeen, now), device.revoked ? tr("Revoked") : tr("Active")},
                 device.revoked});
        }
        for (const SecurityKey& key : overview.securityKeys) {
            table.lines.push_back(
                {key.id,
                 {key.owner, tr("Security key: %1").arg(key.name), ValueWords::day(key.addedAt),
                  key.lastUsedAt ? ValueWords::moment(*key.lastUsedAt, now) : QString(), tr("Active")}});
        }
        std::ranges::stable_sort(table.lines, {}, [](const SectionTable::Line& line) { return line.cells.first(); });
    } else if (section == Section::Changes) {
        table.columns = {tr("Time"), tr("By"), tr("Change"), tr("Of")};
        for (const Event& event : overview.changes) {
            const bool isFlagged = event.actor == consoleActor;
            const QString subject = isOneOf(event.kind, EventKind::PolicyActivated, EventKind::KeyActivated)
                                        ? event.subject.value_or(QString()).left(12)
                                        : event.subject.value_or(QString());
            table.lines.push_back(
                {event.requestId.value_or(QString()),
                 {ValueWords::moment(event.at, now), isFlagged ? "▲ " + tr("Command line") : event.actor, change(event),
                  subject + (event.roles ? ": " + event.roles->join(", ") : QString())},
                 false,
                 isFlagged});
        }
    }
    return table;
}

SectionTable Sections::accounts(bool people, const Overview& overview, Instant now) {
    SectionTable table{
        people ? QStringList{tr("Name"), tr("Shown as"), tr("E-mail"), tr("Roles"), tr("State")}
               : QStringList{tr("Name"), tr("Kind"), tr("Tools"), tr("Acts for"), tr("Until"), tr("State")}};
    for (const Account& account : overview.accounts) {
        if ((account.kind == AccountKind::Person) != people) {
            continue;
        }
        const QStringList middle =
            people ? QStringList{account.displayName.value_or(QString()), account.email.value_or(QString()),
                                 account.roles.join(", ")}
                   : QStringList{programKinds().value(static_cast<int>(account.kind) - 1), account.tools.join(", "),
                                 account.actsFor.value_or(QString()),
                                 account.expiresAt ? ValueWords::day(*account.expiresAt) : QString()};
        table.lines.push_back({account.name,
                               QStringList{account.name} + middle +
                                   QStringList{accountStatus(account, now) + confirmationStatus(account)},
                               account.revoked, !account.revoked && account.canBeConfirmed()});
    }
    return table;
}

QString Sections::accountStatus(const Account& account, Instant now) {
    if (!account.isActive(now)) {
        return account.revoked ? tr("Revoked") : tr("Expired");
    }
    switch (account.method) {
    case SignInMethod::None:
        return account.kind == AccountKind::Person ? tr("Not yet invited") : tr("No token yet");
    case SignInMethod::Invited:
        return tr("Invited");
    case SignInMethod::Password:
        return tr("Password");
    case SignInMethod::PasswordAndCode:
        return tr("Password and code");
    case SignInMethod::SingleSignOn:
        return tr("Single sign-on");
    case SignInMethod::Token:
    case SignInMethod::Other:
        break;
    }
    return tr("Active");
}

QStringList Sections::programKinds() {
    return {tr("Agent"), tr("Executor"), tr("Reader")};
}

QString Sections::confirmationStatus(const Account& account) {
    if (account.revoked || !account.canBeConfirmed()) {
        return {};
    }
    return " · " + (account.isConfirmed() && !account.ssoClaimant
                        ? tr("only %1 vouches for it").arg(account.personBehind())
                        : tr("not confirmed"));
}

QString Sections::change(const Event& event) {
    const QMap<EventKind, QString> words{{EventKind::AccountAdded, tr("Account added")},
                                         {EventKind::AccountChanged, tr("Account changed")},
                                         {EventKind::AccountRevoked, tr("Account revoked")},
                                         {EventKind::DeviceRevoked, tr("Device revoked")},
                                         {EventKind::CredentialsReset, tr("Credentials reset")},
                                         {EventKind::CredentialIssued, tr("Invitation or token made")},
                                         {EventKind::Enrolled, tr("Invitation accepted")},
                                         {EventKind::Restored, tr("Backup restored")},
                                         {EventKind::PolicyActivated, tr("New policy")},
                                         {EventKind::Delegated, tr("Stand-in named")},
                                         {EventKind::DelegationEnded, tr("Delegation ended")},
                                         {EventKind::DeviceAdded, tr("New device")},
                                         {EventKind::SecurityKeyAdded, tr("Security key added")},
                                         {EventKind::SecurityKeyRemoved, tr("Security key removed")},
                                         {EventKind::AuthenticatorAdded, tr("Authenticator app added")},
                                         {EventKind::Confirmed, tr("Account confirmed")},
                                         {EventKind::Frozen, tr("Frozen")},
                                         {EventKind::Thawed, tr("Freeze lifted")},
                                         {EventKind::KeyActivated, tr("New server keys")},
                                         {EventKind::AlarmRaised, tr("Alarm about the database")},
                                         {EventKind::BreakAcknowledged, tr("Break acknowledged")}};
    return words.value(event.kind, nameOf(event.kind));
}

} // namespace keyturn::desktop
