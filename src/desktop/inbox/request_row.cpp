#include "desktop/inbox/request_row.h"

#include "core/rules/evidence.h"
#include "desktop/theme/text.h"
#include "desktop/words/request_words.h"

#include <QPainter>

namespace keyturn::desktop {
namespace {

int lineHeight() {
    return QFontMetrics(fontOf(Face::Body)).height() + 3;
}

/// The right-hand text is never elided.
void drawPair(QPainter& painter, const QRect& line, const Span& left, const Span& right, const QPalette& palette) {
    const int taken = QFontMetrics(fontOf(right.face)).horizontalAdvance(right.text) + gap::small;
    drawLine(painter, line.adjusted(0, 0, -taken, 0), left, palette);
    drawLine(painter, line, right, palette, Qt::AlignRight);
}

} // namespace

RequestRow RequestRow::of(const KnownRequest& request, const Session& session) {
    const Instant now = session.serverNow();
    const RequestView& view = request.view;
    if (request.isDamaged()) {
        return {RequestWords::headline(request.version),
                {},
                shown(view.id),
                {},
                RequestWords::state(view.state),
                Badge{tr("Digest mismatch"), Tone::Danger, Mark::Warning}};
    }
    const Binding& binding = request.binding();
    const Impact& impact = binding.impact;
    const int records = static_cast<int>(impact.records.value_or(1));
    RequestRow row{shown(request.card().title), ValueWords::money(impact),
                   shown(impact.payee.value_or(impact.target.value_or(binding.task.value_or(QString()))))};
    if (records > 1 && impact.amount) {
        row.target = tr("%Ln record(s)", nullptr, records) + (row.target.isEmpty() ? QString() : " · " + row.target);
    } else if (records > 1) {
        row.amount = tr("%Ln record(s)", nullptr, records);
    }
    const Instant changedAt = view.timeline.isEmpty() ? view.filedAt : view.timeline.last().at;
    row.time = isUndecided(view.state) ? tr("%1 left").arg(ValueWords::span(binding.expiresAt - now))
                                       : tr("%1 ago").arg(ValueWords::span(now - changedAt));
    row.standing = view.state == State::Pending ? RequestWords::tier(binding.tier) : RequestWords::state(view.state);
    row.flag = view.state == State::Pending ? flagOf(request, now) : std::nullopt;
    if (const QStringList names = session.colleaguesOn(view.id); !names.isEmpty() && isUndecided(view.state)) {
        row.colleague = tr("%1 has it open").arg(shortened(names.first(), 14));
    }
    if (awaitsGlance(request)) {
        row.flag = Badge{tr("Can be undone"), Tone::Accent};
    }
    if (request.version.needsUpdate()) {
        // Its tier and its state may be the very values that are not understood.
        row.standing = {RequestWords::updateNeeded(view.state), Tone::Warning, Mark::Warning};
        row.flag.reset();
    }
    return row;
}

Badge RequestRow::flagFor(Concern concern, const KnownRequest& request, Instant now) {
    const Card& card = request.card();
    const auto warning = [](const QString& text, Tone tone = Tone::Warning) {
        return Badge{text, tone, Mark::Warning};
    };
    switch (concern) {
    case Concern::LookAlike:
        return warning(tr("Look-alike letters"), Tone::Danger);
    case Concern::Related: {
        const Related other = relatedWarnings(request.view).first();
        return warning(RequestWords::relation(other, request.binding().impact), RequestWords::toneOf(other.relation));
    }
    case Concern::DryRunFailed:
        return warning(tr("Dry run failed"), Tone::Danger);
    case Concern::EvidenceTooOld:
        return warning(tr("Evidence too old"), Tone::Danger);
    case Concern::RecordsChanged:
        return warning(tr("Records changed"));
    case Concern::AwaitsPreview:
        return warning(tr("Dry run missing"));
    case Concern::TargetTotal:
        return warning(tr("Not the first on its target"));
    case Concern::NoDryRun:
        return warning(tr("No dry run"));
    case Concern::NewPayee:
        return warning(tr("New payee"));
    case Concern::ParamsChanged:
        return warning(card.occasion == Occasion::Edited ? tr("Edited") : tr("Changed"));
    case Concern::Bound:
        return warning(tr("%n bound(s)", nullptr, static_cast<int>(card.bounds.size())));
    case Concern::EvidenceIncomplete:
        break;
    }
    QStringList gaps;
    if (!card.evidence.missing.isEmpty()) {
        gaps << tr("%n missing", nullptr, static_cast<int>(card.evidence.missing.size()));
    }
    if (const qsizetype stale = evidenceThatIs(Freshness::Stale, card, now).size(); stale > 0) {
        gaps << tr("%n stale", nullptr, static_cast<int>(stale));
    }
    return warning(gaps.join(", "));
}

std::optional<Badge> RequestRow::flagOf(const KnownRequest& request, Instant now) {
    const RequestView& view = request.view;
    const QList<Concern> concerns = concernsOf(view, request.version, now);
    // Good news yields to every concern but the mildest, which the tier already tells of.
    const bool isCalm = concerns.isEmpty() || concerns.first() >= Concern::Bound;
    if (isCalm && request.card().occasion == Occasion::Revised) {
        return Badge{tr("New evidence"), Tone::Good, Mark::Check};
    }
    if (isCalm && !view.approvals.isEmpty()) {
        return Badge{tr("%1 signed").arg(shown(view.approvals.first().reviewer)), Tone::Good, Mark::Check};
    }
    return concerns.isEmpty() ? std::nullopt : std::optional(flagFor(concerns.first(), request, now));
}

int RequestRow::height() {
    return (2 * lineHeight()) + Badge().size().height() + (2 * gap::small) + gap::tiny;
}

QString RequestRow::spoken() const {
    QStringList parts{title, amount, target, standing.text, flag.value_or(Badge()).text, time, colleague};
    parts.removeAll(QString());
    return parts.join(", ");
}

void RequestRow::paint(QPainter& painter, const QRect& rect, const QPalette& palette) const {
    const QRect line(rect.left() + gap::large - 2, rect.top() + gap::small, rect.width() - (2 * gap::large) + 4,
                     lineHeight());
    drawPair(painter, line, {title, Face::Strong}, {amount, Face::Strong}, palette);
    drawPair(painter, line.translated(0, lineHeight()), {target, Face::Small, Tone::Muted},
             {time, Face::Small, Tone::Muted}, palette);
    const Badge lead = colleague.isEmpty() ? standing : Badge{colleague, Tone::Muted, Mark::Dot};
    const QRect first(line.topLeft() + QPoint(0, (2 * lineHeight()) + 2), lead.size());
    lead.paint(painter, first, palette);
    if (flag) {
        QRect second = first;
        second.setRight(line.right());
        second.setLeft(std::max(first.right() + gap::tiny, line.right() + 1 - flag->size().width()));
        flag->paint(painter, second, palette);
    }
}

} // namespace keyturn::desktop
