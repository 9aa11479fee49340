#pragma once

#include <memory>
#include <mutex>

namespace keyturn::server {

/// A value that one thread replaces while others go on with the one that they got.
template <class T>
class SharedValue {
public:
    explicit SharedValue(T value = {}) { set(std::move(value)); }

    std::shared_ptr<const T> get() const {
        const std::lock_guard lock(m_mutex);
        return m_value;
    }

    void set(T value) {
        auto next = std::make_shared<const T>(std::move(value));
        const std::lock_guard lock(m_mutex);
        m_value.swap(next);
    }

private:
    mutable std::mutex m_mutex;
    std::shared_ptr<const T> m_value;
};

} // namespace keyturn::server
