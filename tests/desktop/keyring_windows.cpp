#include "desktop/keyring.h"

#include <windows.h>

#include <wincred.h>

namespace keyturn::test {
namespace {

void forEachEntry(const std::function<void(const CREDENTIALW&)>& visit) {
    DWORD count = 0;
    CREDENTIALW** entries = nullptr;
    if (CredEnumerateW(L"Keyturn/*", 0, &count, &entries) != FALSE) {
        std::for_each_n(entries, count, [&visit](const CREDENTIALW* entry) { visit(*entry); });
        CredFree(entries);
    }
}

} // namespace

QByteArrayList Keyring::secrets() {
    QByteArrayList found;
    forEachEntry([&found](const CREDENTIALW& entry) {
        found << QByteArray(reinterpret_cast<const char*>(entry.CredentialBlob), entry.CredentialBlobSize);
    });
    return found;
}

void Keyring::start() {
    stop();
}

void Keyring::stop() {
    forEachEntry([](const CREDENTIALW& entry) { CredDeleteW(entry.TargetName, entry.Type, 0); });
}

} // namespace keyturn::test
