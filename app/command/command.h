#pragma once

#include "base/error.h"
#include "base/progress.h"

#include <QStringList>

#include <map>
#include <optional>
#include <vector>

namespace rondo::cli {

/// A wrong call, which exits with 2; any other Error exits with 1.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Thrown through runCommandLine() by a command of rondo-cli that finds it needs the video libraries, before it has
/// written anything.
struct NeedsMediaProgram {};

struct Option {
    enum class Kind { Flag, Value, Values };

    QString name; ///< "--out", or a positional name such as "INPUT"
    QString help;
    Kind kind = Kind::Value;
    bool required = false;
    QStringList choices; ///< empty for any
    QString alias;       ///< another name for it, such as "--model"
};

/// What the user gave, by option name.
struct Arguments {
    std::map<QString, QStringList> given;

    bool has(const QString& name) const { return given.contains(name); }
    QStringList texts(const QString& name) const { return has(name) ? given.at(name) : QStringList(); }
    QString text(const QString& name, const QString& fallback = {}) const { return texts(name).value(0, fallback); }
    /// Throws UsageError unless it is a number from `low` to `high`.
    std::optional<double> number(const QString& name, double low, double high) const;
};

/// Described as data, so that CLI11, which is slow to compile, stays in one file.
struct Command {
    QString name; ///< "info", or "xg train" for one in a group
    QString help;
    std::vector<Option> options;
    /// `progress` shows on a terminal and stops on Ctrl+C. Empty for a group, such as "xg".
    std::function<void(const Arguments& arguments, const Progress& progress)> run;
    bool writesProject = false; ///< then it decides for itself whether the project at --out may be replaced
    bool fillsFolder = false;   ///< --out is always a folder, so it has no --force
};

/// Adds a command to the program that links it: `const Registration info(infoCommand);`
struct Registration {
    explicit Registration(Command (*describe)());
};

/// Parses the call, runs its command and returns the exit code. A QCoreApplication must exist.
int runCommandLine();

/// One line to standard output.
void print(const QString& line);
/// One line to standard error.
void tell(const QString& line);
/// The same after "warning: ", for what may make the result wrong.
void warn(const QString& line);
/// The same after "note: ", for what the user may not expect.
void note(const QString& line);

} // namespace rondo::cli
