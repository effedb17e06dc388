#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace crosshatch::internal {

/// Tells whether bytes have changed by accident, several times faster than Qt's checksums. It does
/// not depend on how they are cut up, and is part of the recovery format, so it must stay as it is.
class Fingerprint {
public:
    static std::uint64_t of(std::string_view bytes);

    void add(std::string_view bytes);
    std::uint64_t value() const;

private:
    std::uint64_t m_state = 0;
    std::uint64_t m_size = 0;
    std::array<char, 8> m_partialWord{};
};

} // namespace crosshatch::internal
