#include "desktop/card/risk_section.h"

#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

RiskSection::RiskSection(const Version& version) {
    setObjectName("risk");
    const Card& card = version.card();
    QList<Field> fields{{tr("Touches"), reach(version)},
                        {tr("Reversible"), {reversibility(card)}},
                        {version.binding().agent ? tr("Agent's undo plan") : tr("Undo plan"), rollback(card.rollback)}};
    if (card.risk.confidence) {
        fields.push_back({tr("Agent's confidence"), {{QLocale().toString(*card.risk.confidence, 'f', 2)}}});
    }
    setLayout(column({sectionHeading(tr("Risk and rollback")), new FieldList(fields)}, 0));
}

Spans RiskSection::reach(const Version& version) {
    const Risk& risk = version.card().risk;
    // A dry run that finds no record says more than the agent's higher count.
    const qint64 count = version.binding().impact.records == 0 ? 0 : version.card().recordCount;
    Spans spans{
        {tr("%Ln record(s)", nullptr, static_cast<int>(std::min<qint64>(count, std::numeric_limits<int>::max())))}};
    if (risk.recordsAffected != count) {
        spans.push_back(
            {' ' + tr("(agent says %1)").arg(QLocale().toString(risk.recordsAffected)), Face::Body, Tone::Warning});
    }
    if (!risk.systemsTouched.isEmpty()) {
        const QString systems = shown(risk.systemsTouched.join(", "));
        spans.push_back(
            {" · " + (version.binding().agent ? tr("agent says: %1").arg(systems) : systems), Face::Body, Tone::Muted});
    }
    return spans;
}

Span RiskSection::reversibility(const Card& card) {
    if (card.toolClass == ToolClass::Read) {
        return {tr("Only reads")};
    }
    if (!card.reversible) {
        return withSign({ValueWords::flag(false), Face::Strong, Tone::Warning});
    }
    // Money that has left is taken back by a second action; it is not called back.
    return {card.toolClass == ToolClass::MoneyOut ? tr("By a second action") : ValueWords::flag(true)};
}

Spans RiskSection::rollback(const Rollback& rollback) {
    QStringList facts{QString()};
    if (rollback.owner) {
        facts << shown(*rollback.owner);
    }
    if (rollback.minutesToUndo) {
        constexpr double tenYearsInMinutes = 5e6;
        facts << ValueWords::span(
            Duration(std::llround(std::min(*rollback.minutesToUndo, tenYearsInMinutes) * 60'000)));
    }
    return {{shown(rollback.plan) + ' '},
            rollback.tested ? Span{tr("Tested"), Face::Body, Tone::Muted}
                            : withSign({tr("Not tested"), Face::Body, Tone::Warning}),
            {facts.join(" · "), Face::Body, Tone::Muted}};
}

} // namespace keyturn::desktop
