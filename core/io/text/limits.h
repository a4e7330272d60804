#pragma once

#include <QtGlobal>

#include <cstddef>

// Input past these limits is refused. All lie far above a real match; docs/formats.md lists them.
namespace rondo::limits {

constexpr qint64 streamedBytes = qint64(16) << 30; ///< of one tracking file, unpacked
constexpr qint64 wholeBytes = 256 << 20;           ///< of a file that is read whole: metadata, events
constexpr std::size_t recordBytes = 8 << 20;       ///< of one line or frame
constexpr qint64 packingRatio = 500;               ///< unpacked to packed size, once past 64 MB
constexpr int archiveDepth = 3;                    ///< archives within archives
constexpr int nesting = 64;                        ///< of XML elements, and of JSON in a frame
constexpr std::size_t files = 100'000;
constexpr std::size_t columns = 4'096;
constexpr std::size_t framesInPeriod = 5'000'000;
constexpr std::size_t people = 5'000;    ///< different ids in a match
constexpr std::size_t unidentified = 64; ///< of one team in one frame
constexpr std::size_t events = 1'000'000;
constexpr std::size_t listedRows = 200'000; ///< of a table that tells of many matches
constexpr std::size_t vests = 200;          ///< each counted once for every period that its files state
constexpr std::size_t fixes = 20'000'000;   ///< of all vests
constexpr qint64 vestHours = 12;            ///< either side of a session's first row
constexpr double seconds = 1e6;             ///< on a period's clock, either side of zero

} // namespace rondo::limits
