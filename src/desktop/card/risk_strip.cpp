#include "desktop/card/risk_strip.h"

#include "desktop/theme/layout.h"
#include "desktop/words/value_words.h"

#include <QPainter>

namespace keyturn::desktop {

RiskStrip::RiskStrip(const Version& version) : m_related(named(new Text, "relatedCount")) {
    setObjectName("risk");
    const Card& card = version.card();
    const Risk& risk = card.risk;
    QBoxLayout* cells = row({}, gap::large);
    const auto add = [cells](const QString& label, Text* value) {
        value->setMostLines(3);
        cells->addLayout(column({muted(label), value, Stretch()}, 1), 1);
    };
    // A dry run that finds no record says more than the agent's higher count.
    const qint64 count = version.binding().impact.records == 0 ? 0 : card.recordCount;
    Spans records{{QLocale().toString(count), Face::Strong}};
    if (risk.recordsAffected != count) {
        records.push_back(
            {' ' + tr("(agent says %1)").arg(QLocale().toString(risk.recordsAffected)), Face::Small, Tone::Warning});
    }
    add(tr("Records"), new Text(records));
    add(tr("Systems, agent says"),
        new Text({{risk.systemsTouched.isEmpty() ? tr("None") : shown(risk.systemsTouched.join(", ")), Face::Strong}}));
    add(tr("Reversible"), new Text({reversibility(card)}));
    add(tr("Agent's confidence"),
        new Text({{risk.confidence ? QLocale().toString(*risk.confidence, 'f', 2) : tr("Not given"), Face::Strong}}));
    add(tr("Related requests"), m_related);
    setLayout(padded(cells, gap::medium, gap::small));
}

void RiskStrip::showRelated(const RequestView& view) {
    const bool warns = std::ranges::any_of(view.related, isWarning, &Related::relation);
    const QString count = view.related.isEmpty() ? tr("None") : QLocale().toString(view.related.size());
    m_related->setSpans({{count, Face::Strong, warns ? Tone::Warning : Tone::Plain}});
}

Span RiskStrip::reversibility(const Card& card) {
    if (card.toolClass == ToolClass::Read) {
        return {tr("Only reads"), Face::Strong};
    }
    if (!card.reversible) {
        return {"▲ " + tr("No"), Face::Strong, Tone::Danger};
    }
    // Money that has left is taken back by a second action; it is not called back.
    return {card.toolClass == ToolClass::MoneyOut ? tr("By a second action") : tr("Yes"), Face::Strong};
}

void RiskStrip::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().alternateBase());
    painter.drawRoundedRect(rect(), cornerRadius, cornerRadius);
}

} // namespace keyturn::desktop
