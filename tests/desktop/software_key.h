#pragma once

#include "desktop/authenticator.h"

namespace keyturn::test {

/// An authenticator that libfido2 finds as if on USB. The test program has its own `fido_dev_info_manifest`,
/// which lists the key that is plugged in and no real device.
class SoftwareKey {
public:
    using Finger = Authenticator::Finger;

    /// With no PIN, it reads a fingerprint.
    explicit SoftwareKey(const QByteArray& pin = {});
    ~SoftwareKey();
    Q_DISABLE_COPY_MOVE(SoftwareKey)

    /// In place of any other.
    void plugIn();
    static void unplug();
    void setFinger(Finger finger);
    /// As a copy of it would be.
    void turnCounterBack();

private:
    std::shared_ptr<Authenticator> m_authenticator;
};

} // namespace keyturn::test
