#pragma once

#include "desktop/card/card_body.h"
#include "desktop/card/card_header.h"
#include "desktop/decision/decision_bar.h"
#include "desktop/decision/decision_flow.h"
#include "desktop/decision/recall_strip.h"

#include <QElapsedTimer>
#include <QScrollArea>

namespace keyturn::desktop {

/// The open card. Its header and its decision bar stay put while the rest scrolls.
class CardPane : public QWidget {
    Q_OBJECT
public:
    CardPane(Session& session, const Actions& actions);

    /// Empty for none.
    void open(const QString& id);
    void showProblem(const Notice& notice) { m_problem->setNotice(notice); }

signals:
    void decided(const QString& id);
    /// The card went on to another request by itself, such as an undo that was just filed.
    void opened(const QString& id);

protected:
    bool event(QEvent* event) override;

private:
    void serveActions();
    void takeLatest();
    void refresh();
    void buildBody();
    void recheckRecords();
    void compareWith(const QString& otherId);

    Session& m_session;
    const Actions& m_actions;
    QString m_id;
    /// What is on screen, and so what a decision signs.
    RequestPtr m_shown;
    QElapsedTimer m_onScreen;
    QTimer m_arming;
    QTimer m_recheckDelay;
    DecisionFlow* m_flow;
    CardHeader* m_header;
    QScrollArea* m_scroll;
    CardBody* m_body = nullptr;
    Banner* m_problem;
    RecallStrip* m_recall;
    DecisionBar* m_bar;
    QWidget* m_card;
    QWidget* m_placeholder;
};

} // namespace keyturn::desktop
