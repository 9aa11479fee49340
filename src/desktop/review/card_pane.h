#pragma once

#include "desktop/card/activity_panel.h"
#include "desktop/card/card_body.h"
#include "desktop/card/card_header.h"
#include "desktop/card/findings_panel.h"
#include "desktop/decision/decision_bar.h"
#include "desktop/decision/decision_flow.h"
#include "desktop/decision/recall_strip.h"
#include "desktop/review/team_actions.h"

#include <QElapsedTimer>
#include <QScrollArea>

namespace keyturn::desktop {

/// The open card. Its header, its findings and its decision bar stay put while the rest scrolls.
/// Where there is room, the activity stands beside it.
class CardPane : public QWidget {
    Q_OBJECT
public:
    CardPane(Session& session, const Actions& actions);

    /// Empty for none.
    void open(const QString& id);
    /// The open card can be decided only while its request is the one that is selected in the list.
    void setSelectedId(const QString& id);
    /// While there are several, no card is shown, and they can only be rejected.
    void setSeveralSelected(const QList<RequestPtr>& requests);
    void showProblem(const Notice& notice) { m_problem->setNotice(notice); }

signals:
    void decided(const QString& id);
    /// To be selected in its queue, such as an undo that was just filed.
    void requestAsked(const QString& id);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void assemble();
    void connectDecisions();
    void showParts();
    void serveActions();
    void takeLatest();
    void refresh();
    void buildBody();
    void orderTabs();
    void recheckRecords();
    void compareWith(const QString& otherId);

    Session& m_session;
    const Actions& m_actions;
    QString m_id;
    QString m_selectedId;
    /// What is on screen, and so what a decision signs.
    RequestPtr m_shown;
    QList<RequestPtr> m_several;
    QList<Fact> m_changedFacts;
    QElapsedTimer m_onScreen;
    QTimer m_arming;
    QTimer m_recheckDelay;
    DecisionFlow* m_flow;
    CardHeader* m_header;
    FindingsPanel* m_findings;
    QScrollArea* m_scroll;
    CardBody* m_body = nullptr;
    Banner* m_problem;
    RecallStrip* m_recall;
    DecisionBar* m_bar;
    ActivityPanel* m_activity;
    TeamActions* m_teamActions;
    Text* m_placeholderText;
    QWidget* m_card = nullptr;
    QWidget* m_placeholder = nullptr;
    QWidget* m_main = nullptr;
    QWidget* m_sidePanel = nullptr;
};

} // namespace keyturn::desktop
