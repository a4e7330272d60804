#pragma once

#include "io/read/input/input_file.h"

#include <QJsonArray>

#include <map>

// PFF's CSV files, each of which tells of all the matches of a competition.
namespace rondo {

bool isPffMetadataTable(const InputFile& file);
bool isPffRosterTable(const InputFile& file);

/// The rows of either table by match id, each in the layout of PFF's JSON. Throws Error naming the line.
std::map<QString, QJsonArray> readPffTable(const InputFile& file, QStringList& warnings);

} // namespace rondo
