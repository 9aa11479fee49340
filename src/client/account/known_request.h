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
            m_searchText =
                searchText(version.content()) + '\n' +
                peopleSearchText(version.content(), view.decisions, view.team().comments, view.outcome.reference);
        }
        return std::ranges::all_of(terms, [this](const SearchTerm& term) { return term.isFoundIn(m_searchText); });
    }

    /// `fieldLines` are those of a search.
    bool hasFields(const QList<QStringList>& fieldLines) const {
        if (!fieldLines.isEmpty() && m_fieldsText.isEmpty()) {
            m_fieldsText = fieldsText(version.content(), view.approvals);
        }
        const auto isThere = [this](const QString& line) { return m_fieldsText.contains(line); };
        return std::ranges::all_of(fieldLines,
                                   [&](const QStringList& lines) { return std::ranges::any_of(lines, isThere); });
    }

private:
    mutable QString m_fieldsText;
    mutable QString m_searchText;
};

using RequestPtr = std::shared_ptr<const KnownRequest>;

} // namespace keyturn::client
