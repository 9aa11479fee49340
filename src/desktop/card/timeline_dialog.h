#pragma once

#include "desktop/inbox/queue.h"
#include "desktop/theme/banner.h"

#include <QDialog>

namespace keyturn::desktop {

/// Every version, decision and change of state of a request.
class TimelineDialog : public QDialog {
    Q_OBJECT
public:
    TimelineDialog(Session& session, const RequestPtr& request, QWidget* parent);

    static QString decisionText(const Decision& decision);

private:
    Spans describe(const Event& event, const Decision* decision) const;
    void compareWithPrevious(int number);

    Session& m_session;
    RequestPtr m_request;
    Banner* m_problem;
};

} // namespace keyturn::desktop
