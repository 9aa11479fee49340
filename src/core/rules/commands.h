#pragma once

#include "core/proposal/preview.h"
#include "core/proposal/proposal.h"
#include "core/request/bodies.h"
#include "core/request/request.h"

/// Everything that can be asked of a request. Whatever had to be fetched from outside comes along in the command.
namespace keyturn::command {

// From an agent.

struct File {
    QString agent;
    Proposal proposal;
    std::optional<QString> idempotencyKey;
    Preview preview;
    /// Today's schema turns the parameters down. The filing can then only repeat one that an earlier schema took.
    std::optional<Problem> fault = std::nullopt;
};

struct Revise {
    QString agent;
    qint64 baseVersion = 0;
    Proposal proposal;
    Preview preview;
};

struct Withdraw {
    QString agent;
};

// From a reviewer.

struct Edit {
    QString reviewer;
    EditBody body;
    Preview preview;
};

/// What was found in a statement whose signature holds.
struct SignedStatement {
    QString keyId;
    Result<Statement> content;
    QString payloadSha256;
};

struct Decide {
    QString reviewer;
    QString statement;
    /// None unless a device key was found to have signed it, before the lock was taken.
    std::optional<SignedStatement> verified;
    /// A note on an approval, for colleagues.
    QString comment = {};
};

/// The connector was asked for a preview again: a card was opened, or it has none yet.
struct Recheck {
    int version = 0;
    Preview preview;
};

struct Acknowledge {
    QString reviewer;
    QString note = {};
};

/// `kind` is `Comment`, `Held`, `Released`, `Assigned` or `Froze`.
struct Discuss {
    QString reviewer;
    CommentKind kind = CommentKind::Comment;
    QString text;
    /// The assignee, or what was frozen.
    std::optional<QString> subject = std::nullopt;
};

struct MarkAsRead {
    QString reviewer;
};

struct Undo {
    QString reviewer;
    Request original;
    Preview preview;
};

// From an administrator.

struct Propose {
    QString administrator;
    ToolCall call;
    QString reason;
    Preview preview;
};

/// The request comes from a backup, after which it may have been approved and run.
struct Restore {};

// From an executor, outside or Keyturn's own.

/// A preview for starting, with how things stood when it was asked for.
struct FreshPreview {
    static FreshPreview of(const Request& request, qint64 afterEntry, Preview preview) {
        return {request.current.number(), request.decisions.size(), afterEntry, std::move(preview)};
    }

    /// An approval may have been taken back and given again since.
    bool isFor(const Request& request) const {
        return version == request.current.number() && decisionCount == request.decisions.size();
    }

    int version = 0;
    qsizetype decisionCount = 0;
    qint64 afterEntry = 0;
    Preview preview;
};

struct Claim {
    QString executor;
    ToolCall call;
    std::optional<QString> idempotencyKey;
    FreshPreview fresh;
    /// Signed before the lock was taken. It is used only if it is exactly the grant that the claim earns.
    std::optional<SignedGrant> prepared = std::nullopt;
};

struct Report {
    QString executor;
    ReportBody body;
};

/// Applies what the time, the policy and people's authority have come to. Every other command does this first.
struct Revalidate {};

/// Finds out whether anything holds the request, before a connector is troubled for a preview.
struct Prepare {};

struct Start {
    FreshPreview fresh;
};

struct Sent {
    enum class Status {
        Accepted,
        /// The tool will act later, or never. Until then a read finds nothing.
        Deferred,
        /// Nothing happened, and nothing will.
        Declined,
        /// Nothing happened, and the same call may succeed later.
        NotSent,
        /// Nothing happened, because the records are not those of the approved dry run.
        RecordsDiffer,
        /// It may have happened.
        None,
    };

    Status answer = Status::None;
    std::optional<QString> reference;
    std::optional<QString> detail;
    /// False where the tool says that sending it again would not help.
    bool mayRetry = true;
    /// How long the tool asked to be left alone.
    Duration retryAfter{};
    /// `Run::grant` of this send. Each send has its own.
    QString grant;
    /// After `RecordsDiffer`: the records as they are now.
    Preview preview;
};

struct Read {
    enum class Finding { Applied, Pending, Failed, Absent, NoAnswer };

    Finding finding = Finding::NoAnswer;
    QJsonObject impact;
    std::optional<QString> reference;
    /// The length of the request's timeline when the read began. A read that something overtook says nothing.
    qsizetype timelineLength = 0;
    /// After a restore: the finding is of another version than the present one.
    bool isOfAnotherVersion = false;
    /// Why there is no answer, for the server's log.
    QString failure;
    /// Taken where the request might be sent again.
    Preview preview;
    /// Beside the impact: what the connector itself has found to differ from the run.
    QStringList differing = {};
};
constexpr auto namesOf(Read::Finding) {
    return std::array{"applied", "pending", "failed", "absent", "no_answer"};
}

} // namespace keyturn::command

namespace keyturn {

using Command = std::variant<command::File, command::Revise, command::Withdraw, command::Edit, command::Decide,
                             command::Recheck, command::Acknowledge, command::Discuss, command::MarkAsRead,
                             command::Undo, command::Propose, command::Restore, command::Claim, command::Report,
                             command::Revalidate, command::Prepare, command::Start, command::Sent, command::Read>;

} // namespace keyturn
