#include "core/proposal/proposal.h"

#include "core/crypto/digest.h"
#include "core/diff/diff.h"
#include "core/json/canonical.h"
#include "core/json/pointer.h"
#include "core/json/wire_text.h"
#include "core/proposal/impact.h"
#include "core/proposal/preview.h"
#include "core/schema/param_type.h"

namespace keyturn {
namespace {

QStringList refsOf(const Policy& policy, const QString& toolName) {
    QStringList refs;
    for (const Tool& tool : policy.tools) {
        if (tool.name == toolName) {
            refs << tool.ref();
        }
    }
    return refs;
}

std::optional<QString> typeFaultOf(const Param& param, const Schema& toolSchema) {
    const QJsonValue schema = toolSchema.expanded()["properties"][param.name];
    const QString type = paramType(schema, param.value);
    // Where the schema leaves the type open, a whole number is a number too.
    const bool isWholeNumber = type == "integer" && param.type == "number" && schema["type"] != "integer";
    return param.type == type || isWholeNumber ? std::nullopt : std::optional("The registered type is " + type + '.');
}

FieldErrors readAction(Proposal& proposal, const Tool& tool) {
    FieldErrors errors;
    const QList<Param>& listed = proposal.action.params;
    if (proposal.action.schema && *proposal.action.schema != tool.schema.source().toObject()) {
        errors.push_back({"/action/params_schema",
                          "This differs from the registered schema. Leave it out, or copy it from /v1/tools."});
    }
    QMap<QString, QJsonValue> byName;
    for (qsizetype index = 0; index < listed.size(); ++index) {
        const Param& param = listed[index];
        const auto pointer = [index] { return childPointer("/action/params", index); };
        if (const auto fault = param.type ? typeFaultOf(param, tool.schema) : std::nullopt) {
            errors.push_back({pointer() + "/type", *fault});
        }
        if (byName.contains(param.name)) {
            errors.push_back({pointer() + "/name", "This parameter is given twice."});
        } else if (!param.name.isEmpty()) {
            byName.insert(param.name, param.value);
        }
    }
    const auto params = readParams(tool.schema, tool.impact, wire::object(byName));
    for (const FieldError& error : params ? FieldErrors() : params.error()) {
        errors.push_back({proposal.pointerTo(error.pointer), error.detail});
    }
    proposal.params = params ? *params : QJsonObject();
    proposal.schemaSha256 = tool.schemaSha256;
    return errors;
}

} // namespace

void Proposal::takePrints() {
    fingerprint = digestOf(QJsonArray{wire::encode(context.task), action.callId, action.tool, params});
    verbatimPrint = sha256Hex(wire::text(context.task) + wire::text(action));
}

QString Proposal::pointerTo(const QString& paramsPointer) const {
    const auto found = std::ranges::find(action.params, pointerTokens(paramsPointer).value(0), &Param::name);
    if (found == action.params.end()) {
        return "/action/params";
    }
    return childPointer("/action/params", found - action.params.begin()) + "/value" +
           paramsPointer.mid(childPointer({}, found->name).size());
}

Result<Proposal> readProposal(const QJsonValue& given, const Policies& policies, const Tool* versioned) {
    if (given.isArray()) {
        return invalid({{{}, "Expected one proposal, not a list. keyturn-cli submit takes several as JSON Lines."}});
    }
    auto [json, errors] = Schema::builtIn("proposal.v1").read(given);
    const QJsonValue diff = withoutNullForms(json["dry_run"]["diff"]);
    if (!diff.isUndefined() && !diff.isNull()) {
        errors += checkDiff(diff, "/dry_run/diff");
    }
    // As much as can be read, so that the parameters' errors come in the same answer.
    Proposal proposal;
    wire::read(json, proposal);
    proposal.dryRun.diff = diff.isUndefined() ? QJsonValue() : diffToKeep(diff);
    const Action& action = proposal.action;

    const Tool* tool = versioned != nullptr ? versioned : policies.knownTool(action.schemaRef);
    const QStringList refs =
        versioned != nullptr ? QStringList{versioned->ref()} : refsOf(*policies.current, action.tool);
    if (versioned != nullptr && action.tool != versioned->name) {
        errors.push_back({"/action/tool", "A request's tool never changes. File a new request."});
    } else if (tool != nullptr && tool->name == action.tool && tool->ref() == action.schemaRef) {
        if (tool->tier != Tier::Refuse && json["action"]["params"].isArray()) {
            errors += readAction(proposal, *tool);
        }
    } else if (!refs.isEmpty() && json["action"]["params_schema_ref"].isString()) {
        errors.push_back({"/action/params_schema_ref", "Expected " + refs.join(" or ") + '.'});
    }
    if (!errors.isEmpty()) {
        return invalid(errors);
    }
    proposal.takePrints();
    return proposal;
}

Result<QJsonObject, FieldErrors> readParams(const Schema& schema, const ImpactParams& impact,
                                            const QJsonObject& params) {
    QJsonObject normalised = params;
    const QString currency = paramAt(params, impact.currency).toString();
    if (const QString code = QString::fromLatin1(currency.toLatin1().toUpper());
        code != currency && currencyPlaces(code)) {
        const QString pointer = paramPointer(impact.currency.value_or(QString()));
        // Some tools, such as Stripe's, take the code in small letters only.
        const QJsonValue inCapitals = withValueAt(params, pointer, code);
        const FieldErrors refused = schema.validate(inCapitals);
        if (std::ranges::find(refused, pointer, &FieldError::pointer) == refused.end()) {
            normalised = inCapitals.toObject();
        }
    }
    normalised = schema.normalised(normalised).toObject();
    FieldErrors errors = schema.validate(normalised);
    const FieldErrors schemaErrors = errors;
    const auto derived = deriveImpact(impact, schema, normalised);
    for (const FieldError& error : derived ? FieldErrors() : derived.error()) {
        if (std::ranges::find(schemaErrors, error.pointer, &FieldError::pointer) == schemaErrors.end()) {
            errors.append(error);
        }
    }
    if (!errors.isEmpty()) {
        return errors;
    }
    return normalised;
}

FieldErrors prefixed(const QString& pointer, FieldErrors errors) {
    for (FieldError& error : errors) {
        error.pointer.prepend(pointer);
    }
    return errors;
}

} // namespace keyturn
