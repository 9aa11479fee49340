#pragma once

#include "core/policy/policy_file.h"

#include <toml++/toml.h>
#include <vector>

namespace keyturn {

/// One table of a policy or a configuration. Each getter reports a wrong value by line and key, and then gives none.
class TomlTable {
public:
    TomlTable(const toml::table& table, QString path, const QByteArray& file, LineFindings& errors)
        : m_table(&table), m_path(std::move(path)), m_file(&file), m_errors(&errors) {}

    int line() const { return static_cast<int>(m_table->source().begin.line); }
    bool has(const QString& key) const { return m_table->contains(key.toStdString()); }
    QStringList keys() const;
    QJsonObject json() const;
    /// The bytes of the file that a key and its value take.
    std::pair<qsizetype, qsizetype> rangeOf(const QString& key) const;
    void fail(const QString& key, const QString& message);
    /// For an error at this character of a text's value: it gets the line and the column that it has in the file.
    void failWithin(const QString& key, qsizetype offset, const QString& message);
    void require(const QStringList& names);
    /// Call last: any key that no getter asked for is an error.
    void refuseOtherKeys();

    std::optional<QString> text(const QString& key);
    /// With the spaces around it, so that an offset into it is one into the value.
    std::optional<QString> exactText(const QString& key);
    /// Any value. A date or a time becomes its text.
    QJsonValue anyValue(const QString& key);
    std::optional<QStringList> texts(const QString& key);
    std::optional<bool> flag(const QString& key);
    std::optional<qint64> count(const QString& key);
    std::optional<Duration> duration(const QString& key);
    std::optional<Decimal> decimal(const QString& key);
    std::optional<Thresholds> thresholds(const QString& key);
    std::optional<QJsonArray> values(const QString& key);
    std::optional<TomlTable> table(const QString& key);
    std::vector<TomlTable> tables(const QString& key);

    template <NamedEnum E>
    std::optional<E> choice(const QString& key) {
        return read<E>(key, "one of " + allNames<E>().join(", "),
                       [](const QJsonValue& value) { return fromName<E>(value.toString().trimmed().toLower()); });
    }

private:
    const toml::node* take(const QString& key);
    QString pathOf(const QString& key) const;
    static QJsonValue jsonOf(const toml::node& node);

    template <class T>
    std::optional<T> read(const QString& key, const QString& expected, const auto& convert) {
        const toml::node* node = take(key);
        std::optional<T> value = node != nullptr ? convert(jsonOf(*node)) : std::nullopt;
        if (node != nullptr && !value) {
            fail(key, "Expected " + expected + '.');
        }
        return value;
    }

    const toml::table* m_table;
    QString m_path;
    const QByteArray* m_file;
    LineFindings* m_errors;
    QStringList m_known;
};

/// Hands the file's top table to `read`, and gives all errors in the order of their lines.
LineFindings readToml(const QByteArray& text, const std::function<void(TomlTable&)>& read);

} // namespace keyturn
