#include "server/webhooks/mail.h"

#include "server/base/addresses.h"
#include "server/http/outgoing.h"

#include <QDateTime>
#include <QRegularExpression>
#include <curl/curl.h>
#include <memory>

namespace keyturn::server {

namespace {

using CurlList = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

CurlList curlListOf(const QStringList& lines) {
    CurlList list(nullptr, curl_slist_free_all);
    for (const QString& line : lines) {
        list.reset(curl_slist_append(list.release(), line.toUtf8().constData()));
    }
    return list;
}

/// As encoded words of RFC 2047, so that no text can end the header.
QString encodedSubject(const QString& subject) {
    // At most 36 bytes a word, which keeps each line within 76 characters.
    constexpr qsizetype charactersInAWord = 9;
    const QList<uint> characters = subject.toUcs4();
    const std::u32string text(characters.begin(), characters.end());
    QStringList words;
    for (std::size_t start = 0; start < text.size(); start += charactersInAWord) {
        words << "=?UTF-8?B?" + QString::fromStdU32String(text.substr(start, charactersInAWord)).toUtf8().toBase64() +
                     "?=";
    }
    return words.join("\r\n ");
}

} // namespace

bool isMailAddress(const QString& text) {
    static const QRegularExpression shape(R"(\A[\w.!#$%&'*+/=?^`{|}~-]+@[\w.-]+\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return shape.match(text).hasMatch();
}

std::optional<MailFailure> sendMail(const MailServer& server, const Mail& mail, const QString& id) {
    http::startCurl();
    const CurlList recipients = curlListOf({'<' + mail.to + '>'});
    const CurlList headers = curlListOf(
        {"From: Keyturn <" + server.from + '>', "To: <" + mail.to + '>', "Subject: " + encodedSubject(mail.subject),
         "Date: " + QDateTime::currentDateTimeUtc().toString(Qt::RFC2822Date),
         "Message-ID: <" + id + '@' + server.from.section('@', -1) + '>', "Auto-Submitted: auto-generated"});
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle(curl_easy_init(), curl_easy_cleanup);
    const auto set = [&handle](CURLoption option, auto value) { curl_easy_setopt(handle.get(), option, value); };

    const std::unique_ptr<curl_mime, decltype(&curl_mime_free)> body(curl_mime_init(handle.get()), curl_mime_free);
    const QByteArray text = mail.text.toUtf8().replace("\n", "\r\n");
    curl_mimepart* part = curl_mime_addpart(body.get());
    curl_mime_data(part, text.constData(), static_cast<std::size_t>(text.size()));
    curl_mime_type(part, "text/plain; charset=utf-8");
    curl_mime_encoder(part, "quoted-printable");

    const bool isLocal = isLoopback(server.url.host());
    set(CURLOPT_URL, server.url.toEncoded().constData());
    set(CURLOPT_PROTOCOLS_STR, "smtp,smtps");
    set(CURLOPT_PROXY, "");
    set(CURLOPT_USE_SSL, long{isLocal && server.authorities.isEmpty() ? CURLUSESSL_NONE : CURLUSESSL_ALL});
    http::trustAuthorities(handle.get(), server.authorities);
    if (!server.user.isEmpty()) {
        set(CURLOPT_USERNAME, server.user.toUtf8().constData());
        set(CURLOPT_PASSWORD, server.password.toUtf8().constData());
    }
    set(CURLOPT_MAIL_FROM, ('<' + server.from + '>').toUtf8().constData());
    set(CURLOPT_MAIL_RCPT, recipients.get());
    set(CURLOPT_HTTPHEADER, headers.get());
    set(CURLOPT_MIMEPOST, body.get());
    set(CURLOPT_TIMEOUT, 20L);
    set(CURLOPT_NOSIGNAL, 1L);

    const CURLcode code = curl_easy_perform(handle.get());
    if (code == CURLE_OK) {
        return std::nullopt;
    }
    long reply = 0;
    curl_easy_getinfo(handle.get(), CURLINFO_RESPONSE_CODE, &reply);
    constexpr long noSuchMailbox = 550;
    constexpr long firstRefusal = 400;
    return MailFailure{QString::fromUtf8(curl_easy_strerror(code)) +
                           (reply >= firstRefusal ? QString(", SMTP reply %1").arg(reply) : QString()),
                       reply == noSuchMailbox};
}

} // namespace keyturn::server
