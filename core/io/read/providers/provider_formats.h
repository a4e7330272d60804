#pragma once

#include "io/read/format.h"

namespace rondo {

// The tracking files of each provider, with their metadata.
Formats cdfFormats();
Formats eptsFormats();
Formats metricaCsvFormats();
Formats pffFormats();
Formats secondSpectrumFormats();
Formats signalityFormats();
Formats skillCornerFormats();
Formats sportecFormats();
Formats statsPerformFormats();
Formats tracabFormats();

/// Reads the <match> element that TRACAB's and Second Spectrum's XML metadata share.
void readMatchElementFile(const InputFile& file, Reading& reading);

} // namespace rondo
