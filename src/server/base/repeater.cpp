#include "server/base/repeater.h"

namespace keyturn::server {

Repeater::Repeater(const QString& name, std::function<Duration()> step) {
    m_thread.reset(QThread::create([this, name, step = std::move(step)] {
        for (Duration pause{}; !m_stop.tryAcquire(1, static_cast<int>(pause.count()));) {
            try {
                pause = step();
            } catch (const std::exception& error) {
                qWarning("%s: %s", qUtf8Printable(name), error.what());
                pause = 2s;
            }
        }
    }));
    m_thread->setObjectName(name);
    m_thread->start();
}

Repeater::~Repeater() {
    m_stop.release();
    m_thread->wait();
}

} // namespace keyturn::server
