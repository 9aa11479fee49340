#pragma once

#include <QStringList>

namespace keyturn {

/// The name or address in `Books <books@example.com>`, `mailto:books@example.com` or `@books`.
QString addresseeIn(const QString& text);
/// That, and every other name or address that such a text has: its display name, or the entries of a list.
QStringList peopleNamedIn(const QString& text);

/// Equal for names that people would take for one payee: `Müller & Co. Ltd` and `Mueller and Co Limited`.
QString payeeKey(const QString& payee);

/// Equal for two spellings of one bank account: with or without spaces, dashes and the word IBAN.
QString accountKey(const QString& account);

/// Equal for spellings of a bill's number that differ in case, spaces, punctuation or leading zeros: `INV-3071`,
/// `inv 03071`, `Invoice no. 3071` and `3071.pdf`.
QString numberKey(const QString& number);

/// The digits of each way to read a bill's number. Numbers for which `mayBeSameNumber` holds share an entry.
QStringList digitsOf(const QString& number);

/// Looser than `numberKey`, so it is only for bills of one payee and one amount. It also holds where one number has a
/// suffix (`8000A`, `8000-1`, `8000 copy`), a shorter or no prefix (`3071`), or its digits in other groups.
bool mayBeSameNumber(const QString& one, const QString& other);

} // namespace keyturn
