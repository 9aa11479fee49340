#pragma once

#include <QtGlobal>

/// Limits that code enforces. The lengths of single fields are in resources/schemas.
namespace keyturn::limits {

constexpr qsizetype bodyBytes = qsizetype{4} * 1024 * 1024;
constexpr qsizetype policyBytes = qsizetype{1024} * 1024;
/// A file that keyturn-cli reads whole.
constexpr qsizetype inputFileBytes = qsizetype{64} * 1024 * 1024;
constexpr qsizetype nesting = 32;
constexpr qsizetype listEntries = 10'000;
/// An empty list is two bytes to send and two hundred to hold.
constexpr qsizetype containers = 200'000;
constexpr qsizetype identifierCharacters = 128;
constexpr qsizetype targetCharacters = 512;
constexpr qsizetype noteCharacters = 2'000;
constexpr qsizetype reportedErrors = 200;
constexpr int versions = 50;
constexpr int waitSeconds = 300;

} // namespace keyturn::limits
