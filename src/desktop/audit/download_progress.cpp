#include "desktop/audit/download_progress.h"

#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"

namespace keyturn::desktop {

DownloadProgress::DownloadProgress(QWidget* parent)
    : QWidget(parent), m_progress(named(new QProgressBar, "progress")),
      m_result(named(new Banner(this), "workResult")) {
    QPushButton* stop = link(tr("Stop"), "stopWork");
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(gap::medium);
    m_running = widgetOf(row({Grow{m_progress}, stop}));
    setLayout(column({m_running, m_result}));
    m_running->hide();
    connect(stop, &QPushButton::clicked, this, [this] {
        m_pending.reset();
        end({Tone::Muted, tr("Stopped."), tr("Nothing was saved.")});
    });
}

void DownloadProgress::run(client::Api& api, client::HttpCall call, std::function<void(const QByteArray&)> take,
                           std::function<Notice()> finish) {
    m_take = std::move(take);
    m_finish = std::move(finish);
    m_pending = std::make_unique<QObject>();
    m_progress->setRange(0, 0);
    m_result->setNotice({});
    m_running->show();
    call.takePart = [this](const QByteArray& part, int percent) {
        m_progress->setRange(0, 100);
        m_progress->setValue(percent);
        m_take(part);
    };
    api.download(call, {m_pending.get(), [this](const Result<QJsonObject>& result) {
                            result ? end(m_finish()) : fail(RequestWords::problem(result.error()));
                        }});
}

void DownloadProgress::fail(const QString& cause) {
    end({Tone::Danger, tr("That did not work."), cause});
}

void DownloadProgress::reset() {
    m_pending.reset();
    end({});
    m_result->setNotice({});
}

void DownloadProgress::end(const Notice& notice) {
    m_take = nullptr;
    m_finish = nullptr;
    m_running->hide();
    m_result->setNotice(notice);
}

} // namespace keyturn::desktop
