#pragma once

#include "client/account/request_summary.h"
#include "core/request/request.h"
#include "core/request/view.h"

#include <memory>

namespace keyturn::client {

/// A request as this desktop knows it. All content is read from `version`, whose digests were recomputed here.
class KnownRequest {
public:
    explicit KnownRequest(RequestView given, SummaryPtr summary = nullptr)
        : view(std::move(given)), version(view.open()), m_summary(std::move(summary)) {}

    RequestView view;
    Version version;

    const Binding& binding() const { return version.binding(); }
    const Card& card() const { return version.card(); }
    bool isErased() const { return !isOpen(view.state) && keyturn::isErased(version, view.timeline); }
    bool isDamaged() const { return !version.intact() && !version.needsUpdate() && !isErased(); }

    /// Made on first use.
    const SummaryPtr& summary() const;

private:
    mutable SummaryPtr m_summary;
};

using RequestPtr = std::shared_ptr<const KnownRequest>;

} // namespace keyturn::client
