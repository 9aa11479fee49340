#pragma once

#include "core/base/time.h"

#include <QSemaphore>
#include <QThread>
#include <functional>

namespace keyturn::server {

/// Runs a step again and again on a thread of its own, until it is destroyed.
class Repeater {
public:
    /// As a pause: the step is not run again.
    static constexpr Duration never{-1};

    /// The step gives the pause until the next one. If it throws, that is logged under `name`.
    Repeater(const QString& name, std::function<Duration()> step);
    ~Repeater();
    Q_DISABLE_COPY_MOVE(Repeater)

private:
    QSemaphore m_stop;
    std::unique_ptr<QThread> m_thread;
};

} // namespace keyturn::server
