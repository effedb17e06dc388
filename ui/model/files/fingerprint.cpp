#include "ui/model/files/fingerprint.h"

#include <QtEndian>

#include <bit>

namespace crosshatch::internal {
namespace {

/// One-to-one in both arguments, so that a change within one word never goes unnoticed.
std::uint64_t stirredIn(std::uint64_t state, std::uint64_t word)
{
    return (std::rotl(state, 29) ^ word) * 0x9e3779b97f4a7c15;
}

} // namespace

std::uint64_t Fingerprint::of(std::string_view bytes)
{
    Fingerprint fingerprint;
    fingerprint.add(bytes);
    return fingerprint.value();
}

void Fingerprint::add(std::string_view bytes)
{
    while (!bytes.empty()) {
        const std::size_t filled = m_size % 8;
        if (filled == 0 && bytes.size() >= 8) {
            std::uint64_t state = m_state;
            m_size += bytes.size() / 8 * 8;
            for (; bytes.size() >= 8; bytes.remove_prefix(8))
                state = stirredIn(state, qFromLittleEndian<quint64>(bytes.data()));
            m_state = state;
            continue;
        }
        m_partialWord[filled] = bytes.front();
        bytes.remove_prefix(1);
        if (++m_size % 8 == 0) {
            m_state = stirredIn(m_state, qFromLittleEndian<quint64>(m_partialWord.data()));
            m_partialWord = {};
        }
    }
}

std::uint64_t Fingerprint::value() const
{
    return stirredIn(stirredIn(m_state, qFromLittleEndian<quint64>(m_partialWord.data())), m_size);
}

} // namespace crosshatch::internal
