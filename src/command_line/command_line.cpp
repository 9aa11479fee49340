#include "command_line/command_line.h"

#include "command_line/platform/console.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <QTextStream>

namespace keyturn::command_line {
namespace {

QString usageOf(const Command& command) {
    return (command.name + ' ' + command.operands).trimmed();
}

/// Lists whole commands, such as "user add NAME", where CLI11 would list their first words.
class HelpFormatter final : public CLI::Formatter {
public:
    explicit HelpFormatter(const Program& program) : m_program(program) {}

    std::string make_usage(const CLI::App* app, std::string) const override {
        const QString name = nameOf(*app);
        const auto command = std::ranges::find(m_program.commands, name, &Command::name);
        const QString rest =
            command == m_program.commands.end() ? "COMMAND [OPTIONS]" : "[OPTIONS] " + command->operands;
        return ("Usage: " + m_program.name + ' ' + name + ' ' + rest).simplified().toStdString() + '\n';
    }

    std::string make_subcommands(const CLI::App* app, CLI::AppFormatMode) const override {
        const QString name = nameOf(*app);
        std::ostringstream lines;
        for (const Command& command : m_program.commands) {
            if (name.isEmpty() || command.name.startsWith(name + ' ')) {
                CLI::detail::format_help(lines, usageOf(command).toStdString(), command.purpose.toStdString(),
                                         get_column_width());
            }
        }
        return lines.str().empty() ? std::string() : "\nCommands:\n" + lines.str();
    }

private:
    static QString nameOf(const CLI::App& app) {
        QStringList words;
        for (const CLI::App* part = &app; part->get_parent() != nullptr; part = part->get_parent()) {
            words.prepend(QString::fromStdString(part->get_name()));
        }
        return words.join(' ');
    }

    const Program& m_program;
};

class Parser {
public:
    explicit Parser(const Program& program)
        : m_program(program), m_root(program.description.toStdString(), program.name.toStdString()) {
        m_root.formatter(std::make_shared<HelpFormatter>(program));
        m_root.allow_windows_style_options(false)->allow_extras()->fallthrough()->require_subcommand(0, 1);
        m_root.set_help_flag("-h,--help", "Print this help.");
        m_root.set_version_flag("-v,--version", (program.name + ' ' + KEYTURN_VERSION).toStdString());
        for (const Command& command : program.commands) {
            add(command);
        }
        m_root.footer(program.notes.toStdString());
    }

    int run() {
        QStringList words = QCoreApplication::arguments().mid(1);
        if (const qsizetype dashes = words.indexOf("--"); dashes >= 0) {
            m_arguments.program = words.mid(dashes + 1);
            words.resize(dashes);
        }
        try {
            parse(words);
        } catch (const CLI::Success& helpOrVersion) {
            return m_root.exit(helpOrVersion);
        } catch (const CLI::ParseError& error) {
            throw WrongUsage(error.what());
        }
        const Command& command = chosenCommand();
        takeOperands(command);
        checkOptions(command);
        return command.run(m_arguments);
    }

    /// The command line that prints help on what was asked for.
    QString helpCommand() const { return (m_program.name + ' ' + chosenName()).trimmed() + " --help"; }

private:
    void add(const Command& command) {
        CLI::App* app = &m_root;
        for (const QString& word : command.name.split(' ')) {
            const auto known =
                app->get_subcommands([&](const CLI::App* other) { return other->get_name() == word.toStdString(); });
            app = known.empty() ? app->add_subcommand(word.toStdString()) : known.front();
        }
        app->description(command.purpose.toStdString());
        for (const Option& option : command.options) {
            addOption(*app, option);
            // An option may also stand before the command's name.
            if (m_root.get_option_no_throw("--" + option.name.toStdString()) == nullptr) {
                addOption(m_root, option)->group({});
            }
        }
    }

    CLI::Option* addOption(CLI::App& app, const Option& option) {
        const std::string name = "--" + option.name.toStdString();
        const QString help =
            option.defaultValue.isEmpty() ? option.help : option.help + " Default: " + option.defaultValue;
        CLI::Option* added = option.valueName.isEmpty()
                                 ? app.add_flag(name)->disable_flag_override()
                                 : app.add_option(name)->type_name(option.valueName.toStdString())->take_all();
        return added->description(help.toStdString())->each([this, key = option.name](const std::string& value) {
            m_arguments.options[key] << QString::fromStdString(value);
        });
    }

    void parse(const QStringList& words) {
        std::vector<std::string> reversed;
        for (auto word = words.rbegin(); word != words.rend(); ++word) {
            // After "--name=", CLI11 would take the next word for the value.
            const bool hasEmptyValue = word->startsWith("--") && word->indexOf('=') == word->size() - 1;
            if (hasEmptyValue) {
                reversed.emplace_back();
            }
            reversed.push_back(word->chopped(hasEmptyValue ? 1 : 0).toStdString());
        }
        m_root.parse(reversed);
    }

    QString chosenName() const {
        QStringList words;
        for (auto chosen = m_root.get_subcommands(); !chosen.empty(); chosen = chosen.front()->get_subcommands()) {
            words << QString::fromStdString(chosen.front()->get_name());
        }
        return words.join(' ');
    }

    const Command& chosenCommand() const {
        const QString name = chosenName();
        QStringList choices;
        for (const Command& command : m_program.commands) {
            if (command.name == name) {
                return command;
            }
            if (name.isEmpty() || command.name.startsWith(name + ' ')) {
                choices << (name.isEmpty() ? command.name.section(' ', 0, 0) : usageOf(command));
            }
        }
        choices.removeDuplicates();
        const std::vector<std::string> unknown = m_root.remaining(true);
        const QString given =
            unknown.empty()
                ? QString()
                : "There is no command " + (name + ' ' + QString::fromStdString(unknown.front())).trimmed() + ". ";
        throw WrongUsage(given + "Give a command: " + choices.join(", ") + '.');
    }

    void takeOperands(const Command& command) {
        for (const std::string& word : m_root.remaining(true)) {
            if (word.size() > 1 && word.starts_with('-')) {
                throw WrongUsage("There is no option " + QString::fromStdString(word).section('=', 0, 0) + '.');
            }
            m_arguments.operands << QString::fromStdString(word);
        }
        const bool takesProgram = command.operands.contains("-- ");
        if (!takesProgram) {
            m_arguments.operands += std::exchange(m_arguments.program, {});
        }
        const QStringList wanted = command.operands.section("-- ", 0, 0).split(' ', Qt::SkipEmptyParts);
        const qsizetype most = wanted.size() - wanted.count("[");
        const qsizetype count = m_arguments.operands.size();
        const bool lacksProgram = takesProgram && !command.operands.endsWith(']') && m_arguments.program.isEmpty();
        if (count > most || count < wanted.size() - wanted.filter("[").size() || lacksProgram) {
            throw WrongUsage("Usage: " + m_program.name + ' ' + usageOf(command));
        }
    }

    void checkOptions(const Command& command) {
        for (const Option& option : command.options) {
            m_arguments.defaults[option.name] = option.defaultValue;
        }
        for (const QString& option : m_arguments.options.keys()) {
            if (!m_arguments.defaults.contains(option)) {
                throw WrongUsage("--" + option + " does not go with " + command.name + '.');
            }
        }
    }

    const Program& m_program;
    CLI::App m_root;
    Arguments m_arguments;
};

} // namespace

int run(const Program& program) {
    prepareStandardStreams();
    Parser parser(program);
    try {
        return parser.run();
    } catch (const WrongUsage& error) {
        const QString cause = QString::fromUtf8(error.what());
        QTextStream(stderr) << cause << (cause.endsWith('.') ? " See " : ". See ") << parser.helpCommand() << ".\n";
        return 2;
    }
}

} // namespace keyturn::command_line
