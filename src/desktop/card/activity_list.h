#pragma once

#include "desktop/queues/queue.h"
#include "desktop/theme/banner.h"

#include <QBoxLayout>

namespace keyturn::desktop {

/// Every version, decision, comment and change of state of a request, with people's notes and what they overrode.
class ActivityList : public QWidget {
    Q_OBJECT
public:
    explicit ActivityList(Session& session);

    void present(const RequestPtr& request);

private:
    QWidget* entryFor(const Event& event, const Decision* decision);
    QWidget* entryFor(const Comment& comment) const;
    Span timeOf(Instant instant) const;
    void addEditNote(QBoxLayout* parts, int number);
    Spans describe(const Event& event, const Decision* decision) const;
    void compareWithPrevious(int number);

    Session& m_session;
    RequestPtr m_request;
    Banner* m_problem;
    QBoxLayout* m_entries;
};

} // namespace keyturn::desktop
