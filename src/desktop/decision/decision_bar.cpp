#include "desktop/decision/decision_bar.h"

#include "desktop/decision/approve_button.h"
#include "desktop/theme/layout.h"

namespace keyturn::desktop {

DecisionBar::DecisionBar(const Actions& actions)
    : m_buttons{{Choice::Reject, button({}, "reject")},
                {Choice::RequestEvidence, button({}, "requestEvidence")},
                {Choice::Acknowledge, button(tr("Acknowledge"), "acknowledge")},
                {Choice::Assign, button(tr("Owner and note…"), "assign")},
                {Choice::Release, button(tr("Release…"), "release")},
                {Choice::Edit, button({}, "edit")},
                {Choice::Approve, new ApproveButton({}, "approve")},
                {Choice::TakeBack, button(tr("Take back my approval"), "takeBack")},
                {Choice::Recall, button(tr("Recall"), "recall")},
                {Choice::Resolve, button(tr("Resolve…"), "resolve")},
                {Choice::Undo, new ApproveButton(tr("Undo"), "undo")}},
      m_actions{{Choice::Reject, actions[MenuAction::Reject]},
                {Choice::RequestEvidence, actions[MenuAction::RequestEvidence]},
                {Choice::Edit, actions[MenuAction::Edit]}},
      m_progress(named(new Text, "standing")), m_showInQueue(link(tr("Show it in its queue"), "showInQueue")),
      m_hint(named(new Text, "hint")) {
    m_hint->setMostLines(2);
    QBoxLayout* buttons = row({});
    for (const Choice choice : m_buttons.keys()) {
        if (choice == Choice::Edit) {
            buttons->addStretch(1);
            buttons->addWidget(m_hint);
        }
        buttons->addWidget(m_buttons[choice]);
        connect(m_buttons[choice], &QPushButton::clicked, this, [this, choice] { emit chosen(choice); });
    }
    for (const Choice choice : m_actions.keys()) {
        Actions::serve(m_actions[choice], this, [this, choice] { m_buttons[choice]->click(); });
        m_buttons[choice]->setToolTip(m_actions[choice]->shortcut().toString(QKeySequence::NativeText));
    }
    m_buttons[Choice::TakeBack]->setToolTip(tr("The request returns to the inbox."));
    m_buttons[Choice::Recall]->setToolTip(tr("The request is closed, and cannot be opened again."));
    connect(m_showInQueue, &QPushButton::clicked, this, &DecisionBar::queueAsked);
    m_content = widgetOf(column(
        {rule(), shaded(widgetOf(padded(column({row({Grow{m_progress}, m_showInQueue}), buttons}), gap::page, 10)))},
        0));
    setLayout(column({m_content}));
    // The labels fit the bar, and not the other way round.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void DecisionBar::present(const Choices& choices) {
    const QString unlisted =
        choices.isUnlisted ? tr("It has left this list, so it cannot be decided here.") : QString();
    m_content->setVisible(!choices.offered.isEmpty());
    m_buttons[Choice::Approve]->setText(buttonLabel(choices.approveLabel));
    m_buttons[Choice::Approve]->setForegroundRole(choices.approvesAnyway ? QPalette::ButtonText : QPalette::Link);
    m_buttons[Choice::Reject]->setText(
        choices.requestCount > 1 ? tr("Reject %Ln request(s)…", nullptr, choices.requestCount) : tr("Reject…"));
    for (const Choice choice : m_buttons.keys()) {
        QPushButton* offered = m_buttons[choice];
        const bool isOn = choices.offered.value(choice);
        // Qt would pass the focus on to the next button, where a key meant for this one would decide.
        if (offered->hasFocus() && !isOn) {
            offered->clearFocus();
        }
        offered->setVisible(choices.offered.contains(choice));
        offered->setEnabled(isOn);
        if (QAction* action = m_actions.value(choice)) {
            action->setEnabled(isOn);
        }
        offered->setAccessibleDescription(isOn ? QString() : (choices.whyOff + ' ' + unlisted).trimmed());
    }
    const auto spaced = [](const QString& text) { return text.isEmpty() ? text : text + ' '; };
    m_progress->setSpans(choices.signatures + Spans{{choices.signatures.isEmpty() ? "" : " "},
                                                    {spaced(choices.whyOff), Face::Strong, Tone::Warning},
                                                    {unlisted, Face::Body, Tone::Muted}});
    m_progress->setVisible(!m_progress->text().isEmpty());
    m_showInQueue->setVisible(choices.isUnlisted);
    m_hint->setSpans({{choices.hint, Face::Small, Tone::Muted}});
    fitLabels();
}

void DecisionBar::resizeEvent(QResizeEvent*) {
    fitLabels();
}

void DecisionBar::fitLabels() {
    const QMap<Choice, QString> full{{Choice::RequestEvidence, tr("Request more evidence…")},
                                     {Choice::Edit, tr("Edit then approve…")}};
    const QMap<Choice, QString> brief{{Choice::RequestEvidence, tr("Evidence…")}, {Choice::Edit, tr("Edit…")}};
    int spare = width() - (2 * gap::page);
    for (const Choice choice : m_buttons.keys()) {
        if (const QPushButton* offered = m_buttons[choice]; !offered->isHidden()) {
            spare -=
                offered->fontMetrics().horizontalAdvance(full.value(choice, offered->text())) + gap::page + gap::large;
        }
    }
    for (const Choice choice : full.keys()) {
        m_buttons[choice]->setText(spare >= 0 ? full[choice] : brief[choice]);
        m_buttons[choice]->setAccessibleName(full[choice]);
    }
    m_hint->setVisible(spare >= m_hint->sizeHint().width() * 2 / 3);
}

} // namespace keyturn::desktop
