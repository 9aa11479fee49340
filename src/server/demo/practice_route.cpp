#include "server/demo/practice_route.h"

#include "core/rules/access.h"
#include "server/demo/demo_accounts.h"
#include "server/store/requests.h"

namespace keyturn::server {

Route practiceRoute(const QList<Scene>& scenes) {
    const auto handle = [scenes](const Call& call) -> Reply {
        PracticeResults results;
        for (const Scene& scene : scenes) {
            const auto id = store::earlierFiling(call.reader.scope(), scriptedAgent, scene.callId(), {}, {});
            const auto stored = id && !scene.isUnscored ? call.reader.request(*id) : std::nullopt;
            if (!stored || !maySee(call.caller, stored->request.status)) {
                continue;
            }
            if (const auto result = practiceResultOf(stored->request, scene.mistake)) {
                results.items << *result;
            }
        }
        return http::Response::json(results);
    };
    return {"GET", practicePath, Audience::People, Lane::Bulk, handle};
}

} // namespace keyturn::server
