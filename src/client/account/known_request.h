#pragma once

#include "core/request/request.h"
#include "core/request/search.h"
#include "core/request/view.h"

#include <memory>

namespace keyturn::client {

/// A request as this desktop knows it. All content is read from `version`, whose digests were recomputed here.
class KnownRequest {
public:
    explicit KnownRequest(RequestView given) : view(std::move(given)), version(view.open()) {}

    RequestView view;
    Version version;

    const Binding& binding() const { return version.binding(); }
    const Card& card() const { return version.card(); }
    bool isErased() const { return !isOpen(view.state) && keyturn::isErased(version, view.timeline); }
    bool isDamaged() const { return !version.intact() && !version.needsUpdate() && !isErased(); }

    bool contains(const QList<SearchTerm>& terms) const {
        if (!terms.isEmpty() && m_searchText.isEmpty()) {
            m_searchText = searchText(version.content()) + '\n' +
                           peopleSearchText(version.content(), view.decisions, view.outcome.reference);
        }
        return std::ranges::all_of(terms, [this](const SearchTerm& term) { return term.isFoundIn(m_searchText); });
    }

private:
    mutable QString m_searchText;
};

using RequestPtr = std::shared_ptr<const KnownRequest>;

} // namespace keyturn::client
