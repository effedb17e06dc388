#pragma once

#include <array>
#include <bitset>
#include <cstdint>

namespace crosshatch::internal {

/// Roughly easiest first. Of two equally hard steps, a rating names the earlier technique.
/// core/catalogue/catalogue.h has the facts about each.
enum class Technique : std::uint8_t {
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    EmptyRectangle,
    XyWing,
    XyzWing,
    WWing,
    UniqueRectangle,
    HiddenRectangle,
    AvoidableRectangle,
    FinnedFish,
    NakedQuad,
    RemotePair,
    SimpleColouring,
    Jellyfish,
    HiddenQuad,
    BugPlusOne,
    SueDeCoq,
    XChain,
    XyChain,
    Aic,
    AlsXz,
    AlsXyWing,
    AlsChain,
    ForcingChain,
    FrankenFish,
    MutantFish,
    DeathBlossom,
    Fireworks,
    SkLoop,
    Msls,
    Exocet,
    Tridagon,
    ForcingNet,
    /// No technique, but the last step of a branch whose assumption fails.
    Contradiction,
};

inline constexpr int techniqueCount = static_cast<int>(Technique::Contradiction);

inline constexpr std::array<Technique, techniqueCount> allTechniques = [] {
    std::array<Technique, techniqueCount> all{};
    for (int index = 0; index < techniqueCount; ++index)
        all[index] = static_cast<Technique>(index);
    return all;
}();

/// For the static_assert of a table that is indexed by Technique, Contradiction included.
template <typename Rows>
constexpr bool hasRowForEachTechnique(const Rows& rows)
{
    int index = 0;
    for (const auto& row : rows)
        if (static_cast<int>(row.technique) != index++)
            return false;
    return index == techniqueCount + 1;
}

constexpr bool isSingle(Technique technique)
{
    return technique == Technique::HiddenSingle || technique == Technique::NakedSingle;
}

class TechniqueSet {
public:
    static TechniqueSet all()
    {
        TechniqueSet set;
        set.m_members.set();
        return set;
    }
    static TechniqueSet singles()
    {
        TechniqueSet set;
        set.insert(Technique::HiddenSingle);
        set.insert(Technique::NakedSingle);
        return set;
    }

    bool contains(Technique technique) const { return m_members[static_cast<int>(technique)]; }
    void insert(Technique technique) { m_members.set(static_cast<int>(technique)); }
    void erase(Technique technique) { m_members.reset(static_cast<int>(technique)); }
    bool operator==(const TechniqueSet&) const = default;

private:
    std::bitset<techniqueCount> m_members;
};

} // namespace crosshatch::internal
