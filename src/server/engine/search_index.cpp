#include "server/engine/search_index.h"

#include "server/store/requests.h"
#include "server/store/summaries.h"

namespace keyturn::server {

bool indexSome(Write& write) {
    const store::Head head = write.state().head;
    const qint64 upTo = std::min(head.entry, head.indexedEntry + entriesToIndex);
    if (upTo == head.indexedEntry) {
        return false;
    }
    for (const QString& id : store::changedBetween(write.scope(), head.indexedEntry, upTo)) {
        if (const auto stored = write.request(id)) {
            store::saveSummary(write.scope(), stored->request, stored->row->filedEntry);
        }
    }
    write.setIndexedEntry(upTo);
    return upTo < head.entry;
}

} // namespace keyturn::server
