#pragma once

#include "desktop/card/activity_list.h"
#include "desktop/card/comment_box.h"

#include <QScrollArea>

namespace keyturn::desktop {

/// A request's activity, which scrolls to its newest entry, and the field for a comment below it.
class ActivityPanel : public QWidget {
    Q_OBJECT

public:
    explicit ActivityPanel(Session& session);

    /// For a card that has no room for it. It follows the request while it is open.
    static void openAsDialog(Session& session, const RequestPtr& request, QWidget* parent);

    void present(const RequestPtr& request);

private:
    ActivityList* m_list;
    QScrollArea* m_scroll;
    CommentBox* m_comment;
};

} // namespace keyturn::desktop
