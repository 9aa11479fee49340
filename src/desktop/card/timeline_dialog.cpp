#include "desktop/card/timeline_dialog.h"

#include "desktop/card/compare_dialog.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"

namespace keyturn::desktop {

TimelineDialog::TimelineDialog(Session& session, const RequestPtr& request, QWidget* parent)
    : QDialog(parent), m_session(session), m_request(request), m_problem(new Banner(this)) {
    setWindowTitle(tr("Timeline"));
    setAttribute(Qt::WA_DeleteOnClose);
    const RequestView& view = request->view;
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(gap::large);
    grid->setVerticalSpacing(gap::medium);
    grid->setContentsMargins({});
    qsizetype decisions = 0;
    int line = 0;
    for (const Event& event : view.timeline) {
        const bool isDecision = event.kind == EventKind::Decided && decisions < view.decisions.size();
        grid->addWidget(muted(ValueWords::moment(event.at, session.serverNow()), Face::Body), line, 0, Qt::AlignTop);
        grid->addWidget(new Text(describe(event, isDecision ? &view.decisions[decisions++] : nullptr)), line, 1);
        if (event.kind == EventKind::NewVersion) {
            QPushButton* changes = link(tr("What changed"), "whatChanged");
            connect(changes, &QPushButton::clicked, this,
                    [this, number = event.version.value_or(0)] { compareWithPrevious(number); });
            grid->addWidget(changes, line, 2, Qt::AlignTop);
        }
        ++line;
    }
    grid->setRowStretch(line, 1);
    QPushButton* close = button(tr("Close"), "close");
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    auto* identity = muted(
        shown(view.id) + " · " + shown(request->card().callId) + '\n' + shown(request->version.digest()), Face::Mono);
    setLayout(
        padded(column({new Text({{RequestWords::headline(request->version), Face::Title}}), identity, rule(), m_problem,
                       Grow{scrolling(named(widgetOf(grid), "events"), windowTitle())}, row({Stretch(), close})},
                      gap::medium),
               gap::page, gap::large));
    resize(720, 460);
}

Spans TimelineDialog::describe(const Event& event, const Decision* decision) const {
    const int version = event.version.value_or(0);
    const auto aside = [](const QString& text) { return Span{text, Face::Body, Tone::Muted}; };
    if (event.occasion) {
        return {{RequestWords::occasion(*event.occasion, event.actor), Face::Strong},
                aside(" · " + tr("version %1").arg(version))};
    }
    if (decision != nullptr) {
        const bool isVoid = decision->kind == DecisionKind::Approve && version < m_request->version.number();
        return {{decisionText(*decision), Face::Strong},
                aside(" · " + (isVoid ? tr("version %1; no longer counts") : tr("version %1")).arg(version) +
                      (decision->steppedUp ? " · " + tr("with fresh credentials") : QString())),
                {decision->note ? "\n“" + shown(*decision->note, Lines::Many) + "”" : QString()}};
    }
    if (event.kind == EventKind::Other) {
        return {{tr("Update Keyturn to see this step"), Face::Strong}, aside(" · " + shown(event.actor))};
    }
    if (event.kind == EventKind::TextErased) {
        return {{tr("Card and notes erased"), Face::Strong}};
    }
    if (event.kind == EventKind::Acknowledged || event.kind == EventKind::SentAgain) {
        return {{event.kind == EventKind::SentAgain ? tr("Sent again under the same key")
                                                    : tr("Acknowledged by %1").arg(shown(event.actor)),
                 Face::Strong}};
    }
    return {
        {event.kind == EventKind::Held ? tr("Held") : RequestWords::state(event.state.value_or(State::Unknown)).text,
         Face::Strong},
        aside(event.actor == systemActor ? QString() : " · " + shown(event.actor)),
        aside(event.cause ? " · " + RequestWords::cause(*event.cause) : QString())};
}

QString TimelineDialog::decisionText(const Decision& decision) {
    const QString who = shown(decision.reviewer);
    switch (decision.kind) {
    case DecisionKind::Approve:
        return tr("Approved by %1").arg(who);
    case DecisionKind::Reject:
        return tr("Rejected by %1").arg(who);
    case DecisionKind::RequestEvidence:
        return decision.wanted.isEmpty() ? tr("%1 asked for more evidence").arg(who)
                                         : tr("%1 asked for %2").arg(who, shown(decision.wanted.join(", ")));
    case DecisionKind::Recall:
        return tr("Recalled by %1").arg(who);
    case DecisionKind::Retract:
        return tr("%1 took their approval back").arg(who);
    case DecisionKind::Other:
        return tr("Decided by %1").arg(who);
    case DecisionKind::Resolve:
        break;
    }
    return decision.result == RunResult::Succeeded ? tr("%1 found that it happened").arg(who)
                                                   : tr("%1 found that it did not happen").arg(who);
}

void TimelineDialog::compareWithPrevious(int number) {
    m_session.api().versions(m_request->view.id,
                             {this, [this, number](const Result<VersionList>& versions) {
                                  if (!versions) {
                                      m_problem->setNotice(Notice{Tone::Danger, tr("The versions could not be loaded."),
                                                                  RequestWords::problem(versions.error())});
                                      return;
                                  }
                                  const auto side = [&](int wanted) {
                                      return CompareDialog::Side{
                                          tr("version %1").arg(wanted),
                                          Version::open(versions->items.value(wanted - 1), m_request->view.id, wanted)};
                                  };
                                  (new CompareDialog(side(number - 1), side(number), this))->open();
                              }});
}

} // namespace keyturn::desktop
