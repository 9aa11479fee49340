#include "core/rules/presenting.h"

#include "core/rules/access.h"
#include "core/rules/authority.h"
#include "core/rules/delegating.h"
#include "core/rules/discussing.h"
#include "core/rules/payees.h"
#include "core/rules/related.h"
#include "core/rules/undo.h"

namespace keyturn {
namespace {

TeamView teamViewOf(const Request& request, const Account& viewer, const RuleContext& context) {
    const Discussion& discussion = request.discussion();
    TeamView team{.comments = discussion.comments,
                  .assignee = assigneeOf(request, context),
                  .mentionsViewer = discussion.unreadBy.contains(viewer.name)};
    team.isAssignedToViewer = team.assignee == viewer.name;
    for (const Comment& comment : request.isOnHold() ? discussion.comments : QList<Comment>()) {
        if (comment.kind == CommentKind::Held) {
            team.hold = comment;
        }
    }
    return team;
}

void addWhoMayApprove(RequestView& view, const Request& request, const Authority& authority, const Account& viewer) {
    view.quorumPossible = authority.isQuorumPossible();
    if (!view.teamView) {
        return;
    }
    view.requesterUnknown = authority.isRequesterUnknown();
    if (const auto signer = authority.approver(viewer.name); !signer) {
        view.obstacle = signer.error();
    } else if (authority.isNeededLater(*signer)) {
        view.obstacle = Obstacle::NeededLater;
    } else {
        view.teamView->delegation = signer->delegation;
    }
    if (request.binding().steps) {
        constexpr qsizetype mostNamed = 4;
        view.teamView->nextSigners = authority.nextSigners(mostNamed);
    }
}

void addViewerOptions(RequestView& view, const Request& request, const Account& viewer, const RuleContext& context) {
    const Binding& binding = request.binding();
    if (viewer.kind == AccountKind::Person) {
        view.teamView = teamViewOf(request, viewer, context);
        view.obstacle = isReviewerOf(viewer, request.status) ? std::nullopt : std::optional(Obstacle::NotReviewer);
    }
    if (const auto tool = isUndecided(request.state())
                              ? context.policies.governing(binding.schemaRef, binding.schemaSha256)
                              : nullptr) {
        addWhoMayApprove(view, request, Authority(request, *tool, context), viewer);
        if (view.teamView) {
            view.teamView->needsSecurityKey = tool->needsSecurityKey && view.highImpact;
        }
    }
    if (auto& team = view.teamView) {
        team->names = displayNamesOf(peopleIn(request) << team->nextSigners
                                                       << (team->delegation ? team->delegation->from : QString()),
                                     context.facts);
    }
    if (hasRun(request.state()) && request.card().undo) {
        view.undoneBy = context.facts.undoOf(request.id);
        view.canUndo =
            !view.undoneBy && isReviewerOf(viewer, request.status) && undoPlan(request.current, context.policy());
    }
}

/// A request that the viewer may not see still warns, without its details.
void hideRelated(QList<Related>& related, const QString& tool, const Account& viewer) {
    const auto isHidden = [&](const Related& other) { return !maySee(viewer, other, tool); };
    const bool sumWouldTell = std::ranges::any_of(related, [&](const Related& other) {
        return isHidden(other) && isOneOf(other.relation, Relation::Split, Relation::Edited);
    });
    related.removeIf([&](const Related& other) {
        const bool warns = isWarning(other.relation) || (other.relation == Relation::SameTarget && isOpen(other.state));
        return isHidden(other) && (viewer.kind == AccountKind::Agent || !warns);
    });
    for (Related& other : related) {
        if (isHidden(other)) {
            other = {.id = other.id,
                     .relation = other.relation,
                     .state = other.state,
                     .filedAt = other.filedAt,
                     .tool = other.tool,
                     .isHidden = true};
        } else if (sumWouldTell && viewer.kind == AccountKind::Person) {
            other.sum.reset();
        }
    }
}

QList<Decision> decisionsFor(const Account& viewer, QList<Decision> decisions) {
    // Most need no change, and are then not copied.
    for (qsizetype index = 0; index < decisions.size(); ++index) {
        if (decisions.at(index).securityKey) {
            decisions[index].securityKey.reset();
        }
        if (viewer.kind == AccountKind::Agent && decisions.at(index).isOverride() && decisions.at(index).note) {
            decisions[index].note.reset();
            decisions[index].statement.clear();
        }
    }
    return decisions;
}

/// What people say to each other stays among them.
void hideDiscussion(RequestView& view) {
    view.timeline.removeIf(
        [](const Event& event) { return isOneOf(event.kind, EventKind::Commented, EventKind::MentionRead); });
}

} // namespace

CanonicalVersion canonicalFor(const Account& viewer, CanonicalVersion canonical) {
    if (viewer.kind != AccountKind::Person) {
        canonical.lookups.reset();
    }
    return canonical;
}

RequestView present(const Request& request, const Account& viewer, const RuleContext& context) {
    const Status& status = request.status;
    const Binding& binding = request.binding();
    RequestView view{.id = request.id,
                     .state = status.state,
                     .version = request.current.number(),
                     .tier = binding.tier,
                     .highImpact = request.card().highImpact,
                     .approvalsNeeded = binding.approvalsNeeded(),
                     .canonical = request.current.canonical(),
                     .approvals = decisionsFor(viewer, request.approvals()),
                     .decisions = decisionsFor(viewer, request.decisions),
                     .filedAt = status.filedAt,
                     .notBefore = status.notBefore,
                     .executeBy = status.executeBy,
                     .related = relatedRequests(request, context),
                     // A payee that the connector looked up, such as the customer of a charge, is no one's choice.
                     .newPayee = request.card().impactParams.payee && binding.impact.payee &&
                                 isUnstarted(status.state) && !hasPaid(request.current.content(), context),
                     .awaitsPreview = request.awaitsPreview(),
                     .outcome = outcomeOf(request),
                     .timeline = status.timeline,
                     .runByKeyturn = status.runByKeyturn,
                     .needsAttention = request.needsAttention(),
                     .steps = request.progress()};
    view.canonical = canonicalFor(viewer, view.canonical);
    hideRelated(view.related, status.tool, viewer);
    if (viewer.kind != AccountKind::Person) {
        hideDiscussion(view);
    }

    addViewerOptions(view, request, viewer, context);
    return view;
}

} // namespace keyturn
