#pragma once

#include "client/api/api.h"
#include "desktop/theme/banner.h"

#include <QProgressBar>

namespace keyturn::desktop {

/// One long download: its progress, a way to stop it, and how it ended.
class DownloadProgress : public QWidget {
    Q_OBJECT

public:
    explicit DownloadProgress(QWidget* parent);

    /// `finish` is called only if all of it came. Both functions are let go when the work ends in any way.
    void run(client::Api& api, client::HttpCall call, std::function<void(const QByteArray&)> take,
             std::function<Notice()> finish);
    void fail(const QString& cause);
    /// Stops what is under way, and shows nothing.
    void reset();

private:
    void end(const Notice& notice);

    QWidget* m_running;
    QProgressBar* m_progress;
    Banner* m_result;
    std::unique_ptr<QObject> m_pending;
    std::function<void(const QByteArray&)> m_take;
    std::function<Notice()> m_finish;
};

} // namespace keyturn::desktop
