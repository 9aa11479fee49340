#pragma once

#include "desktop/queues/queue.h"
#include "desktop/theme/banner.h"
#include "desktop/theme/layout.h"

#include <QDialog>
#include <QLineEdit>
#include <QPushButton>

namespace keyturn::desktop {

/// The things that a reviewer does to a request which take a few words and sign nothing.
class TeamDialog : public QDialog {
    Q_OBJECT

public:
    static TeamDialog* forAssigning(Session& session, const RequestPtr& request, QWidget* parent);
    static TeamDialog* forHolding(Session& session, const RequestPtr& request, QWidget* parent);
    static TeamDialog* forReleasing(Session& session, const RequestPtr& request, QWidget* parent);
    static TeamDialog* forAcknowledging(Session& session, const RequestPtr& request, QWidget* parent);
    static TeamDialog* forFreezing(Session& session, const RequestPtr& request, QWidget* parent);

private:
    struct Form {
        QString title;
        QString effect;
        QList<Part> fields;
        QString textLabel;
        bool needsText = false;
        QString verb;
    };
    using Send = std::function<void(TeamDialog& dialog, const QString& text)>;

    TeamDialog(Session& session, const RequestPtr& request, const Form& form, const Send& send, QWidget* parent);

    client::Callback<RequestView> takingView();
    void finish(const std::optional<Problem>& problem);
    void refreshConfirm();

    Session& m_session;
    QLineEdit* m_text;
    Banner* m_problem;
    QPushButton* m_confirm;
    bool m_needsText;
    bool m_isWaiting = false;
};

} // namespace keyturn::desktop
