#include "core/text/pattern.h"

#include <re2/re2.h>

namespace keyturn {

Result<Pattern> Pattern::compile(const QString& source) {
    auto expression = std::make_shared<const RE2>(source.toStdString(), RE2::Quiet);
    if (!expression->ok()) {
        return Problem{Code::Invalid, "This is not an RE2 pattern: " + QString::fromStdString(expression->error())};
    }
    return Pattern(std::move(expression));
}

QString Pattern::source() const {
    return QString::fromStdString(m_expression->pattern());
}

bool Pattern::isFoundIn(const QString& text) const {
    const QByteArray bytes = text.toUtf8();
    const auto size = static_cast<std::size_t>(bytes.size());
    return m_expression->Match({bytes.constData(), size}, 0, size, RE2::UNANCHORED, nullptr, 0);
}

QString Pattern::replaced(const QString& text, const std::function<QString(const QString& match)>& replacement) const {
    const std::string bytes = text.toStdString();
    std::string result;
    std::size_t copied = 0;
    re2::StringPiece match;
    for (std::size_t from = 0;
         from < bytes.size() && m_expression->Match(bytes, from, bytes.size(), RE2::UNANCHORED, &match, 1);) {
        const auto start = static_cast<std::size_t>(match.data() - bytes.data());
        from = start + std::max<std::size_t>(match.size(), 1);
        if (!match.empty()) {
            result += bytes.substr(copied, start - copied);
            result += replacement(QString::fromStdString(bytes.substr(start, match.size()))).toStdString();
            copied = from;
        }
    }
    return copied == 0 ? text : QString::fromStdString(result + bytes.substr(copied));
}

} // namespace keyturn
