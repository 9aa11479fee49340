#include "server/webhooks/messages.h"

#include "core/request/link.h"
#include "core/request/outcome.h"
#include "core/text/visible.h"

#include <QRegularExpression>

namespace keyturn::server {

namespace {

/// A message before it gets the form of one service.
struct Wording {
    struct Item {
        /// Keyturn's own words.
        QString label;
        /// It has an agent's words in it.
        QString text;
        RequestLink link;
    };

    QString heading;
    QList<Item> items;
    QString footer = {};
};

QString actionOf(const Request& request) {
    return visible(describeAction(request.current.content())).left(500);
}

Wording wordingOf(const Alert& alert, const Request& request, const QUrl& server) {
    // In the order of AlertKind.
    const std::array headings{QString("Needs a decision"),  QString("Needs a second approver"),
                              QString("Close to expiry"),   "Outcome: " + nameOf(request.state()),
                              QString("A step is overdue"), QString("A colleague asks for you")};
    const QString& heading = headings.at(static_cast<std::size_t>(alert.kind));
    const QStringList& audience = alert.kind == AlertKind::Mention ? alert.people : alert.roles;
    return {heading,
            {{heading,
              actionOf(request) + (alert.kind == AlertKind::Outcome ? QString() : "\nFor: " + audience.join(", ")),
              {server, request.id}}},
            standsForItsTask(alert.kind, request) ? "More payments of this task may wait in the desktop." : QString()};
}

Wording wordingOf(const Digest& digest, const QUrl& server) {
    // Slack takes 50 blocks, and Teams 28 KB.
    constexpr qsizetype mostOfAKind = 7;
    Wording wording;
    QStringList counts;
    qsizetype leftOut = 0;
    for (const auto& [label, words, requests] :
         {std::tuple{"Needs a decision", "to decide", &digest.toDecide},
          {"Needs attention", "to look into", &digest.toLookInto},
          {"A colleague asks for you", "with a question for you", &digest.mentions}}) {
        if (!requests->isEmpty()) {
            counts << QString("%1 %2").arg(requests->size()).arg(words);
        }
        for (const WaitingRequest& request : requests->mid(0, mostOfAKind)) {
            wording.items.push_back({label, request.action.left(200), {server, request.id}});
        }
        leftOut += std::max<qsizetype>(0, requests->size() - mostOfAKind);
    }
    wording.heading = "Waiting today: " + counts.join(", ");
    wording.footer = leftOut > 0 ? QString("%1 more are in the desktop.").arg(leftOut) : QString();
    return wording;
}

QJsonObject slackMessage(const Wording& wording, bool isDigest) {
    const auto escaped = [](QString text) {
        return text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    };
    const auto section = [](const QJsonObject& text) { return QJsonObject{{"type", "section"}, {"text", text}}; };
    // Only plain_text holds what an agent wrote, so that it can neither mention anyone nor pose as a link.
    const auto plain = [&](const QString& text) {
        return section({{"type", "plain_text"}, {"emoji", false}, {"text", escaped(text)}});
    };
    QJsonArray blocks;
    if (isDigest) {
        blocks << plain((wording.heading + ". " + wording.footer).trimmed());
    }
    for (const Wording::Item& item : wording.items) {
        blocks << section({{"type", "mrkdwn"},
                           {"text", '*' + item.label + "*  <" + escaped(item.link.toString()) + "|Open the card>"}})
               << plain(item.text);
    }
    if (!isDigest && !wording.footer.isEmpty()) {
        blocks << plain(wording.footer);
    }
    return {{"text", "Keyturn: " + wording.heading}, {"unfurl_links", false}, {"blocks", blocks}};
}

/// Mail programs and Teams turn whatever looks like an address into a link.
QString withoutLinks(QString text) {
    static const QRegularExpression dotInHost(R"((?<=\w)\.(?=\p{L}{2}))",
                                              QRegularExpression::UseUnicodePropertiesOption);
    return text.replace("://", "[:]//").replace(dotInHost, "[.]");
}

/// An Adaptive Card, as a Workflows webhook takes it. A TextBlock reads Markdown, and a TextRun does not.
QJsonObject teamsMessage(const Wording& wording, bool isDigest) {
    const auto line = [](const QString& text, const QString& weight) {
        return QJsonObject{
            {"type", "RichTextBlock"},
            {"inlines", QJsonArray{QJsonObject{{"type", "TextRun"}, {"text", text}, {"weight", weight}}}}};
    };
    QJsonArray body{line("Keyturn: " + wording.heading, "Bolder")};
    for (const Wording::Item& item : wording.items) {
        const QJsonObject open{{"type", "Action.OpenUrl"}, {"title", "Open the card"}, {"url", item.link.webAddress()}};
        for (const QString& text : ((isDigest ? item.label + ": " : QString()) + withoutLinks(item.text)).split('\n')) {
            body << line(text, "Default");
        }
        body << QJsonObject{{"type", "ActionSet"}, {"actions", QJsonArray{open}}};
    }
    if (!wording.footer.isEmpty()) {
        body << line(wording.footer, "Default");
    }
    const QJsonObject card{{"$schema", "http://adaptivecards.io/schemas/adaptive-card.json"},
                           {"type", "AdaptiveCard"},
                           {"version", "1.2"},
                           {"body", body}};
    const QJsonObject attachment{
        {"contentType", "application/vnd.microsoft.card.adaptive"}, {"contentUrl", QJsonValue()}, {"content", card}};
    return {{"type", "message"}, {"attachments", QJsonArray{attachment}}};
}

std::optional<Mail> mailOf(const Account& person, const QString& subject, const Wording& wording) {
    if (!person.email || !isMailAddress(*person.email)) {
        return std::nullopt;
    }
    QStringList paragraphs;
    for (const Wording::Item& item : wording.items) {
        paragraphs << item.label + ": " + withoutLinks(item.text) + '\n' + item.link.webAddress();
    }
    paragraphs << wording.footer << "You decide in the Keyturn desktop. A reply to this message decides nothing.\n";
    paragraphs.removeAll(QString());
    return Mail{person.name, *person.email, "Keyturn: " + subject, paragraphs.join("\n\n")};
}

} // namespace

QJsonObject messageFor(const Webhook& webhook, const Alert& alert, const Request& request) {
    if (webhook.format != WebhookFormat::Standard) {
        return (webhook.format == WebhookFormat::Slack ? slackMessage : teamsMessage)(
            wordingOf(alert, request, webhook.server), false);
    }
    const Binding& binding = request.binding();
    QJsonObject data{{"request_id", request.id},
                     {"link", RequestLink{webhook.server, request.id}.toString()},
                     {"state", nameOf(request.state())},
                     {"cause", wire::encode(request.status.cause)},
                     {"version", binding.version},
                     {"tool", request.status.tool},
                     {"title", request.card().title},
                     {"tier", nameOf(binding.tier)},
                     {"impact", wire::encode(binding.impact)},
                     {"expires_at", formatInstant(binding.expiresAt)},
                     {"roles", wire::encode(alert.roles)}};
    if (alert.kind == AlertKind::Mention) {
        data["people"] = wire::encode(alert.people);
    }
    return {{"type", nameOf(alert.kind)}, {"timestamp", formatInstant(alert.dueAt)}, {"data", data}};
}

QJsonObject messageFor(const Webhook& webhook, const Digest& digest, Instant now) {
    if (webhook.format != WebhookFormat::Standard) {
        return (webhook.format == WebhookFormat::Slack ? slackMessage : teamsMessage)(wordingOf(digest, webhook.server),
                                                                                      true);
    }
    return {
        {"type", nameOf(AlertKind::Digest)},
        {"timestamp", formatInstant(now)},
        {"data", QJsonObject{{"to_decide", digest.toDecide.size()}, {"needs_attention", digest.toLookInto.size()}}}};
}

std::optional<Mail> mailFor(const Account& person, const Webhook& webhook, const Alert& alert, const Request& request) {
    const Wording wording = wordingOf(alert, request, webhook.server);
    return mailOf(person, wording.heading + ": " + withoutLinks(actionOf(request)).left(120), wording);
}

std::optional<Mail> mailFor(const Account& person, const Webhook& webhook, const Digest& digest) {
    const Wording wording = wordingOf(digest, webhook.server);
    return mailOf(person, wording.heading, wording);
}

std::optional<Mail> mailAboutAccount(const Event& event, const Facts& facts, const Webhook& webhook) {
    const QMap<EventKind, QString> news{
        {EventKind::DeviceAdded, "A new device has signed in to your account"},
        {EventKind::CredentialsReset, "Your credentials were reset"},
        {EventKind::Enrolled, "Your invitation was accepted"},
        {EventKind::SecurityKeyAdded, "A security key was added to your account"},
        {EventKind::SecurityKeyRemoved, "A security key was removed from your account"},
        {EventKind::AuthenticatorAdded, "An authenticator app was added to your account"}};
    const auto person =
        news.contains(event.kind) ? facts.account(event.subject.value_or(QString()).section(' ', 0, 0)) : std::nullopt;
    if (!person || !person->email || !isMailAddress(*person->email)) {
        return std::nullopt;
    }
    return Mail{person->name, *person->email, "Keyturn: " + news[event.kind],
                news[event.kind] + ".\nAccount: " + person->name + " at " + webhook.server.host() +
                    "\nTime: " + formatInstant(event.at) +
                    "\n\nIf you did not do this or ask for it, tell two of your administrators at once.\n"};
}

WaitingRequest waitingRequestOf(const Request& request) {
    return {request.id, actionOf(request), request.binding().expiresAt};
}

} // namespace keyturn::server
