#include "core/policy/toml_table.h"

#include "core/text/visible.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <sstream>

namespace keyturn {

namespace {

/// toml++ counts lines and characters from 1, and leaves a byte-order mark out.
qsizetype byteOffsetOf(const QByteArray& file, toml::source_position position) {
    qsizetype start = file.startsWith("\xef\xbb\xbf") ? 3 : 0;
    for (toml::source_index line = 1; line < position.line; ++line) {
        start = file.indexOf('\n', start) + 1;
    }
    const auto characters =
        QString::fromUtf8(file.mid(start, file.indexOf('\n', start) - start)).toUcs4().mid(0, position.column - 1);
    return start + QString::fromUcs4(reinterpret_cast<const char32_t*>(characters.constData()), characters.size())
                       .toUtf8()
                       .size();
}

/// Where a character of a string's value stands in the string as it is written, with its quotes and escapes.
qsizetype writtenOffsetOf(const QString& written, qsizetype offset) {
    static const QRegularExpression opening(R"(\A(?:(?:"{3}|'{3})(?:\r?\n)?|.))");
    static const QRegularExpression special(
        R"(\G(?:(?<nothing>\\[ \t]*\r?\n\s*|\r(?=\n))|(?<pair>\\U(?!0000).{8})|\\(?:u.{4}|U.{8}|.)))");
    const bool hasEscapes = written.startsWith('"');
    qsizetype place = opening.match(written).capturedLength();
    while (place < written.size()) {
        const auto match =
            hasEscapes || written[place] == u'\r' ? special.match(written, place) : QRegularExpressionMatch();
        const qsizetype characters =
            match.capturedLength("nothing") > 0 ? 0 : 1 + qsizetype{match.capturedLength("pair") > 0};
        offset -= characters;
        if (offset < 0) {
            break;
        }
        place += std::max<qsizetype>(1, match.capturedLength());
    }
    return place;
}

} // namespace

std::pair<qsizetype, qsizetype> TomlTable::rangeOf(const QString& key) const {
    const auto entry = m_table->find(key.toStdString());
    return {byteOffsetOf(*m_file, entry->first.source().begin), byteOffsetOf(*m_file, entry->second.source().end)};
}

void TomlTable::failWithin(const QString& key, qsizetype offset, const QString& message) {
    const toml::source_region& region = m_table->get(key.toStdString())->source();
    const qsizetype begin = byteOffsetOf(*m_file, region.begin);
    const QString written = QString::fromUtf8(m_file->mid(begin, byteOffsetOf(*m_file, region.end) - begin));
    const QString before = written.left(writtenOffsetOf(written, offset));
    const qsizetype lines = before.count('\n');
    const qsizetype column = (lines == 0 ? region.begin.column : 1) + characterCount(before.section('\n', -1));
    m_errors->push_back({static_cast<int>(region.begin.line + lines), pathOf(key), message, static_cast<int>(column)});
}

std::optional<QString> TomlTable::exactText(const QString& key) {
    return read<QString>(key, "text in quotes", wire::decode<QString>);
}

QJsonValue TomlTable::anyValue(const QString& key) {
    return take(key) != nullptr ? json().value(key) : QJsonValue::Undefined;
}

QStringList TomlTable::keys() const {
    QStringList names;
    for (const auto& [key, value] : *m_table) {
        names << QString::fromStdString(std::string(key.str()));
    }
    return names;
}

QJsonObject TomlTable::json() const {
    std::ostringstream text;
    text << toml::json_formatter(*m_table);
    return QJsonDocument::fromJson(QByteArray::fromStdString(text.str())).object();
}

void TomlTable::fail(const QString& key, const QString& message) {
    const toml::node* node = m_table->get(key.toStdString());
    m_errors->push_back({node != nullptr ? static_cast<int>(node->source().begin.line) : line(), pathOf(key), message});
}

void TomlTable::require(const QStringList& names) {
    for (const QString& key : names) {
        if (!has(key)) {
            fail(key, "This key is required.");
        }
    }
}

void TomlTable::refuseOtherKeys() {
    m_known.removeDuplicates();
    for (const QString& key : keys()) {
        if (!m_known.contains(key)) {
            fail(key, "Unknown key. The keys here are: " + m_known.join(", ") + '.');
        }
    }
}

std::optional<QString> TomlTable::text(const QString& key) {
    return read<QString>(key, "text in quotes", [](const QJsonValue& value) {
        const QString trimmed = value.toString().trimmed();
        return trimmed.isEmpty() ? std::nullopt : std::optional(trimmed);
    });
}

std::optional<QStringList> TomlTable::texts(const QString& key) {
    return read<QStringList>(key, R"(a list of texts, such as ["a", "b"])", wire::decode<QStringList>);
}

std::optional<bool> TomlTable::flag(const QString& key) {
    return read<bool>(key, "true or false, without quotes", wire::decode<bool>);
}

std::optional<qint64> TomlTable::count(const QString& key) {
    return read<qint64>(key, "a whole number, without quotes", [](const QJsonValue& value) {
        return value.toInteger(-1) < 0 ? std::nullopt : std::optional(value.toInteger());
    });
}

std::optional<Duration> TomlTable::duration(const QString& key) {
    return read<Duration>(key, R"(a duration such as "30s", "15m", "24h" or "5d")",
                          [](const QJsonValue& value) { return parseDuration(value.toString()); });
}

std::optional<Decimal> TomlTable::decimal(const QString& key) {
    return read<Decimal>(key, R"(a number such as "1480.50", with a point and no grouping)", Decimal::fromJson);
}

std::optional<Thresholds> TomlTable::thresholds(const QString& key) {
    auto amounts = table(key);
    if (!amounts) {
        return std::nullopt;
    }
    Thresholds limits;
    for (const QString& code : amounts->keys()) {
        const auto places = currencyPlaces(code.toUpper());
        const auto amount = amounts->decimal(code);
        if (!places || limits.contains(code.toUpper())) {
            amounts->fail(code, places ? "This currency is listed twice." : "This is not an ISO 4217 currency.");
        } else if (amount) {
            // Counted as written: "1.000" for euros is more likely a thousand than one.
            const bool hasTooManyPlaces = amount->toString().section('.', 1).size() > std::max(*places, 2);
            const auto exact = amount->withPlaces(*places);
            if (!exact || hasTooManyPlaces || *amount < Decimal()) {
                amounts->fail(code, QString("Expected zero or more, with at most %1 decimal places.").arg(*places));
            }
            limits.insert(code.toUpper(), exact.value_or(*amount));
        }
    }
    return limits;
}

std::optional<QJsonArray> TomlTable::values(const QString& key) {
    return read<QJsonArray>(key, "a list of texts, numbers or booleans", [](const QJsonValue& value) {
        const QJsonArray list = value.toArray();
        return value.isArray() && !list.contains(QJsonValue()) ? std::optional(list) : std::nullopt;
    });
}

std::optional<TomlTable> TomlTable::table(const QString& key) {
    const toml::node* node = take(key);
    if (node != nullptr && node->is_table()) {
        return TomlTable(*node->as_table(), pathOf(key), *m_file, *m_errors);
    }
    if (node != nullptr) {
        fail(key, "Expected a table, such as { key = value }.");
    }
    return std::nullopt;
}

std::vector<TomlTable> TomlTable::tables(const QString& key) {
    const toml::node* node = take(key);
    std::vector<TomlTable> list;
    if (node != nullptr && node->is_array_of_tables()) {
        for (const toml::node& entry : *node->as_array()) {
            list.emplace_back(*entry.as_table(), pathOf(key), *m_file, *m_errors);
        }
    } else if (node != nullptr && jsonOf(*node) != QJsonArray()) {
        fail(key, "Expected a list of tables, each under [[" + pathOf(key) + "]].");
    }
    return list;
}

const toml::node* TomlTable::take(const QString& key) {
    m_known << key;
    return m_table->get(key.toStdString());
}

QString TomlTable::pathOf(const QString& key) const {
    return m_path.isEmpty() ? key : m_path + '.' + key;
}

QJsonValue TomlTable::jsonOf(const toml::node& node) {
    if (const auto* list = node.as_array()) {
        QJsonArray array;
        for (const toml::node& entry : *list) {
            array.append(jsonOf(entry));
        }
        return array;
    }
    if (const auto* string = node.as_string()) {
        return QString::fromStdString(string->get());
    }
    if (const auto* integer = node.as_integer()) {
        return static_cast<qint64>(integer->get());
    }
    if (const auto* number = node.as_floating_point()) {
        return number->get();
    }
    return node.is_boolean() ? QJsonValue(node.as_boolean()->get()) : QJsonValue();
}

LineFindings readToml(const QByteArray& text, const std::function<void(TomlTable&)>& read) {
    if (text.contains('\0')) {
        return {{1, {}, "The file holds NUL bytes, as UTF-16 does. Save it as UTF-8."}};
    }
    toml::table document;
    try {
        document = toml::parse(text.toStdString());
    } catch (const toml::parse_error& error) {
        return {{static_cast<int>(error.source().begin.line), {}, error.what()}};
    }
    LineFindings errors;
    TomlTable root(document, {}, text, errors);
    read(root);
    std::ranges::stable_sort(errors, {}, &LineFinding::line);
    return errors;
}

} // namespace keyturn
