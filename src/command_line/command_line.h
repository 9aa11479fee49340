#pragma once

#include <QMap>
#include <QStringList>
#include <functional>
#include <stdexcept>

/// What keyturn-server and keyturn-cli share: a table of commands, which CLI11 parses and gives help for.
namespace keyturn::command_line {

/// Ends the program with this message and exit code 2.
struct WrongUsage : std::runtime_error {
    explicit WrongUsage(const QString& message) : std::runtime_error(message.toStdString()) {}
};

struct Option {
    QString name;
    /// Such as "FILE". An option without one is a flag.
    QString valueName;
    QString help;
    QString defaultValue = {};
};
using Options = QList<Option>;

struct Arguments {
    QStringList operands;
    /// What follows `--`, for a command that starts another program.
    QStringList program;
    /// By the option's name, in the order in which they were given.
    QMap<QString, QStringList> options;
    QMap<QString, QString> defaults;

    bool has(const QString& option) const { return options.contains(option); }
    QString value(const QString& option) const { return has(option) ? options[option].last() : defaults[option]; }
};

struct Command {
    /// Such as "user add".
    QString name;
    /// Such as "NAME". An operand in square brackets may be left out, and "-- COMMAND..." takes another program.
    QString operands;
    QString purpose;
    Options options;
    /// Gives the exit code.
    std::function<int(const Arguments&)> run;
};
using Commands = QList<Command>;

struct Program {
    QString name;
    QString description;
    /// Ends the program's own help.
    QString notes;
    Commands commands;
};

/// Runs the command that the application's arguments name, and gives the exit code.
int run(const Program& program);

} // namespace keyturn::command_line
