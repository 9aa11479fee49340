#include "desktop/decision/decision_bar.h"

#include "desktop/decision/approve_button.h"
#include "desktop/theme/layout.h"

namespace keyturn::desktop {

DecisionBar::DecisionBar()
    : m_buttons{{Choice::Reject, button(tr("Reject…"), "reject")},
                {Choice::RequestEvidence, button(tr("Request more evidence…"), "requestEvidence")},
                {Choice::Acknowledge, button(tr("Acknowledge"), "acknowledge")},
                {Choice::Edit, button(tr("Edit then approve…"), "edit")},
                {Choice::Approve, new ApproveButton({}, "approve")},
                {Choice::Recall, button(tr("Recall"), "recall")},
                {Choice::Resolve, button(tr("Resolve…"), "resolve")},
                {Choice::Undo, new ApproveButton(tr("Undo"), "undo")}},
      m_standing(named(new Text, "standing")), m_hint(named(new Text, "hint")) {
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
    // Each of these only opens a dialog.
    for (const auto& [choice, key] :
         {std::pair{Choice::Reject, Qt::Key_R}, {Choice::RequestEvidence, Qt::Key_M}, {Choice::Edit, Qt::Key_E}}) {
        m_buttons[choice]->setShortcut(Qt::CTRL | key);
        m_buttons[choice]->setToolTip(m_buttons[choice]->shortcut().toString(QKeySequence::NativeText));
    }
    m_content = widgetOf(column({rule(), shaded(widgetOf(padded(column({m_standing, buttons}), gap::page, 10)))}, 0));
    setLayout(column({m_content}));
}

void DecisionBar::present(const Choices& choices) {
    m_content->setVisible(!choices.offered.isEmpty());
    m_buttons[Choice::Approve]->setText(buttonLabel(choices.approveLabel));
    for (const Choice choice : m_buttons.keys()) {
        QPushButton* offered = m_buttons[choice];
        const bool isOn = choices.offered.value(choice);
        // Qt would pass the focus on to the next button, where a key meant for this one would decide.
        if (offered->hasFocus() && !isOn) {
            offered->clearFocus();
        }
        offered->setVisible(choices.offered.contains(choice));
        offered->setEnabled(isOn);
        offered->setAccessibleDescription(isOn ? QString() : choices.whyOff);
    }
    const QString separator = choices.signatures.isEmpty() ? "" : " ";
    m_standing->setSpans({{choices.signatures + separator}, {choices.whyOff, Face::Strong, Tone::Warning}});
    m_standing->setVisible(!choices.signatures.isEmpty() || !choices.whyOff.isEmpty());
    m_hint->setSpans({{choices.hint, Face::Small, Tone::Muted}});
}

} // namespace keyturn::desktop
