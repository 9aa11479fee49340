#pragma once

#include "core/request/search.h"
#include "core/request/view.h"

namespace keyturn::client {

/// All that it takes to count, sort and find a request. The desktop keeps this in memory for every request, and the
/// rest only for those that it shows. Nothing is drawn or signed from it.
struct RequestSummary {
    QString id;
    QString digest;
    qint64 sequence = 0;
    State state = State::Pending;
    Tier tier = Tier::Refuse;
    Instant filedAt;
    Instant expiresAt;
    QString tool;
    QString schemaRef;
    std::optional<QString> agent;
    std::optional<QString> task;
    std::optional<Decimal> amount;
    std::optional<Instant> hasFindingsAfter;
    std::optional<Obstacle> obstacle;
    int approvalCount = 0;
    QString lastDecider;
    bool needsAttention = false;
    /// A `notify` action that has run, and can still be undone.
    bool awaitsGlance = false;
    bool isOnHold = false;
    bool isAssignedToOther = false;
    bool mentionsViewer = false;
    bool belongsToPaymentRun = false;
    bool isDamaged = false;
    bool isErased = false;
    bool needsUpdate = false;
    QString searchText;
    QString fieldsText;

    bool contains(const QList<SearchTerm>& terms) const {
        return std::ranges::all_of(terms, [this](const SearchTerm& term) { return term.isFoundIn(searchText); });
    }

    /// `fieldLines` are those of a search.
    bool hasFields(const QList<QStringList>& fieldLines) const {
        const auto isThere = [this](const QString& line) { return fieldsText.contains(line); };
        return std::ranges::all_of(fieldLines,
                                   [&](const QStringList& lines) { return std::ranges::any_of(lines, isThere); });
    }

    static constexpr bool omitsAbsent = true;
    static void fields(auto& self, auto&& field) {
        field("id", self.id);
        field("digest", self.digest);
        field("sequence", self.sequence);
        field("state", self.state);
        field("tier", self.tier);
        field("filed_at", self.filedAt);
        field("expires_at", self.expiresAt);
        field("tool", self.tool);
        field("schema_ref", self.schemaRef);
        field("agent", self.agent);
        field("task", self.task);
        field("amount", self.amount);
        field("has_findings_after", self.hasFindingsAfter);
        field("obstacle", self.obstacle);
        field("approval_count", self.approvalCount);
        field("last_decider", self.lastDecider);
        field("needs_attention", self.needsAttention);
        field("awaits_glance", self.awaitsGlance);
        field("is_on_hold", self.isOnHold);
        field("is_assigned_to_other", self.isAssignedToOther);
        field("mentions_viewer", self.mentionsViewer);
        field("belongs_to_payment_run", self.belongsToPaymentRun);
        field("is_damaged", self.isDamaged);
        field("is_erased", self.isErased);
        field("needs_update", self.needsUpdate);
        field("search_text", self.searchText);
        field("fields_text", self.fieldsText);
    }
};

using SummaryPtr = std::shared_ptr<const RequestSummary>;
/// By the request's id.
using Summaries = QHash<QString, SummaryPtr>;

} // namespace keyturn::client
