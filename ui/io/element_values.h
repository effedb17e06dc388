#pragma once

#include "core/format/record_sink.h"

namespace crosshatch::internal {

/// Reads XML of any vocabulary as nested values: an element is a list, its attributes are members,
/// and one with nothing but text is a value. Finds nothing in what is not well-formed.
std::vector<Record> recordsOfElements(std::string_view xml);

} // namespace crosshatch::internal
