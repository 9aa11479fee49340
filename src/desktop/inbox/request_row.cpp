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

RequestRow RequestRow::of(const KnownRequest& request, Instant now) {
    const RequestView& view = request.view;
    if (!request.version.intact()) {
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
    if (view.canUndo && binding.tier == Tier::Notify) {
        row.flag = Badge{tr("Can be undone"), Tone::Accent};
    }
    return row;
}

std::optional<Badge> RequestRow::flagOf(const KnownRequest& request, Instant now) {
    const RequestView& view = request.view;
    const Card& card = request.card();
    const Impact& impact = request.binding().impact;
    const auto warning = [](const QString& text, Tone tone = Tone::Warning) {
        return Badge{text, tone, Mark::Warning};
    };
    if (looksDeceptive(impact.payee.value_or(QString())) || looksDeceptive(impact.target.value_or(QString()))) {
        return warning(tr("Look-alike letters"), Tone::Danger);
    }
    if (!view.related.isEmpty() && isWarning(view.related.first().relation)) {
        return warning(RequestWords::relation(view.related.first().relation));
    }
    if (card.dryRun.status == DryRunStatus::Failed) {
        return warning(tr("Dry run failed"), Tone::Danger);
    }
    if (!evidenceThatIs(Freshness::TooOld, card, now).isEmpty()) {
        return warning(tr("Evidence too old"), Tone::Danger);
    }
    if (card.occasion == Occasion::RecordsChanged) {
        return warning(tr("Records changed"));
    }
    QStringList gaps;
    if (!card.evidence.missing.isEmpty()) {
        gaps << tr("%1 missing").arg(card.evidence.missing.size());
    }
    if (const qsizetype stale = evidenceThatIs(Freshness::Stale, card, now).size(); stale > 0) {
        gaps << tr("%1 stale").arg(stale);
    }
    if (!gaps.isEmpty()) {
        return warning(gaps.join(", "));
    }
    if (card.occasion == Occasion::Revised) {
        return card.changes.isEmpty() ? Badge{tr("New evidence"), Tone::Good, Mark::Check}
                                      : warning(tr("Agent changed it"));
    }
    if (!view.approvals.isEmpty()) {
        return Badge{tr("%1 signed").arg(shown(view.approvals.first().reviewer)), Tone::Good, Mark::Check};
    }
    return card.bounds.isEmpty()
               ? std::nullopt
               : std::optional(warning(tr("%n bound(s)", nullptr, static_cast<int>(card.bounds.size()))));
}

int RequestRow::height() {
    return (2 * lineHeight()) + Badge().size().height() + (2 * gap::small) + gap::tiny;
}

QString RequestRow::spoken() const {
    QStringList parts{title, amount, target, standing.text, flag.value_or(Badge()).text, time};
    parts.removeAll(QString());
    return parts.join(", ");
}

void RequestRow::paint(QPainter& painter, const QRect& rect, const QPalette& palette) const {
    const QRect line(rect.left() + gap::large - 2, rect.top() + gap::small, rect.width() - (2 * gap::large) + 4,
                     lineHeight());
    drawPair(painter, line, {title, Face::Strong}, {amount, Face::Strong}, palette);
    drawPair(painter, line.translated(0, lineHeight()), {target, Face::Small, Tone::Muted},
             {time, Face::Small, Tone::Muted}, palette);
    const QRect first(line.topLeft() + QPoint(0, (2 * lineHeight()) + 2), standing.size());
    standing.paint(painter, first, palette);
    if (flag) {
        QRect second = first;
        second.setRight(line.right());
        second.setLeft(std::max(first.right() + gap::tiny, line.right() + 1 - flag->size().width()));
        flag->paint(painter, second, palette);
    }
}

} // namespace keyturn::desktop
