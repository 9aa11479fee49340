#pragma once

#include "core/base/time.h"

#include <QUrl>
#include <optional>

namespace keyturn::server {

struct Mail {
    /// The account that it is for.
    QString person;
    QString to;
    QString subject;
    QString text;

    static void fields(auto& self, auto&& field) {
        field("person", self.person);
        field("to", self.to);
        field("subject", self.subject);
        field("text", self.text);
    }
};

struct MailServer {
    QUrl url;
    QString from;
    QString user;
    QString password;
    /// In PEM form. With none, the system's are trusted.
    QByteArray authorities;
};

struct MailFailure {
    QString cause;
    /// The server has refused this recipient for good.
    bool isFinal = false;
};

/// One that can stand in a header and in an SMTP command as it is.
bool isMailAddress(const QString& text);

/// Blocks. Anywhere but on loopback, nothing is sent without TLS. `id` stays the same when a mail is sent again.
std::optional<MailFailure> sendMail(const MailServer& server, const Mail& mail, const QString& id);

} // namespace keyturn::server
