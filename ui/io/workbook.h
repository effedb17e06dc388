#pragma once

#include "ui/io/archive_part.h"
#include "ui/io/zip_archive.h"

namespace crosshatch::internal {

/// For a sheet, or for the texts that all sheets share, which are kept in memory.
inline constexpr std::uint64_t maxWorkbookPartBytes = std::uint64_t{256} << 20;

bool isWorkbook(const ZipArchive& zip);

/// Reads the sheets of an .xlsx workbook in order. A line number is that of a sheet's row.
/// Returns the fault that ended the reading, if any.
std::optional<ParseError> readWorkbook(ZipArchive& zip, RecordSink& sink, Unpacked& unpacked);

} // namespace crosshatch::internal
