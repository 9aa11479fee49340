#pragma once

#include "desktop/queues/queue.h"

#include <QCheckBox>

namespace keyturn::desktop {

/// The reasons that are offered for rejecting some requests: their findings, and then the policy's usual ones.
class RejectReasons : public QWidget {
    Q_OBJECT
public:
    RejectReasons(const QList<RequestPtr>& requests, Instant now);

    bool isEmpty() const { return m_reasons.isEmpty(); }
    bool isAnyTicked() const;
    /// The ticked ones, as sentences for the agent of this request.
    QStringList tickedFor(const QString& requestId) const;

signals:
    void changed();
    /// A reason was ticked by its keys, which also send it.
    void sendAsked();

private:
    struct Reason {
        QCheckBox* box;
        /// By request.
        QMap<QString, QString> sentences;
    };

    void add(const QString& label, const QMap<QString, QString>& sentences);

    QList<Reason> m_reasons;
};

} // namespace keyturn::desktop
