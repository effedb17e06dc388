#pragma once

#include <algorithm>
#include <cassert>

namespace crosshatch::internal {

/// The value that `share` of the others lie below. There must be some.
template <typename Values>
auto quantileOf(Values values, double share)
{
    assert(!values.empty() && share < 1);
    const auto wanted =
        values.begin() + static_cast<int>(share * static_cast<double>(values.size()));
    std::nth_element(values.begin(), wanted, values.end());
    return *wanted;
}

template <typename Values>
auto medianOf(Values values)
{
    return quantileOf(std::move(values), 0.5);
}

} // namespace crosshatch::internal
