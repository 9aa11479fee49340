#include "desktop/inbox/request_row.h"

#include "desktop/words/finding_words.h"
#include "desktop/words/request_words.h"

#include <QPainter>

namespace keyturn::desktop {
namespace {

int lineHeight() {
    return QFontMetrics(fontOf(Face::Body)).height() + 3;
}

int drawnWidthOf(const Span& span) {
    return span.text.isEmpty() ? 0 : QFontMetrics(fontOf(span.face)).horizontalAdvance(span.text.left(500)) + 1;
}

/// The right-hand text is never elided. Gives the room that is left of it.
QRect drawAtRight(QPainter& painter, const QRect& line, const Span& span, const QPalette& palette) {
    drawLine(painter, line, span, palette, Qt::AlignRight);
    return line.adjusted(0, 0, -drawnWidthOf(span) - gap::small, 0);
}

QString joined(QStringList parts, const QString& separator) {
    parts.removeAll(QString());
    return parts.join(separator);
}

} // namespace

RequestRow RequestRow::of(const KnownRequest& request, const Session& session) {
    const Instant now = session.serverNow();
    const RequestView& view = request.view;
    RequestRow row = request.isDamaged() ? RequestRow{RequestWords::headline(request.version), {}, shown(view.id)}
                                         : describing(request.version);
    row.status = statusOf(request);
    row.isTimeLeft = isUndecided(view.state) && !request.isDamaged();
    const Instant changedAt = view.timeline.isEmpty() ? view.filedAt : view.timeline.last().at;
    row.time = row.isTimeLeft ? request.binding().expiresAt - now : now - changedAt;
    const Findings findings = view.state == State::Pending ? findingsOf(view, request.version, now) : Findings();
    if (request.isDamaged()) {
        row.finding = Span{tr("Digest mismatch"), Face::Small, Tone::Danger};
    } else if (request.version.needsUpdate()) {
        // Its tier and its state may be the very values that are not understood.
        row.status = {};
        row.finding = Span{RequestWords::updateNeeded(view.state), Face::Small, Tone::Warning};
    } else if (!findings.isEmpty()) {
        row.finding = Span{FindingWords::label(findings.first(), request.version), Face::Small,
                           FindingWords::toneOf(findings.first())};
        row.moreFindings = static_cast<int>(findings.size()) - 1;
    }
    if (const QStringList names = session.colleaguesOn(view.id); !names.isEmpty() && isUndecided(view.state)) {
        row.colleague = tr("%1 has it open").arg(shortened(names.first(), 14));
    } else if (const TeamView& team = view.team(); team.assignee && (isUndecided(view.state) || view.needsAttention)) {
        row.colleague = team.isAssignedToViewer
                            ? tr("Yours")
                            : tr("With %1").arg(shortened(team.names.value(*team.assignee, *team.assignee), 14));
    }
    return row;
}

RequestRow RequestRow::describing(const Version& version) {
    const Binding& binding = version.binding();
    const Impact& impact = binding.impact;
    const QString title = RequestWords::title(version.card());
    const QString party = RequestWords::party(version);
    const QString target =
        shown(impact.target.value_or(party.isEmpty() ? binding.task.value_or(QString()) : QString()));
    const int count = static_cast<int>(impact.records.value_or(1));
    const QString records = count > 1 ? tr("%Ln record(s)", nullptr, count) : QString();
    return {party.isEmpty() ? title : party, impact.amount ? ValueWords::money(impact) : records,
            joined({party.isEmpty() ? QString() : title, impact.amount ? records : QString(),
                    target == party ? QString() : target},
                   " · ")};
}

Span RequestRow::statusOf(const KnownRequest& request) {
    const RequestView& view = request.view;
    const auto routine = [](const QString& text) { return Span{text, Face::Small, Tone::Plain}; };
    if (request.summary()->awaitsGlance) {
        return routine(tr("Can be undone"));
    }
    if (view.team().hold) {
        return {tr("On hold"), Face::Small, Tone::Warning};
    }
    if (view.state != State::Pending) {
        const Badge state = RequestWords::state(view.state);
        return state.tone == Tone::Muted ? routine(state.text) : Span{state.text, Face::Small, state.tone};
    }
    if (std::ranges::any_of(
            view.steps, [](const StepProgress& step) { return step.isEscalated && step.state == StepState::Open; })) {
        return {tr("Overdue"), Face::Small, Tone::Warning};
    }
    if (!view.approvals.isEmpty()) {
        return routine(tr("%1 signed").arg(shownName(view.approvals.last().reviewer, view.team().names)));
    }
    if (isOneOf(request.card().occasion, Occasion::Revised, Occasion::Edited)) {
        return routine(request.card().occasion == Occasion::Revised ? tr("New evidence") : tr("Edited"));
    }
    return routine(request.binding().tier == Tier::Dual ? RequestWords::tier(Tier::Dual) : QString());
}

int RequestRow::height() {
    return (2 * lineHeight()) + (2 * gap::small);
}

QString RequestRow::spoken() const {
    const QString span = ValueWords::span(time);
    return joined({party, amount, finding.value_or(Span()).text,
                   moreFindings > 0 ? tr("and %Ln more", nullptr, moreFindings) : QString(), status.text, what,
                   isTimeLeft ? tr("%1 left").arg(span) : tr("%1 ago").arg(span), colleague},
                  ", ");
}

void RequestRow::paint(QPainter& painter, const QRect& rect, const QPalette& palette) const {
    const QRect first(rect.left() + gap::large - 2, rect.top() + gap::small, rect.width() - (2 * gap::large) + 4,
                      lineHeight());
    drawLine(painter, drawAtRight(painter, first, {amount, Face::Strong}, palette), {party, Face::Strong}, palette);
    const QString when = isTimeLeft ? ValueWords::span(time) : tr("%1 ago").arg(ValueWords::span(time));
    const Span aside{colleague.isEmpty() ? when : colleague, Face::Small, Tone::Muted};
    const QRect second = drawAtRight(painter, first.translated(0, lineHeight()), aside, palette);
    if (!finding) {
        const Span lead = withSign(status);
        const QString separator = status.text.isEmpty() || what.isEmpty() ? "" : " · ";
        drawLine(painter, second, lead, palette);
        drawLine(painter, second.adjusted(drawnWidthOf(lead), 0, 0, 0), {separator + what, Face::Small, Tone::Muted},
                 palette);
        return;
    }
    // The count stays in view, however long the finding is.
    const Span worst = withSign(*finding);
    const Span more{moreFindings > 0 ? " +" + QLocale().toString(moreFindings) : QString(), Face::Small, worst.tone};
    const int width = std::min(drawnWidthOf(worst), second.width() - drawnWidthOf(more));
    drawLine(painter, {second.topLeft(), QSize(width, second.height())}, worst, palette);
    drawLine(painter, second.adjusted(width, 0, 0, 0), more, palette);
}

} // namespace keyturn::desktop
