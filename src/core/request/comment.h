#pragma once

#include "core/base/names.h"
#include "core/base/time.h"
#include "core/crypto/digest.h"

#include <QMap>
#include <QStringList>
#include <optional>

namespace keyturn {

/// What a person did along with their words.
enum class CommentKind { Comment, ApprovalNote, Assigned, Unassigned, Held, Released, Acknowledged, Froze, Other };
constexpr auto namesOf(CommentKind) {
    return std::array{"comment", "approval_note", "assigned",     "unassigned",
                      "held",    "released",      "acknowledged", "froze"};
}

/// What people tell each other about a request. No program ever gets it.
struct Comment {
    QString author;
    Instant at;
    /// Masked. It is empty once retention has erased it, and may be for a kind other than `Comment`.
    QString text;
    CommentKind kind = CommentKind::Comment;
    /// The assignee, or what was frozen.
    std::optional<QString> subject = std::nullopt;
    /// The people whom it has told.
    QStringList mentions = {};
    /// Those whom it names, and who may not see the request.
    QStringList notTold = {};
    /// Keeps the digest in the audit log from confirming a guess at erased text.
    QString salt = {};
    /// It names no one, and tells only the person who had asked its author. An answer to it tells no one.
    bool isReply = false;

    QString digest() const { return sha256Hex((salt + text).toUtf8()); }

    static void fields(auto& self, auto&& field) {
        field("author", self.author);
        field("at", self.at);
        field("text", self.text);
        field("kind", self.kind);
        field("subject", self.subject);
        field("mentions", self.mentions);
        field("not_told", self.notTold);
        field("salt", self.salt);
        field("reply", self.isReply);
    }
};

/// People's work on a request, beside their decisions.
struct Discussion {
    QList<Comment> comments;
    /// Those who were mentioned, and have neither answered nor marked it as read.
    QStringList unreadBy;
    /// Who is to decide it next or, once it has failed or expired, who follows it up.
    std::optional<QString> assignee;
    bool isOnHold = false;

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("comments", self.comments);
        field("unread_by", self.unreadBy);
        field("assignee", self.assignee);
        field("on_hold", self.isOnHold);
    }
};

struct CommentList {
    QList<Comment> items;
    static void fields(auto& self, auto&& field) { field("items", self.items); }
};

struct CommentBody {
    QString text;
    static void fields(auto& self, auto&& field) { field("text", self.text); }
};

struct AssignmentBody {
    /// With none, no one has it any more.
    std::optional<QString> to;
    QString text;
    static void fields(auto& self, auto&& field) {
        field("to", self.to);
        field("text", self.text);
    }
};

/// Someone who can be mentioned, be given a request, or stand in.
struct Coworker {
    QString name;
    std::optional<QString> displayName;
    /// Whether the request in question can be assigned to them.
    bool isAssignable = false;
    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("display_name", self.displayName);
        field("assignable", self.isAssignable);
    }
};

struct CoworkerList {
    QList<Coworker> items;
    static void fields(auto& self, auto&& field) { field("items", self.items); }
};

/// Display names by account. An account with none is left out.
using DisplayNames = QMap<QString, QString>;

} // namespace keyturn
