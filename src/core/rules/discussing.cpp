#include "core/rules/discussing.h"

#include "core/base/limits.h"
#include "core/rules/access.h"
#include "core/rules/authority.h"
#include "core/rules/delegating.h"
#include "core/rules/steps.h"
#include "core/text/masking.h"

#include <QRegularExpression>

namespace keyturn {

namespace {

constexpr qsizetype mostComments = 200;

bool reviews(const QString& name, const Request& request, const RuleContext& context) {
    const auto account = context.facts.account(name);
    return account && account->isActive(context.now) && isReviewerOf(*account, request.status);
}

/// Says who can be given a request.
class Assignability {
public:
    Assignability(const Request& request, const RuleContext& context)
        : m_request(request), m_context(context),
          m_tool(context.policies.governingOrRefusing(request.binding().schemaRef, request.binding().schemaSha256)) {
        if (isUndecided(request.state())) {
            m_authority.emplace(request, *m_tool, context);
        }
    }
    Q_DISABLE_COPY_MOVE(Assignability)

    bool admits(const QString& name) const {
        if (!reviews(name, m_request, m_context)) {
            return false;
        }
        if (!m_authority) {
            return true;
        }
        const auto signer = m_authority->approver(name);
        return signer && !m_authority->isNeededLater(*signer);
    }

private:
    const Request& m_request;
    const RuleContext& m_context;
    std::shared_ptr<const Tool> m_tool;
    std::optional<Authority> m_authority;
};

/// The length of the name, if the text has it at this place as a whole.
qsizetype lengthAt(const QString& text, qsizetype start, const QString& name) {
    static const QRegularExpression moreOfName(R"(\A[.@+-]*\w)", QRegularExpression::UseUnicodePropertiesOption);
    const bool isThere = !name.isEmpty() && QStringView(text).mid(start).startsWith(name, Qt::CaseInsensitive);
    return isThere && !moreOfName.match(text.mid(start + name.size())).hasMatch() ? name.size() : 0;
}

/// Whoever asked this person last, and has had no answer.
std::optional<QString> askerOf(const QString& name, const Discussion& discussion) {
    for (auto comment = discussion.comments.rbegin();
         discussion.unreadBy.contains(name) && comment != discussion.comments.rend(); ++comment) {
        if (comment->mentions.contains(name)) {
            return comment->isReply ? std::nullopt : std::optional(comment->author);
        }
    }
    return std::nullopt;
}

Refusal assign(Transition& transition, Comment& comment) {
    if (!isUndecided(transition.state()) &&
        !isOneOf(transition.state(), State::Unknown, State::Failed, State::Expired)) {
        return transition.wrongState("assigned");
    }
    if (comment.subject) {
        const QList<Account> people = transition.context.facts.people();
        const auto person =
            std::ranges::find_if(people, [&](const Account& one) { return one.isCalled(comment.subject.value()); });
        if (person == people.end() || !Assignability(transition.request, transition.context).admits(person->name)) {
            return invalid({{"/to", isUndecided(transition.state()) ? "Name someone who can give the next approval."
                                                                    : "Name someone who reviews this request."}});
        }
        comment.subject = person->name;
    }
    comment.kind = comment.subject ? CommentKind::Assigned : CommentKind::Unassigned;
    transition.discussion().assignee = comment.subject;
    return std::nullopt;
}

Refusal changeHold(Transition& transition, bool holds) {
    if (!isUnstarted(transition.state())) {
        return transition.wrongState(holds ? "put on hold" : "released");
    }
    if (transition.request.isOnHold() == holds) {
        return Problem{Code::WrongState, holds ? "It is on hold already." : "It is not on hold."};
    }
    transition.discussion().isOnHold = holds;
    if (transition.state() == State::Approved) {
        transition.status().cause = holds ? std::optional(Cause::OnHold) : std::nullopt;
        transition.planFirstAttempt();
    }
    return std::nullopt;
}

} // namespace

QStringList mentionsIn(const QString& text, const QList<Account>& people) {
    static const QRegularExpression sign(R"((?<![\w@])[@\x{ff20}])", QRegularExpression::UseUnicodePropertiesOption);
    QStringList names;
    for (const auto& match : sign.globalMatch(text)) {
        const auto lengthOf = [&](const Account& person) {
            return std::max(lengthAt(text, match.capturedEnd(), person.name),
                            lengthAt(text, match.capturedEnd(), person.displayName.value_or(QString())));
        };
        if (const auto best = std::ranges::max_element(people, {}, lengthOf);
            best != people.end() && lengthOf(*best) > 0) {
            names << best->name;
        }
    }
    names.removeDuplicates();
    return names;
}

QList<Coworker> coworkersOn(const Request& request, const RuleContext& context) {
    const Assignability assignability(request, context);
    QList<Coworker> coworkers;
    for (const Account& person : context.facts.people()) {
        if (reviews(person.name, request, context)) {
            coworkers.push_back({person.name, person.displayName, assignability.admits(person.name)});
        }
    }
    return coworkers;
}

std::optional<QString> assigneeOf(const Request& request, const RuleContext& context) {
    const auto& assignee = request.discussion().assignee;
    return assignee && Assignability(request, context).admits(*assignee) ? assignee : std::nullopt;
}

QStringList peopleIn(const Request& request) {
    QStringList names{request.discussion().assignee.value_or(QString())};
    for (const Event& event : request.status.timeline) {
        names << event.actor << event.standsInFor.value_or(QString());
    }
    for (const Comment& comment : request.discussion().comments) {
        names << comment.mentions << comment.notTold << comment.subject.value_or(QString());
    }
    return names;
}

Refusal commentRefusal(const Transition& transition) {
    if (transition.request.isErased()) {
        return Problem{Code::WrongState, "Retention has erased this request's text, so nothing can be added."};
    }
    if (transition.request.discussion().comments.size() >= mostComments) {
        return invalid({{"/text", QString("A request is limited to %1 comments.").arg(mostComments)}});
    }
    return std::nullopt;
}

void addComment(Transition& transition, Comment comment) {
    const RuleContext& context = transition.context;
    Discussion& discussion = transition.discussion();
    QStringList named = mentionsIn(comment.text, context.facts.people());
    if (comment.kind == CommentKind::Assigned) {
        named << comment.subject.value();
    }
    if (const auto asker = askerOf(comment.author, discussion)) {
        comment.isReply = named.isEmpty();
        named << *asker;
    }
    const QStringList asked = named;
    for (const Delegation& delegation : context.facts.delegations()) {
        if (delegation.isActive(context.now) && asked.contains(delegation.from) && delegation.from != comment.author &&
            reviews(delegation.to, transition.request, context)) {
            named << delegation.to;
        }
    }
    named.removeDuplicates();
    named.removeAll(comment.author);
    for (const QString& name : std::as_const(named)) {
        (reviews(name, transition.request, context) ? comment.mentions : comment.notTold) << name;
    }
    comment.at = context.now;
    comment.text = masked(comment.text.trimmed(), context.policy().maskPatterns);
    comment.salt = context.facts.freshHex(16);
    discussion.comments << comment;
    discussion.unreadBy += comment.mentions;
    discussion.unreadBy.removeAll(comment.author);
    discussion.unreadBy.removeDuplicates();
    transition.record(
        {.kind = EventKind::Commented, .actor = comment.author, .subject = comment.digest(), .comment = comment.kind});
}

Refusal perform(Transition& transition, const command::Discuss& command) {
    if (!reviews(command.reviewer, transition.request, transition.context)) {
        return notAReviewer();
    }
    if (command.text.trimmed().isEmpty() && isOneOf(command.kind, CommentKind::Comment, CommentKind::Held)) {
        return invalid(
            {{"/text", command.kind == CommentKind::Held ? "Say why it is on hold." : "A comment needs text."}});
    }
    // A release must stay possible when the list is full, and each one takes a hold before it.
    const bool isBareRelease = command.kind == CommentKind::Released && command.text.trimmed().isEmpty();
    // A hold stops money, so talk must not use up its room.
    const bool isHoldWithRoom =
        command.kind == CommentKind::Held && transition.request.discussion().comments.size() < 2 * mostComments;
    Refusal refusal = isBareRelease || isHoldWithRoom ? std::nullopt : commentRefusal(transition);
    Comment comment{.author = command.reviewer, .text = command.text, .kind = command.kind, .subject = command.subject};
    if (!refusal && command.kind == CommentKind::Assigned) {
        refusal = assign(transition, comment);
    } else if (!refusal && isOneOf(command.kind, CommentKind::Held, CommentKind::Released)) {
        refusal = changeHold(transition, command.kind == CommentKind::Held);
    }
    if (!refusal) {
        addComment(transition, comment);
    }
    return refusal;
}

Refusal perform(Transition& transition, const command::MarkAsRead& command) {
    if (!reviews(command.reviewer, transition.request, transition.context)) {
        return notAReviewer();
    }
    if (transition.request.discussion().unreadBy.contains(command.reviewer)) {
        transition.discussion().unreadBy.removeAll(command.reviewer);
        transition.record({.kind = EventKind::MentionRead, .actor = command.reviewer});
    }
    return std::nullopt;
}

Refusal perform(Transition& transition, const command::Acknowledge& command) {
    if (!reviews(command.reviewer, transition.request, transition.context)) {
        return notAReviewer();
    }
    if (!transition.request.needsAttention()) {
        return std::nullopt;
    }
    if (!command.note.trimmed().isEmpty()) {
        if (auto refusal = commentRefusal(transition)) {
            return refusal;
        }
        addComment(transition, {.author = command.reviewer, .text = command.note, .kind = CommentKind::Acknowledged});
    }
    transition.discussion().assignee = transition.discussion().assignee.value_or(command.reviewer);
    transition.status().acknowledgedBy = command.reviewer;
    transition.record({.kind = EventKind::Acknowledged, .actor = command.reviewer});
    return std::nullopt;
}

} // namespace keyturn
