#pragma once

#include "desktop/card/card_body.h"
#include "desktop/card/card_header.h"
#include "desktop/card/findings.h"
#include "desktop/decision/decision_bar.h"
#include "desktop/decision/decision_flow.h"
#include "desktop/decision/recall_strip.h"

#include <QElapsedTimer>
#include <QScrollArea>

namespace keyturn::desktop {

/// The open card. Its header, its findings and its decision bar stay put while the rest scrolls.
class CardPane : public QWidget {
    Q_OBJECT
public:
    CardPane(Session& session, const Actions& actions);

    /// Empty for none.
    void open(const QString& id);
    /// The open card can be decided only while its request is the one that is selected in the list.
    void setSelectedId(const QString& id);
    void showProblem(const Notice& notice) { m_problem->setNotice(notice); }

signals:
    void decided(const QString& id);
    /// To be selected in its queue, such as an undo that was just filed.
    void requestAsked(const QString& id);

protected:
    bool event(QEvent* event) override;

private:
    void connectDecisions();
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
    QElapsedTimer m_onScreen;
    QTimer m_arming;
    QTimer m_recheckDelay;
    DecisionFlow* m_flow;
    CardHeader* m_header;
    Findings* m_findings;
    QScrollArea* m_scroll;
    CardBody* m_body = nullptr;
    Banner* m_problem;
    RecallStrip* m_recall;
    DecisionBar* m_bar;
    QWidget* m_card;
    QWidget* m_placeholder;
};

} // namespace keyturn::desktop
