#include "desktop/words/server_words.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace keyturn::desktop {

namespace {

/// Of two that fit, the first counts.
constexpr std::array serverMessages{
    QT_TRANSLATE_NOOP("ServerWords", "Expected at least %1 characters, not %2."),
    QT_TRANSLATE_NOOP("ServerWords", "The limit is %1 characters; this has %2."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected at least %1 entries, not %2."),
    QT_TRANSLATE_NOOP("ServerWords", "The limit is %1 entries; this has %2."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected at least %1 fields, not %2."),
    QT_TRANSLATE_NOOP("ServerWords", "The limit is %1 fields; this has %2."),
    QT_TRANSLATE_NOOP("ServerWords", "This must not be empty."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected at least %1."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected at most %1."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected more than %1."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected less than %1."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected a multiple of %1."),
    QT_TRANSLATE_NOOP("ServerWords", "A number with bounds is limited to 18 digits and 18 places."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected a date such as 2026-03-31."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected an RFC 3339 timestamp with an offset, such as 2026-03-31T09:30:00Z."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected an e-mail address."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected an absolute URI."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected a UUID."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected text that matches %1"),
    QT_TRANSLATE_NOOP("ServerWords", "Expected a decimal such as \"1480.5\", with a point and no grouping, and at most "
                                     "%1 digits before the point and %2 after it. Nothing is rounded."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected one of %1."),
    QT_TRANSLATE_NOOP("ServerWords", "No value is allowed here."),
    QT_TRANSLATE_NOOP("ServerWords", "The entries must all differ."),
    QT_TRANSLATE_NOOP("ServerWords", "%1 is required."),
    QT_TRANSLATE_NOOP("ServerWords", "This field is unknown. The known ones are: %1."),
    QT_TRANSLATE_NOOP("ServerWords", "This name is not allowed."),
    QT_TRANSLATE_NOOP("ServerWords", "No entry is of the kind that this list must contain."),
    QT_TRANSLATE_NOOP("ServerWords", "This value is of a kind that the schema excludes."),
    QT_TRANSLATE_NOOP("ServerWords", "This fits none of the allowed forms. %1"),
    QT_TRANSLATE_NOOP("ServerWords", "This fits several of the allowed forms, and must fit exactly one."),
    QT_TRANSLATE_NOOP("ServerWords", "The parameters give the %1 %2, but the connector's preview says %3."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected a current ISO 4217 currency code, such as USD."),
    QT_TRANSLATE_NOOP("ServerWords", "It is in %1, which is not this tool's fixed currency."),
    QT_TRANSLATE_NOOP("ServerWords", "The %1 cannot be blank, and the limit is %2 characters."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected a list of one or more records."),
    QT_TRANSLATE_NOOP("ServerWords", "A record's name cannot be blank, and the limit is 512 characters."),
    QT_TRANSLATE_NOOP("ServerWords", "This record is already in the list."),
    QT_TRANSLATE_NOOP("ServerWords", "The total is wrong. %1"),
    QT_TRANSLATE_NOOP("ServerWords", "It is not a number."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected an amount above zero."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected a whole number of the currency's smallest unit, such as cents."),
    QT_TRANSLATE_NOOP("ServerWords", "%1 has %2 decimal places. Nothing is rounded."),
    QT_TRANSLATE_NOOP("ServerWords", "The total is limited to 18 digits."),
    QT_TRANSLATE_NOOP("ServerWords", "This tool is limited to %1 records; this touches %2."),
    QT_TRANSLATE_NOOP("ServerWords", "The dry run failed: %1"),
    QT_TRANSLATE_NOOP("ServerWords", "This fails the check %1."),
    QT_TRANSLATE_NOOP("ServerWords", "Policy refuses this, by its bound %1."),
    QT_TRANSLATE_NOOP("ServerWords", "Policy refuses this tool."),
    QT_TRANSLATE_NOOP("ServerWords", "This is older than the limit of %1. Retrieve it again."),
    QT_TRANSLATE_NOOP("ServerWords", "A request is limited to %1 versions."),
    QT_TRANSLATE_NOOP("ServerWords", "This edit changes nothing."),
    QT_TRANSLATE_NOOP("ServerWords", "Retype the payee, or else the target, or else the tool's name."),
    QT_TRANSLATE_NOOP("ServerWords", "The evidence %1 is too old for an approval. Request more evidence."),
    QT_TRANSLATE_NOOP("ServerWords", "This is over five minutes from the server's time, %1."),
    QT_TRANSLATE_NOOP("ServerWords", "This decision needs a note."),
    QT_TRANSLATE_NOOP("ServerWords", "Name what is wanted, or write a note."),
    QT_TRANSLATE_NOOP("ServerWords", "It is on hold. Release it first."),
    QT_TRANSLATE_NOOP("ServerWords", "You have no approval on this version that you could take back."),
    QT_TRANSLATE_NOOP("ServerWords", "Policy demands a security key for this approval."),
    QT_TRANSLATE_NOOP("ServerWords", "This needs your security key."),
    QT_TRANSLATE_NOOP("ServerWords", "The total is above your approval limit."),
    QT_TRANSLATE_NOOP("ServerWords",
                      "Together with the other requests on its target, the total is above your approval limit."),
    QT_TRANSLATE_NOOP("ServerWords", "Name someone who can give the next approval."),
    QT_TRANSLATE_NOOP("ServerWords", "Name someone who reviews this request."),
    QT_TRANSLATE_NOOP("ServerWords", "It is on hold already."),
    QT_TRANSLATE_NOOP("ServerWords", "It is not on hold."),
    QT_TRANSLATE_NOOP("ServerWords", "A request is limited to %1 comments."),
    QT_TRANSLATE_NOOP("ServerWords", "Say why it is on hold."),
    QT_TRANSLATE_NOOP("ServerWords", "A comment needs text."),
    QT_TRANSLATE_NOOP("ServerWords", "The end must be in the future, and after the start."),
    QT_TRANSLATE_NOOP("ServerWords", "Policy allows a stand-in for at most %1."),
    QT_TRANSLATE_NOOP("ServerWords", "Policy does not let this person stand in for any of your roles."),
    QT_TRANSLATE_NOOP("ServerWords", "A person is limited to %1 delegations. End one first."),
    QT_TRANSLATE_NOOP("ServerWords", "Say why. The administrator who lifts the freeze reads this."),
    QT_TRANSLATE_NOOP("ServerWords", "Another administrator must first confirm your account."),
    QT_TRANSLATE_NOOP("ServerWords", "A name has up to 128 letters from A to Z, digits and the marks . _ @ + -"),
    QT_TRANSLATE_NOOP(
        "ServerWords",
        "A display name has up to %1 characters on one line, with no hidden ones and no mix of alphabets."),
    QT_TRANSLATE_NOOP("ServerWords", "None of your groups or application roles has a role in Keyturn."),
    QT_TRANSLATE_NOOP("ServerWords", "This server has no single sign-on."),
    QT_TRANSLATE_NOOP("ServerWords", "This invitation is used, replaced or older than seven days. Ask for a new one."),
    QT_TRANSLATE_NOOP("ServerWords", "Someone else signed in at the provider."),
    QT_TRANSLATE_NOOP("ServerWords", "This answer of the key was used already, or came too late. Try again."),
    QT_TRANSLATE_NOOP("ServerWords",
                      "The key's counter has gone back, so the key may have been copied. Tell an administrator."),
    QT_TRANSLATE_NOOP("ServerWords", "This is not one of your security keys."),
    QT_TRANSLATE_NOOP("ServerWords", "A person is limited to %1 security keys. Remove one first."),
    QT_TRANSLATE_NOOP("ServerWords", "The key's answer is for another address. Connect to this server as %1."),
    QT_TRANSLATE_NOOP("ServerWords", "A search is limited to %1 filters and %2 characters in them."),
    QT_TRANSLATE_NOOP("ServerWords", "A search is limited to %1 words and %2 characters."),
    QT_TRANSLATE_NOOP("ServerWords", "Expected %1, not %2."),
};

const QRegularExpression placeholder(R"(%(\d))");

} // namespace

QString ServerWords::translated(const QString& message) {
    for (const char* known : serverMessages) {
        QStringList pieces = QString(known).split(placeholder);
        if (!message.startsWith(pieces.first()) || !message.endsWith(pieces.last())) {
            continue;
        }
        std::ranges::transform(pieces, pieces.begin(), qOverload<const QString&>(&QRegularExpression::escape));
        const auto parts = QRegularExpression(QRegularExpression::anchoredPattern(pieces.join("(.+?)"))).match(message);
        if (!parts.hasMatch()) {
            continue;
        }
        // In one pass, since a value may itself hold a placeholder.
        const QString pattern = QCoreApplication::translate("ServerWords", known);
        QString result;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& place : placeholder.globalMatch(pattern)) {
            result += pattern.mid(copied, place.capturedStart() - copied) +
                      translated(parts.captured(place.captured(1).toInt()));
            copied = place.capturedEnd();
        }
        return result + pattern.mid(copied);
    }
    return message;
}

QStringList ServerWords::knownMessages() {
    return {serverMessages.begin(), serverMessages.end()};
}

} // namespace keyturn::desktop
