#include "server/http/outgoing.h"

#include "core/base/limits.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "server/base/addresses.h"

#include <curl/curl.h>

namespace keyturn::server::http {
namespace {

/// Each thread has one handle, which keeps its connections and TLS sessions from call to call.
CURL* handleOfThisThread() {
    startCurl();
    thread_local const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle(curl_easy_init(), curl_easy_cleanup);
    return handle.get();
}

/// One call on a handle.
class Transfer {
public:
    Transfer(const Peer& peer, const Outgoing& call)
        : m_body(call.body ? std::optional(canonicalJson(*call.body)) : call.rawBody), m_timeout(call.timeout),
          m_answerOrigin(call.answerOrigin) {
        aimAt(peer, call.path);
        setHeaders(peer, call);
        set(CURLOPT_TIMEOUT_MS, static_cast<long>(call.timeout.count()));
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_WRITEFUNCTION, &takeBody);
        set(CURLOPT_WRITEDATA, this);
        set(CURLOPT_PREREQFUNCTION, &noteConnection);
        set(CURLOPT_PREREQDATA, this);
        if (m_body) {
            set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(m_body->size()));
            set(CURLOPT_POSTFIELDS, m_body->constData());
        }
        set(CURLOPT_CUSTOMREQUEST, call.method);
        // libcurl sends a call again by itself when a kept connection closes without an answer.
        if ((m_body || call.method != nullptr) && !call.isRead) {
            set(CURLOPT_FRESH_CONNECT, 1L);
            set(CURLOPT_FORBID_REUSE, 1L);
        }
    }
    ~Transfer() { curl_easy_reset(m_handle); }
    Q_DISABLE_COPY_MOVE(Transfer)

    CallResult perform() {
        const CURLcode code = curl_easy_perform(m_handle);
        CallResult result;
        if (code != CURLE_OK && !m_isTooLarge) {
            result.neverConnected = !m_hasConnected;
            result.failure = failureOf(code);
            return result;
        }
        long status = 0;
        curl_off_t retryAfter = 0;
        curl_easy_getinfo(m_handle, CURLINFO_RESPONSE_CODE, &status);
        curl_easy_getinfo(m_handle, CURLINFO_RETRY_AFTER, &retryAfter);
        result.status = static_cast<int>(status);
        result.retryAfter = std::chrono::seconds(std::clamp<curl_off_t>(retryAfter, 0, 24h / 1s));
        if (m_isTooLarge) {
            result.failure = result.exceededLimit.emplace("An answer is limited to 4 MiB.");
            return result;
        }
        const auto json = parseJson(m_received, m_answerOrigin);
        result.json = json ? *json : QJsonValue();
        if (!json && json.error().code == Code::Invalid) {
            result.exceededLimit = json.error().detail;
        }
        for (curl_header* header = nullptr;
             (header = curl_easy_nextheader(m_handle, CURLH_HEADER, -1, header)) != nullptr;) {
            result.headers[QString::fromLatin1(header->name).toLower()] = QString::fromLatin1(header->value);
        }
        return result;
    }

private:
    template <class T>
    void set(CURLoption option, T value) {
        curl_easy_setopt(m_handle, option, value);
    }

    void aimAt(const Peer& peer, const QString& path) {
        const QByteArray base = peer.url.toEncoded();
        const QByteArray url = (base.endsWith('/') && !path.isEmpty() ? base.chopped(1) : base) + path.toUtf8();
        set(CURLOPT_URL, url.constData());
        set(CURLOPT_PROTOCOLS_STR, "http,https");
        set(CURLOPT_HTTP_VERSION, long{CURL_HTTP_VERSION_1_1});
        if (isLoopback(peer.url.host())) {
            set(CURLOPT_PROXY, "");
        }
        trustAuthorities(m_handle, peer.authorities);
    }

    void setHeaders(const Peer& peer, const Outgoing& call) {
        QMap<QString, QString> headers{{"User-Agent", "Keyturn/" KEYTURN_VERSION}, {"Expect", {}}};
        if (!peer.token.isEmpty()) {
            headers["Authorization"] = "Bearer " + peer.token;
        }
        if (m_body) {
            headers["Content-Type"] = "application/json";
        }
        if (call.idempotencyKey) {
            headers["Idempotency-Key"] = *call.idempotencyKey;
        }
        headers.insert(call.headers);
        for (const auto& [name, value] : headers.asKeyValueRange()) {
            const QByteArray line = (name + ": " + value).toUtf8().replace('\r', ' ').replace('\n', ' ');
            m_headers.reset(curl_slist_append(m_headers.release(), line.constData()));
        }
        set(CURLOPT_HTTPHEADER, m_headers.get());
    }

    /// Never with the address, which may be a secret.
    QString failureOf(CURLcode code) const {
        switch (code) {
        case CURLE_OPERATION_TIMEDOUT:
            return "No answer came within " + formatDuration(m_timeout) + '.';
        case CURLE_GOT_NOTHING:
            return "The connection closed without an answer.";
        case CURLE_COULDNT_CONNECT:
            return "The connection was refused, or the host cannot be reached.";
        case CURLE_PEER_FAILED_VERIFICATION:
            return "Its certificate is not trusted, has expired, or is for another host.";
        default:
            return QString::fromUtf8(curl_easy_strerror(code)) + '.';
        }
    }

    static std::size_t takeBody(char* data, std::size_t, std::size_t count, void* owner) {
        auto& transfer = *static_cast<Transfer*>(owner);
        transfer.m_received.append(data, static_cast<qsizetype>(count));
        transfer.m_isTooLarge = transfer.m_received.size() > limits::bodyBytes;
        return transfer.m_isTooLarge ? 0 : count;
    }

    /// libcurl calls it once it has a connection, before it sends the first byte of the request.
    static int noteConnection(void* owner, char*, char*, int, int) {
        static_cast<Transfer*>(owner)->m_hasConnected = true;
        return CURL_PREREQFUNC_OK;
    }

    CURL* m_handle = handleOfThisThread();
    std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> m_headers{nullptr, curl_slist_free_all};
    std::optional<QByteArray> m_body;
    Duration m_timeout;
    Origin m_answerOrigin;
    QByteArray m_received;
    bool m_hasConnected = false;
    bool m_isTooLarge = false;
};

} // namespace

void startCurl() {
    [[maybe_unused]] static const CURLcode isStarted = curl_global_init(CURL_GLOBAL_DEFAULT);
}

void trustAuthorities(void* curlHandle, QByteArray pem) {
    // With a folder of CAs beside the file, libcurl would read the file again for each connection.
    curl_easy_setopt(curlHandle, CURLOPT_CAPATH, nullptr);
    // As for any program on OpenSSL, the environment may name the system's CAs.
    if (static const QByteArray file = qgetenv("SSL_CERT_FILE"); !file.isEmpty()) {
        curl_easy_setopt(curlHandle, CURLOPT_CAINFO, file.constData());
    }
    // On Windows they are in the system's store, and not in a file.
    curl_easy_setopt(curlHandle, CURLOPT_SSL_OPTIONS, pem.isEmpty() ? long{CURLSSLOPT_NATIVE_CA} : 0L);
    if (!pem.isEmpty()) {
        curl_blob authorities{pem.data(), static_cast<std::size_t>(pem.size()), CURL_BLOB_COPY};
        curl_easy_setopt(curlHandle, CURLOPT_CAINFO, nullptr);
        curl_easy_setopt(curlHandle, CURLOPT_CAINFO_BLOB, &authorities);
    }
}

CallResult send(const Peer& peer, const Outgoing& call) {
    return Transfer(peer, call).perform();
}

QByteArray formOf(const QList<std::pair<QString, QString>>& members) {
    QByteArrayList parts;
    for (const auto& [name, value] : members) {
        if (!value.isEmpty()) {
            parts << QUrl::toPercentEncoding(name) + '=' + QUrl::toPercentEncoding(value);
        }
    }
    return parts.join('&');
}

} // namespace keyturn::server::http
