#pragma once

#include "desktop/decision/choices.h"
#include "desktop/menus/actions.h"
#include "desktop/theme/text.h"

#include <QPushButton>

namespace keyturn::desktop {

class DecisionBar : public QWidget {
    Q_OBJECT
public:
    explicit DecisionBar(const Actions& actions);

    void present(const Choices& choices);

signals:
    void chosen(Choice choice);
    void queueAsked();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitLabels();

    QMap<Choice, QPushButton*> m_buttons;
    QMap<Choice, QAction*> m_actions;
    Text* m_progress;
    QPushButton* m_showInQueue;
    Text* m_hint;
    QWidget* m_content;
};

} // namespace keyturn::desktop
