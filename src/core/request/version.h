#pragma once

#include "core/proposal/impact.h"
#include "core/request/approval_steps.h"
#include "core/request/card.h"
#include "core/request/lookups.h"

#include <QMutex>
#include <memory>

namespace keyturn {

/// What a signature binds: who asks for what, and the digest of the card that was shown with it.
struct Binding {
    QString tenant;
    QString requestId;
    int version = 0;
    QString author;
    /// None for an undo, which a reviewer files.
    std::optional<QString> agent;
    std::optional<QString> onBehalfOf;
    std::optional<QString> task;
    QString tool;
    QString schemaRef;
    QString schemaSha256;
    QJsonObject params;
    Impact impact;
    Tier tier = Tier::Refuse;
    QString policySha256;
    Instant expiresAt;
    QString cardSha256;
    /// None where no step applies. The tool's reviewers then decide, in any order.
    std::optional<ApprovalPlan> steps = std::nullopt;

    int approvalsNeeded() const { return steps ? placesIn(*steps) : keyturn::approvalsNeeded(tier); }

    static constexpr std::array omittedIfAbsent{"steps"};
    static void fields(auto& self, auto&& field) {
        field("tenant", self.tenant);
        field("request_id", self.requestId);
        field("version", self.version);
        field("author", self.author);
        field("agent", self.agent);
        field("on_behalf_of", self.onBehalfOf);
        field("task", self.task);
        field("tool", self.tool);
        field("params_schema_ref", self.schemaRef);
        field("params_schema_sha256", self.schemaSha256);
        field("params", self.params);
        field("impact", self.impact);
        field("tier", self.tier);
        field("policy_sha256", self.policySha256);
        field("expires_at", self.expiresAt);
        field("card_sha256", self.cardSha256);
        field("steps", self.steps);
    }
};

/// A version's content while it can still change.
struct Draft {
    Binding binding;
    Card card;
    Lookups lookups = {};
    /// The connectors' facts, masked, for backtests. They are stored with the version, and no one is shown them.
    QJsonValue recordedFacts = {};
    /// From a look-up until the draft is completed: the steps whose conditions hold.
    std::optional<ApprovalPlan> matchingSteps = std::nullopt;

    /// The dry run's, wherever it is kept.
    const QJsonValue& diff() const { return lookups.diff.isNull() ? card.dryRun.diff : lookups.diff; }
    QStringList targets() const { return targetKeys(card.impactParams, binding.params, binding.impact); }
    /// By itself, or together with what else is open or has run on its target.
    bool isAbove(const Thresholds& limits) const {
        return binding.impact.isAbove(limits) || keyturn::isAbove(card.targetTotals, limits);
    }
};

/// A version as it is stored and sent.
struct CanonicalVersion {
    QString digest;
    FrozenObject binding;
    FrozenObject card;
    /// For people only.
    std::optional<FrozenObject> lookups = std::nullopt;

    qsizetype bytes() const {
        return binding.canonical().size() + card.canonical().size() + (lookups ? lookups->canonical().size() : 0);
    }

    static constexpr std::array omittedIfAbsent{"lookups"};
    static void fields(auto& self, auto&& field) {
        field("digest", self.digest);
        field("binding", self.binding);
        field("card", self.card);
        field("lookups", self.lookups);
    }
};

struct ActionKeys;

/// A program gets no look-ups. For a person, a version without its look-ups is damaged.
enum class Reader { Person, Program };

/// An immutable version. Its content can be had only by way of recomputing its digests.
class Version {
public:
    Version();

    static Version fromDraft(Draft draft);
    /// If a digest does not match, or the content belongs elsewhere, the version is not intact and has no content.
    static Version open(CanonicalVersion canonical, const QString& requestId, int number,
                        Reader reader = Reader::Person);

    bool intact() const { return m_parts->intact; }
    /// The binding matches its digest and can be read, and the card is gone. Such a version is not intact.
    bool lacksCard() const { return m_parts->lacksCard; }
    /// It matches its digests, but has a format, a member or a value that this program does not know. Such a version is
    /// not intact. Its content holds what could be read, which is enough to list it.
    bool needsUpdate() const { return m_parts->needsUpdate; }
    /// The same version, for a request of which something else is not understood.
    Version needingUpdate() const;
    int number() const { return binding().version; }
    const QString& digest() const { return canonical().digest; }
    const CanonicalVersion& canonical() const { return m_parts->canonical; }
    const Draft& content() const { return m_parts->content; }
    const Binding& binding() const { return content().binding; }
    const Card& card() const { return content().card; }
    const Lookups& lookups() const { return content().lookups; }
    const QJsonValue& diff() const { return content().diff(); }
    /// Worked out at the first call, on any thread.
    const ActionKeys& actionKeys() const;

private:
    struct Parts {
        CanonicalVersion canonical;
        Draft content;
        bool intact = false;
        bool lacksCard = false;
        bool needsUpdate = false;
    };

    struct Shared : Parts {
        explicit Shared(Parts parts) : Parts(std::move(parts)) {}

        mutable QBasicMutex mutex;
        mutable std::shared_ptr<const ActionKeys> actionKeys;
    };

    explicit Version(Parts parts) : m_parts(std::make_shared<const Shared>(std::move(parts))) {}

    std::shared_ptr<const Shared> m_parts;
};

} // namespace keyturn
