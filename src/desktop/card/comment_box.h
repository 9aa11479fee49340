#pragma once

#include "desktop/queues/queue.h"
#include "desktop/theme/banner.h"

#include <QCompleter>
#include <QLineEdit>
#include <QPushButton>
#include <QStringListModel>

namespace keyturn::desktop {

/// Where a comment is typed. After an @ it offers the colleagues who see the request. What is typed is kept as a draft.
class CommentBox : public QWidget {
    Q_OBJECT

public:
    explicit CommentBox(Session& session);

    void present(const RequestPtr& request);

private:
    QString draftName() const { return m_id + "/comment"; }
    /// Where the @ stands that the cursor follows, or -1.
    qsizetype mentionStart() const;
    void offerNames();
    void insertName(const QString& name);
    void send();
    /// The session takes the answer in.
    client::Callback<RequestView> taking(std::function<void()> onSuccess);

    Session& m_session;
    QString m_id;
    /// The request whose people the completer has.
    QString m_namesOfId;
    QLineEdit* m_text;
    QPushButton* m_send;
    QPushButton* m_markAsRead;
    Banner* m_problem;
    QStringListModel* m_names;
    QCompleter* m_completer;
    bool m_isSending = false;
};

} // namespace keyturn::desktop
