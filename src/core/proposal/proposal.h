#pragma once

#include "core/policy/policy.h"
#include "core/proposal/blocks.h"

namespace keyturn {

struct Param {
    QString name;
    std::optional<QString> type;
    QJsonValue value;

    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("type", self.type);
        field("value", self.value);
    }
};

struct Action {
    QString callId;
    QString tool;
    QString schemaRef;
    std::optional<QJsonObject> schema;
    QList<Param> params;

    static void fields(auto& self, auto&& field) {
        field("call_id", self.callId);
        field("tool", self.tool);
        field("params_schema_ref", self.schemaRef);
        field("params_schema", self.schema);
        field("params", self.params);
    }
};

/// What an agent sends.
struct Proposal {
    Context context;
    Action action;
    Reason reason;
    Evidence evidence;
    Risk risk;
    Rollback rollback;
    DryRun dryRun;
    /// The parameters by name, as the tool's schema normalised them.
    QJsonObject params;
    QString schemaSha256;

    /// Equal for two filings of the same call.
    QString fingerprint;
    /// Equal for two filings of the same action block, whatever schema is registered by then.
    QString verbatimPrint;

    /// Sets those two.
    void takePrints();

    /// Turns a pointer into `params` into one into the proposal.
    QString pointerTo(const QString& paramsPointer) const;

    static void fields(auto& self, auto&& field) {
        field("context", self.context);
        field("action", self.action);
        field("reason", self.reason);
        field("evidence", self.evidence);
        field("risk", self.risk);
        field("rollback", self.rollback);
        field("dry_run", self.dryRun);
    }
};

/// The first pass of intake: the six blocks, their types and the tool's schema, with every error at once.
/// `versioned` is the tool of the request that the proposal is a new version of, if it is one.
Result<Proposal> readProposal(const QJsonValue& json, const Policies& policies, const Tool* versioned = nullptr);

/// Normalises and checks a whole set of parameters. Pointers are relative to it.
Result<QJsonObject, FieldErrors> readParams(const Schema& schema, const ImpactParams& impact,
                                            const QJsonObject& params);

FieldErrors prefixed(const QString& pointer, FieldErrors errors);

} // namespace keyturn
