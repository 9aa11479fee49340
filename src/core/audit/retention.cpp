#include "core/audit/retention.h"

namespace keyturn {

bool mayBeErased(const Request& request) {
    return !isOpen(request.state()) && !request.needsAttention() && !request.status.nextAttempt;
}

Request withoutFreeText(Request request, Instant now) {
    Status& status = request.status;
    CanonicalVersion canonical = request.current.canonical();
    canonical.card = QJsonObject();
    canonical.lookups.reset();
    request.current = Version::open(canonical, request.id, request.current.number());
    for (Decision& decision : request.decisions) {
        if (decision.note || !decision.wanted.isEmpty()) {
            decision.statement.clear();
        }
        decision.note.reset();
        decision.wanted.clear();
    }
    status.detail.reset();
    if (status.discussion) {
        status.discussion->unreadBy.clear();
        for (Comment& comment : status.discussion->comments) {
            comment.text.clear();
            comment.salt.clear();
        }
    }
    if (status.run) {
        status.run->grant.clear();
    }
    status.timeline.push_back({.kind = EventKind::TextErased,
                               .at = now,
                               .actor = systemActor,
                               .version = request.current.number(),
                               .state = status.state,
                               .cause = status.cause});
    return request;
}

} // namespace keyturn
