#include "core/policy/policy.h"

namespace keyturn {

QStringList Tool::decidingRoles() const {
    return ownerRole && !reviewers.contains(*ownerRole) ? reviewers + QStringList{*ownerRole} : reviewers;
}

QStringList Tool::allRoles() const {
    QStringList roles = decidingRoles();
    for (const StepRule& rule : lookups.steps) {
        roles += rule.step.roles + rule.step.escalateTo;
    }
    roles.removeDuplicates();
    return roles;
}

QStringList Tool::translatableTexts() const {
    QStringList texts{title, question, factsTitle.value_or(title)};
    std::ranges::transform(lookups.checks, std::back_inserter(texts), &Check::name);
    std::ranges::transform(lookups.facts, std::back_inserter(texts), &FactToShow::label);
    for (const StepRule& rule : lookups.steps) {
        texts << rule.step.name;
    }
    std::ranges::transform(texts, texts.begin(), [](const QString& text) { return text.simplified(); });
    return texts;
}

const Tool* Policy::toolByRef(const QString& ref) const {
    const qsizetype at = ref.lastIndexOf('@');
    const QList<Tool>& list = ref.contains(':') ? undoTools : tools;
    const auto found = std::ranges::find_if(list, [&](const Tool& tool) {
        return at >= 0 && tool.name == QStringView(ref).first(at) && tool.version == QStringView(ref).sliced(at + 1);
    });
    return found == list.end() ? nullptr : &*found;
}

const Tool* Policy::toolByName(const QString& name) const {
    const QList<Tool>& list = name.contains(':') ? undoTools : tools;
    const auto found = std::find_if(list.rbegin(), list.rend(), [&](const Tool& tool) { return tool.name == name; });
    return found == list.rend() ? nullptr : &*found;
}

AgeLimits Policy::ageLimits(const QString& sourceType) const {
    return evidenceAge.value(sourceType.toLower(), defaultEvidenceAge);
}

std::shared_ptr<const Tool> Policies::governing(const QString& ref, const QString& schemaSha256) const {
    if (const Tool* tool = own != nullptr && isOwnTool(ref) ? own->toolByRef(ref) : nullptr) {
        return std::make_shared<const Tool>(*tool);
    }
    if (const Tool* tool = current->toolByRef(ref); tool != nullptr && tool->schemaSha256 == schemaSha256) {
        return {current, tool};
    }
    for (const auto& policy : earlier) {
        const Tool* filed = policy->toolByRef(ref);
        if (filed == nullptr || filed->schemaSha256 != schemaSha256) {
            continue;
        }
        const Tool* successor = current->toolByRef(ref);
        successor = successor != nullptr ? successor : current->toolByName(filed->name);
        Tool tool = successor != nullptr ? *successor : *filed;
        tool.version = filed->version;
        tool.schema = filed->schema;
        tool.schemaSha256 = filed->schemaSha256;
        tool.impact = filed->impact;
        tool.undo = filed->undo;
        tool.connector = filed->connector;
        tool.sql = filed->sql;
        tool.rest = filed->rest;
        return std::make_shared<const Tool>(std::move(tool));
    }
    return nullptr;
}

std::shared_ptr<const Tool> Policies::governingOrRefusing(const QString& ref, const QString& schemaSha256) const {
    auto tool = governing(ref, schemaSha256);
    return tool ? std::move(tool) : std::make_shared<const Tool>();
}

const Tool* Policies::knownTool(const QString& ref) const {
    for (const auto& policy : QList{current} + earlier) {
        if (const Tool* tool = policy->toolByRef(ref)) {
            return tool;
        }
    }
    return nullptr;
}

} // namespace keyturn
