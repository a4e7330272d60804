#include "app/command/command.h"

#include "analysis/threat/threat_model.h"
#include "app/command/media_commands.h"
#include "app/command/out_guard.h"
#include "app/command/speed_bands_option.h"
#include "base/draft.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/settings.h"
#include "base/tr.h"
#include "learn/blas_threads.h"

#include <CLI/CLI.hpp>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <sstream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace rondo::cli {
namespace {

std::vector<Command (*)()>& registeredCommands() {
    static std::vector<Command (*)()> commands;
    return commands;
}

std::stop_source interruption;

/// The first signal lets the work unwind and tidy up; a second one ends the program.
void interrupt(int signal) {
    std::signal(signal, SIG_DFL);
    interruption.request_stop();
}

void showPercentage(double fraction) {
    static std::atomic<int> shown = -1;
    const int percent = int(fraction * 100);
    if (shown.exchange(percent) != percent)
        std::fprintf(stderr, "%3d%%\r", percent);
}

void addOption(CLI::App& parser, const Option& option) {
    const std::string name = (option.alias.isEmpty() ? option.name : option.name + ',' + option.alias).toStdString();
    const std::string help = option.help.toStdString();
    CLI::Option* added =
        option.kind == Option::Kind::Flag ? parser.add_flag(name, help) : parser.add_option(name)->description(help);
    if (option.kind == Option::Kind::Values)
        added->expected(1, CLI::detail::expected_max_vector_size)
            ->allow_extra_args(!option.name.startsWith('-'))
            ->take_all();
    if (option.kind != Option::Kind::Flag && option.name.startsWith('-'))
        added->type_name("VALUE");
    added->required(option.required);
    std::vector<std::string> choices;
    for (const QString& choice : option.choices)
        choices.push_back(choice.toStdString());
    if (!choices.empty())
        added->check(CLI::IsMember(choices));
}

CLI::App* addCommand(CLI::App& program, const Command& command) {
    CLI::App* parser = &program;
    for (const QString& word : command.name.split(' ')) {
        const auto known =
            parser->get_subcommands([&](CLI::App* group) { return group->check_name(word.toStdString()); });
        parser = known.empty() ? parser->require_subcommand(1)->add_subcommand(word.toStdString()) : known.front();
    }
    parser->description(command.help.toStdString());
    for (const Option& option : command.options)
        addOption(*parser, option);
    return parser;
}

std::atomic<int> printFailure = 0; ///< the errno of a failed write to standard output

/// The exit code of work that has succeeded: a script must not take a cut-off answer for a whole one.
int confirmPrinted() {
    if (printFailure == 0)
        return 0;
    tell(Tr::tr("error: %1").arg(Tr::tr("cannot write to standard output: %1").arg(qt_error_string(printFailure))));
    return 1;
}

int execute(const Command& command, const CLI::App& parser) {
    Arguments arguments;
    for (const Option& option : command.options)
        for (const std::string& value : parser.get_option(option.name.toStdString())->results())
            arguments.given[option.name] << QString::fromStdString(value);
    std::signal(SIGINT, interrupt);
    std::signal(SIGTERM, interrupt);
    try {
        refuseToReplace(arguments, {arguments.text("--out")}, command.writesProject);
        if (std::ranges::count(command.options, speedBandsOption().name, &Option::name) > 0)
            useSpeedBands(arguments);
        if (arguments.has("--threat-model"))
            ThreatModel::use(ThreatModel::load(arguments.text("--threat-model")));
        command.run(arguments, Progress(interruption.get_token(), isatty(2) ? showPercentage : Progress::Sink()));
        return confirmPrinted();
    } catch (const Cancelled&) {
        tell(Tr::tr("Cancelled."));
        return 1;
    } catch (const std::exception& error) {
        tell(Tr::tr("error: %1").arg(QString::fromUtf8(error.what())));
        return dynamic_cast<const UsageError*>(&error) ? 2 : 1;
    }
}

} // namespace

std::optional<double> Arguments::number(const QString& name, double low, double high) const {
    if (!has(name))
        return std::nullopt;
    bool isNumber = false;
    const double value = text(name).toDouble(&isNumber);
    if (!isNumber || !(value >= low && value <= high))
        throw UsageError(Tr::tr("%1 takes a number from %2 to %3, not “%4”")
                             .arg(name, QString::number(low), QString::number(high), text(name)));
    return value;
}

Registration::Registration(Command (*describe)()) {
    registeredCommands().push_back(describe);
}

int runCommandLine() {
    keepBlasOnCallingThread();
    keepFreedMemory();
    prepareForWriting();
    QCoreApplication::setOrganizationName("rondo");
    QCoreApplication::setApplicationName("rondo");
    QCoreApplication::setApplicationVersion(RONDO_VERSION);
    useOwnSettingsFile();
    installLanguage();

    std::vector<Command> commands;
    for (const auto describe : registeredCommands()) {
        Command& command = commands.emplace_back(describe());
        if (std::ranges::count(command.options, "--out", &Option::name) > 0 && !command.fillsFolder)
            command.options.push_back(forceOption());
    }
    // rondo-cli lists these, and hands a call of one to rondo-media.
    for (const auto& [name, help] : mediaCommands())
        if (std::ranges::count(commands, name, &Command::name) == 0)
            commands.push_back({name, help});
    std::ranges::sort(commands, {}, &Command::name);

    CLI::App program(Tr::tr("Football analysis from tracking data and video").toStdString(), "rondo-cli");
    program.set_version_flag("--version", "Rondo " RONDO_VERSION);
    std::vector<CLI::App*> parsers;
    for (const Command& command : commands)
        parsers.push_back(addCommand(program, command));

    std::vector<std::string> reversedWords;
    for (const QString& word : QCoreApplication::arguments().mid(1))
        reversedWords.insert(reversedWords.begin(), word.toStdString());
    try {
        program.parse(reversedWords);
    } catch (const CLI::ParseError& error) {
        // CLI11 reports what is missing before what it does not know, though a misspelt word is the cause of both.
        if (const std::vector<std::string> unknown = program.remaining(true);
            error.get_exit_code() != 0 && !unknown.empty())
            program.exit(CLI::ExtrasError(unknown));
        else if (std::ostringstream help; program.exit(error, help) == 0) {
            print(QString::fromStdString(help.str()).trimmed());
            return confirmPrinted();
        }
        return 2;
    }
    for (std::size_t index = 0; index < commands.size(); ++index)
        if (commands[index].run && parsers[index]->parsed())
            return execute(commands[index], *parsers[index]);
    return 2;
}

void print(const QString& line) {
    if (const QByteArray bytes = line.toUtf8(); std::puts(bytes.constData()) < 0 || std::fflush(stdout) != 0)
        printFailure = errno;
}

void tell(const QString& line) {
    std::fprintf(stderr, "%s\n", line.toUtf8().constData());
}

void warn(const QString& line) {
    tell(Tr::tr("warning: %1").arg(line));
}

void note(const QString& line) {
    tell(Tr::tr("note: %1").arg(line));
}

} // namespace rondo::cli
