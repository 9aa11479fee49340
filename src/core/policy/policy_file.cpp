#include "core/policy/policy_file.h"

#include "core/base/limits.h"
#include "core/crypto/digest.h"
#include "core/json/canonical.h"
#include "core/policy/rest_table.h"
#include "core/policy/sql_table.h"
#include "core/policy/tool_table.h"

#include <QFile>
#include <QRegularExpression>
#include <QUrl>

namespace keyturn {
namespace {

constexpr qsizetype rulesDigestCharacters = 32;

AgeLimits readAgeLimits(std::optional<TomlTable>& table, const AgeLimits& defaults) {
    if (!table) {
        return defaults;
    }
    const AgeLimits ages{table->duration("warn_after").value_or(defaults.warnAfter),
                         table->duration("refuse_after").value_or(defaults.refuseAfter)};
    if (table->has("warn_after") && ages.warnAfter > ages.refuseAfter) {
        table->fail("warn_after",
                    "The warning would come after refuse_after, " + formatDuration(ages.refuseAfter) + '.');
    }
    table->refuseOtherKeys();
    return ages;
}

void readEvidenceTypes(TomlTable& table, Policy& policy) {
    auto defaults = table.table("default");
    policy.defaultEvidenceAge = readAgeLimits(defaults, {});
    for (const QString& sourceType : table.keys()) {
        if (sourceType != "default") {
            auto ofType = table.table(sourceType);
            if (const auto connector = ofType ? ofType->text("connector") : std::nullopt) {
                policy.evidenceSources[sourceType.toLower()] = {
                    *connector, ofType->line(),
                    readSql(*ofType, "query", [](const QString& name) { return name == "id"; }),
                    readRestEvidence(*ofType)};
            }
            policy.evidenceAge[sourceType.toLower()] = readAgeLimits(ofType, policy.defaultEvidenceAge);
        }
    }
}

void readRoles(TomlTable& table, Policy& policy) {
    static const QRegularExpression shape(R"(\A[\w-]{1,64}\z)");
    for (const QString& name : table.keys()) {
        if (!shape.match(name).hasMatch()) {
            table.fail(name, "A role's name has letters, digits, _ and - only.");
        }
        if (auto role = table.table(name)) {
            Role& read = policy.roles[name];
            read = {role->thresholds("approve_up_to"), role->texts("delegate_to").value_or(QStringList()),
                    role->duration("delegate_for").value_or(Role().delegateFor)};
            for (const QString& delegate : std::as_const(read.delegateTo)) {
                if (!table.has(delegate)) {
                    role->fail("delegate_to", "There is no [roles." + delegate + "].");
                }
            }
            if (isOneOf(name, "admin", "auditor") && !read.delegateTo.isEmpty()) {
                role->fail("delegate_to", "No one stands in for an administrator or an auditor.");
            }
            role->refuseOtherKeys();
        }
    }
}

void readTranslations(TomlTable& table, Policy& policy) {
    static const QRegularExpression shape(R"(\A[a-z]{2,3}(-[a-z0-9]{2,8})*\z)");
    for (const QString& given : table.keys()) {
        const QString language = given.toLower().replace('_', '-');
        if (!shape.match(language).hasMatch()) {
            table.fail(given, "Expected a language such as de or fr-CH.");
        }
        auto texts = table.table(given);
        for (const QString& text : texts ? texts->keys() : QStringList()) {
            policy.translations[language][text.simplified()] = texts->text(text).value_or(QString());
        }
    }
}

void readMasking(TomlTable& table, Policy& policy) {
    for (const QString& source : table.texts("patterns").value_or(QStringList())) {
        if (const auto pattern = Pattern::compile(source)) {
            policy.maskPatterns.append(*pattern);
        } else {
            table.fail("patterns", pattern.error().detail);
        }
    }
    table.refuseOtherKeys();
}

void readTools(std::vector<TomlTable> tables, Policy& policy, const Timing& defaults, PolicyOrigin origin) {
    for (TomlTable& table : tables) {
        const Tool tool = readTool(table, policy, defaults, origin);
        if (const Tool* twin = policy.toolByRef(tool.ref())) {
            table.fail("version", QString("%1 is already defined on line %2.").arg(tool.ref()).arg(twin->line));
        }
        policy.tools.append(tool);
    }
    for (std::size_t index = 0; index < tables.size(); ++index) {
        Tool& tool = policy.tools[static_cast<qsizetype>(index)];
        QJsonArray rules{tables[index].json()};
        if (const Tool* undoing = tool.undo ? policy.toolByRef(tool.undo->tool) : nullptr;
            undoing != nullptr && !undoing->isOnlyForUndo()) {
            rules << tables.at(static_cast<std::size_t>(undoing - policy.tools.constData())).json();
        } else if (tool.undo) {
            tables[index].fail("undo", "There is no tool \"" + tool.undo->tool + "\". Name one as tool@version.");
        }
        tool.rulesDigest = digestOf(rules).left(rulesDigestCharacters);
        if (tool.sql && tool.reversible && !tool.undo) {
            policy.undoTools << undoToolOf(tool);
            tool.undo = UndoRule{.tool = policy.undoTools.last().ref(), .request = "request"};
        }
    }
}

// An erased request is related to none, takes no room under a ceiling, and no longer answers a repeat of its filing.
void readRetention(TomlTable& table, Policy& policy) {
    policy.retention = {table.duration("free_text"), table.duration("requests")};
    Duration needed = 30 * 24h;
    for (const Tool& tool : std::as_const(policy.tools)) {
        needed = std::max({needed, tool.timing.decideWithin, tool.ceiling ? tool.ceiling->within : Duration()});
    }
    if (policy.retention.requests && *policy.retention.requests < needed) {
        table.fail("requests",
                   "The checks for duplicates and ceilings need requests for " + formatDuration(needed) + '.');
    }
    table.refuseOtherKeys();
}

Policy readPolicy(TomlTable& root, PolicyOrigin origin) {
    Policy policy;
    Timing defaults;
    if (root.count("format") != 1) {
        root.fail("format", "Begin the file with format = 1, the only format that this server reads.");
    }
    if (auto table = root.table("defaults")) {
        defaults = readTiming(*table, defaults);
        policy.needsSecurityKey = table->flag("security_key").value_or(false);
        for (const QString& host : table->texts("link_hosts").value_or(QStringList())) {
            policy.linkHosts << host.trimmed().toLower();
            if (QUrl("https://" + host.trimmed()).host().isEmpty() || host.contains('/') || host.contains(':')) {
                table->fail("link_hosts", "Expected host names alone, such as \"ops.example.com\".");
            }
        }
        table->refuseOtherKeys();
    }
    if (auto table = root.table("agents")) {
        policy.maxOpenRequests = table->count("max_open_requests").value_or(policy.maxOpenRequests);
        policy.maxRequestsPerSecond = table->count("max_requests_per_second").value_or(policy.maxRequestsPerSecond);
        table->refuseOtherKeys();
    }
    if (auto table = root.table("evidence")) {
        readEvidenceTypes(*table, policy);
    }
    if (auto table = root.table("roles")) {
        readRoles(*table, policy);
    }
    if (auto table = root.table("masking")) {
        readMasking(*table, policy);
    }
    if (auto table = root.table("translations")) {
        readTranslations(*table, policy);
    }
    // runPolicyCases reads these.
    root.anyValue("cases");
    readTools(root.tables("tools"), policy, defaults, origin);
    if (auto table = root.table("retention")) {
        readRetention(*table, policy);
    }
    root.refuseOtherKeys();
    const QJsonArray sharedRules{root.anyValue("defaults"), root.anyValue("evidence"), root.anyValue("roles")};
    policy.sharedRulesDigest = digestOf(sharedRules).left(rulesDigestCharacters);
    return policy;
}

} // namespace

Result<Policy, LineFindings> parsePolicy(const QByteArray& text, PolicyOrigin origin) {
    if (text.size() > limits::policyBytes) {
        return LineFindings{{1, {}, "A policy is limited to 1 MiB."}};
    }
    Policy policy;
    LineFindings errors = readToml(text, [&](TomlTable& root) { policy = readPolicy(root, origin); });
    for (const Tool& tool : std::as_const(policy.tools)) {
        if (isOwnTool(tool.name) || tool.connector == ownConnector) {
            errors.push_back(
                {tool.line, "tools", "The connector keyturn, and names that begin with keyturn., are Keyturn's own."});
        }
    }
    if (!errors.isEmpty()) {
        return errors;
    }
    policy.sha256 = sha256Hex(text);
    return policy;
}

LineFindings unknownConnectors(const Policy& policy, const std::function<bool(const QString& name)>& exists,
                               const std::function<QString(const QString& name)>& message) {
    LineFindings errors;
    for (const Tool& tool : policy.tools) {
        if (tool.connector && !exists(*tool.connector)) {
            errors.push_back({tool.line, "tools.connector", message(*tool.connector)});
        }
    }
    for (const EvidenceSource& source : policy.evidenceSources) {
        if (!exists(source.connector) || source.connector == ownConnector) {
            errors.push_back({source.line, "evidence.connector", message(source.connector)});
        }
    }
    return errors;
}

const Policy& ownTools() {
    static const Policy tools = [] {
        QFile file(":/policy/administration.toml");
        Policy read;
        if (!file.open(QIODevice::ReadOnly) || !readToml(file.readAll(), [&read](TomlTable& root) {
                                                    read = readPolicy(root, PolicyOrigin::New);
                                                }).isEmpty()) {
            qFatal("Keyturn's own tools cannot be read.");
        }
        return read;
    }();
    return tools;
}

} // namespace keyturn
