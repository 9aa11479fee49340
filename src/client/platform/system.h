#pragma once

#include <QtGlobal>

namespace keyturn::client {

#ifdef Q_OS_WIN
/// The Credential Manager has one list of names for all programs.
constexpr const char* keychainEntryPrefix = "Keyturn/";
/// Only Windows itself may speak to a security key, and it asks for the PIN in a window of its own.
constexpr bool systemAsksForKeyPin = true;
#else
constexpr const char* keychainEntryPrefix = "";
constexpr bool systemAsksForKeyPin = false;
#endif

} // namespace keyturn::client
