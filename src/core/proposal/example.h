#pragma once

#include "core/policy/policy.h"

namespace keyturn {

/// What /v1/tools says of a tool.
struct ToolInfo {
    QString name;
    QString version;
    QString schemaRef;
    QString title;
    ToolClass toolClass = ToolClass::Internal;
    Tier tier = Tier::Refuse;
    bool reversible = false;
    bool rollbackTested = false;
    QStringList requiredEvidence;
    ImpactParams impact;
    QJsonObject schema;
    bool errorsMeanNotRun = false;

    static ToolInfo of(const Tool& tool);
    static void fields(auto& self, auto&& field) {
        field("name", self.name);
        field("version", self.version);
        field("params_schema_ref", self.schemaRef);
        field("title", self.title);
        field("class", self.toolClass);
        field("tier", self.tier);
        field("reversible", self.reversible);
        field("rollback_tested", self.rollbackTested);
        field("required_evidence", self.requiredEvidence);
        field("impact", self.impact);
        field("schema", self.schema);
        field("errors_mean_not_run", self.errorsMeanNotRun);
    }
};

struct ToolList {
    QList<ToolInfo> items;
    /// The policy's, so that a client can tell how its text will read on a card.
    QStringList maskPatterns;

    static void fields(auto& self, auto&& field) {
        field("items", self.items);
        field("mask_patterns", self.maskPatterns);
    }
};

/// A proposal to start from, with a value for each required parameter: the schema's own example where it has one.
QJsonObject exampleProposal(const ToolInfo& tool, const QString& callId, Instant now);

} // namespace keyturn
