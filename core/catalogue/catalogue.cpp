#include "core/catalogue/catalogue.h"

#include "core/techniques/bug.h"
#include "core/techniques/chains/chains.h"
#include "core/techniques/chains/forcing_chains.h"
#include "core/techniques/chains/turbots.h"
#include "core/techniques/colouring.h"
#include "core/techniques/discount.h"
#include "core/techniques/exotic/exocet.h"
#include "core/techniques/exotic/exotic.h"
#include "core/techniques/exotic/tridagon.h"
#include "core/techniques/fish.h"
#include "core/techniques/intersections.h"
#include "core/techniques/nets/forcing_nets.h"
#include "core/techniques/rectangles.h"
#include "core/techniques/singles.h"
#include "core/techniques/subsets.h"
#include "core/techniques/sue_de_coq.h"
#include "core/techniques/wings.h"

#include <algorithm>
#include <array>

namespace crosshatch::internal {
namespace {

/// A finder whose steps are only as hard as `Least` where they at once leave a hidden single.
template <Finder Find, Difficulty Least>
constexpr RatedFinder discounted()
{
    const Finder find = [](const Board& board, StepSink& found) {
        Discount discount(board, Least, found);
        Find(board, discount);
    };
    return {find, Least};
}

constexpr bool ifOneSolution = true;

// clang-format off
constexpr std::array<TechniqueEntry, techniqueCount + 1> catalogue{{
    {Technique::HiddenSingle, "hidden-single", Family::Single, {{findHiddenSingles, 10}}, 15,
     {"..7.9.58fd9e16hgcb.86e.gd9a..2.5.f7.f4.g..2e.e792..1d.....7.36....f..ha..f.8.5i2."}},
    {Technique::NakedSingle, "naked-single", Family::Single, {{findNakedSingles, 23}}, 23,
     {"..7.9.58f.9.16hgcb.86e.gd9a..2.5.f7..4.g..2...792..1......7.36........a....8.5.2."}},
    {Technique::Pointing, "pointing", Family::Intersection, {discounted<findPointing, 17>()}, 26,
     {"ch7a5ifd22.ag.8e939...3281g8..5.a7.i.g.9h...4..i.7...hg16hi4c2eei3..gdh1dbhcaeigf"}},
    {Technique::Claiming, "claiming", Family::Intersection, {discounted<findClaiming, 19>()}, 28,
     {".5d7..f988.6..ie.g..gfhe2.dd1e29gchf..h..f.7efg3h5..bi7da962h5ccfi5ahgd258b.g.if1"}},
    {Technique::NakedPair, "naked-pair", Family::Subset, {{ofSize<findNakedSubsets, 2>, 30}}, 30,
     {"fg4h5a..92ihcfd...c5a72idhf41bi...6..c96....4.6ed.2i..i2ged681ced31h7fiba8fbic5dg"}},
    {Technique::XWing, "x-wing", Family::Fish, {{ofSize<findFish, 2>, 32}}, 32,
     {"23.5.fi7dgdec9ba6h6.i.g.2c5ib7fd8e135.42..6.g.fc.e.4.b.9b.6.3eacgf1b5h4i.e....gbf"}},
    {Technique::HiddenPair, "hidden-pair", Family::Subset,
     {discounted<ofSize<findHiddenSubsets, 2>, 20>()}, 34,
     {"ha..cefig.5.71f.c8.c..89e.1.75hiba.33b8fda9g5a..ceg8....35fh.1.e6.ab3.h.2ha974c5f"}},
    {Technique::NakedTriple, "naked-triple", Family::Subset,
     {{ofSize<findNakedSubsets, 3>, 36}}, 36,
     {"5ba798fc4..d..b.....8d..2..ahge4i3f2956cb7...bdc8f1e7if3i2h47a5872..5...daeig.hb."}},
    {Technique::Swordfish, "swordfish", Family::Fish, {{ofSize<findFish, 3>, 38}}, 38,
     {"4b..e.h..ih12d.5f.6e.81..bdc.h5b4f7.56d3..2.hg.2.8.c4e8cfd.b1e.ad5.fh.3bb7ia3ed86"}},
    {Technique::HiddenTriple, "hidden-triple", Family::Subset,
     {discounted<ofSize<findHiddenSubsets, 3>, 25>()}, 40,
     {"83iaf7e4bfgd...9c1a5bi4chgfbiefgdahc3f15b8gidgd8c192fe4.....65ii2....4a.5..49.3b."}},
    {Technique::Skyscraper, "skyscraper", Family::ShortChain, {{findSkyscrapers, 41}}, 41,
     {"i.3..b7f..fd7c.29.egb196hdc2..6ead3gdcf8gi5a27e1cb4fhi.4gb.3956cb..f.a7.6....g3b."}},
    {Technique::TwoStringKite, "two-string-kite", Family::ShortChain,
     {{findTwoStringKites, 41}}, 41,
     {"7d8....36e69.43ha.cbaf.hi..2e6c1g4ihihcdf57b1da79hbcf5ac58b4fg9fgd....8.h9b..f1.."}},
    {Technique::TurbotFish, "turbot-fish", Family::ShortChain, {{findTurbotFish, 42}}, 42,
     {".3..8d.ia8i.1c.5bd.a4.9b.3h.b.h..9d.4....i2h.fhid23157.d.if18gei6h3g5dab1..b48cf9", "545"}},
    {Technique::EmptyRectangle, "empty-rectangle", Family::ShortChain,
     {{findEmptyRectangles, 43}}, 43,
     {"hb54gifcad1ibcfe786g3h..29d.82g4.if3ci..6bh.g7.6c98a...38.bdg.62....73h...g.8cd.."}},
    {Technique::XyWing, "xy-wing", Family::Wing, {{findXyWings, 42}}, 42,
     {"7d8....36e69.43ha.cbaf.h...2e6c1g4ihihcdf57b1da79hbcf5ac58b4fg9fg.....8.h9...f1.."}},
    {Technique::XyzWing, "xyz-wing", Family::Wing, {{findXyzWings, 44}}, 44,
     {"gifba8ecd4c.gie62..2.3df9.7.6..g.b.328..5.g4..7..2.a...d.e61hgbfab4h739e85gicbd..", "415"}},
    {Technique::WWing, "w-wing", Family::Wing, {{findWWings, 44}}, 44,
     {"...h6dgc17...bef9d....i758b...2c1h4g1..f7h9be.g.e49af3..9g823af..1de6bgi6b7i1c4eh"}},
    {Technique::UniqueRectangle, "unique-rectangle", Family::Uniqueness,
     {{findUniqueRectangles, 45}}, 47,
     {"fa4.3.gh292eh74fc1hcgbf1i..g8b.1.c..cdig2...f561.d...gbi8.eg.631ef.h..7i4g3.9.5.h"}},
    {Technique::HiddenRectangle, "hidden-rectangle", Family::Uniqueness,
     {{findHiddenRectangles, 47}}, 47,
     {"7d8....36e69.43ha.cbaf.h...2e6c1g4ihihcdf57b1da79hbcf5ac58b4fg9fgd....8.h9b..f1.."}},
    {Technique::AvoidableRectangle, "avoidable-rectangle", Family::Uniqueness,
     {{findAvoidableRectangles, 47}}, 47,
     {"76d.ieb.hhe..b..f.b9.8.6..e3gi4eba8fah6i7c5bde42fh1..7.b5..h6...c82f..5afage39hd2", "277"}},
    {Technique::FinnedFish, "finned-fish", Family::Fish,
     {{ofSize<findFinnedFish, 2>, 43}, {ofSize<findFinnedFish, 3>, 49},
      {ofSize<findFinnedFish, 4>, 55}}, 55,
     {"5.h..9.g1diae...3h.67...id5.e93..86gh74f9e3ab..f...ei46h2...g5i9dc7e8abfgae9b64hc"}},
    {Technique::NakedQuad, "naked-quad", Family::Subset, {{ofSize<findNakedSubsets, 4>, 50}}, 50,
     {"..hge9a4.1g46ch5b95i.d2ag8....c76.i.9..1hd6e....bie.c....hfbia46a9ed3bg88dbi173fe"}},
    // Before colouring, which finds the same removals and would always name the rating.
    {Technique::RemotePair, "remote-pair", Family::Colouring, {{findRemotePairs, 50}}, 50,
     {".3..8d.ia8i.1c.5bd.a4.9b.3h.b.h..9d.4....i2h.fhid23157.d.if18gei6h3g5dab1..b48cf9", "545"}},
    {Technique::SimpleColouring, "simple-colouring", Family::Colouring,
     {{findSimpleColouring, 50}}, 50,
     {"2....ac59...3.9ab.1cibe.4f.31bgiefhdie6.c.ga2gh4f125ic.9.58.b3.8.ca.6ide...9.387."}},
    {Technique::Jellyfish, "jellyfish", Family::Fish, {{ofSize<findFish, 4>, 52}}, 52,
     {"a..3d.beh5438bigaf28.e.194c8.ba.3e.d..ed92ah741..he..b.b1.5d8.iiehbc.4.1g.diah.2e",
      "126 426 636"}},
    {Technique::HiddenQuad, "hidden-quad", Family::Subset, {{ofSize<findHiddenSubsets, 4>, 54}}, 54,
     {"...ah495gge1i36dh29hd..7fca5.....8.d......5.342....g1i..98g2adea4....bgh.g...1396"}},
    {Technique::BugPlusOne, "bug-plus-one", Family::Uniqueness, {{findBugs, 56}}, 58,
     {"b.ad8.3fg.3df72.8a67h.1..b4dh.26.g1.g6b.ia4.h3a.gd8f.b8dcibf1g5.27a.4h.fa.fh.72d."}},
    {Technique::SueDeCoq, "sue-de-coq", Family::SueDeCoq, {{findSueDeCoq, 60}}, 60,
     {"83.b4.e.g6b.5g.i..eg....2..c.e.b71..adf93ehg2b.7...35.i6h3edgba4ac78bfi5g52fi143h",
      "331 381 696"}},
    {Technique::XChain, "x-chain", Family::Chain, {{findXChains, 65}}, 70,
     {"i2e...84c7.8d3be.9.3.9eh.b.b.g.h94c..832..i....93...h2c..7ifb5hhg2eac6id5if8b4c7a",
      "516 621"}},
    {Technique::XyChain, "xy-chain", Family::Chain, {{findXyChains, 66}}, 71,
     {"3ie7afd2h..1.c4i5gd.7ie.6ac..436.e..e.h..9c6...c.b57.4gcb6iahdeh59...1cfa4fe83bg9"}},
    {Technique::Aic, "aic", Family::Chain, {{findAics, 70}}, 75,
     {"....7a...a.4.f95......4e81.if75hcad251h7bd...dcbia6g8e74afebi3h..3dig2.ab9.1c8..."}},
    {Technique::AlsXz, "als-xz", Family::Chain, {{findAlsXz, 75}}, 75,
     {"e4.2.6.hg6hb.7..ei71..5h.b.c.8..gb9.4.a82..g5b.g...h4.h7ef3bi141bf7..5c8icdah57f2", "373"}},
    {Technique::AlsXyWing, "als-xy-wing", Family::Chain, {{findAlsXyWings, 77}}, 77,
     {"...agb6c5g61h3edbi32e4..ga82....c1.g.....19.6ia..8dcebe...4.hga18.3.7efdfg45ah29c",
      "524 538"}},
    {Technique::AlsChain, "als-chain", Family::Chain, {{findAlsChains, 77}}, 79,
     {"...e92.4gg9..1...3..5c.7...f8g..ac9e....35.g6...76..2...3...7.4.g61...c.8...7c.1.",
      "244 268 276 278 286 372 376 378 534 542 544 571 611 614 619 621 624 631 664 768 815 878 922 "
      "949 972 979"}},
    {Technique::ForcingChain, "forcing-chain", Family::Chain, {{findForcingChains, 81}}, 86,
     {"8..2c9feg3e...fa.9..6..e4.35...b1..6....ihe14a..e6d8.b2...e7..a.35..2g.hd..98cb65",
      "234 247 321 347 427 429 433 437 439 689 729"}},
    {Technique::FrankenFish, "franken-fish", Family::Exotic, {{findFrankenFish, exoticDifficulty}}, exoticDifficulty,
     {"6ihg....5.4..5i87.7.eh4..9..6.9g...hh....4i.7.gi..83......i5gh295..h7....8g.3.5.i", "546 646 833"}},
    {Technique::MutantFish, "mutant-fish", Family::Exotic, {{findMutantFish, exoticDifficulty}}, exoticDifficulty,
     {"..g4..haf8fd.g12.31.c6.8d.7ga5..9f4b3.61...g8.dh.fgac.dh975632af.2.a..h.e.a....6."}},
    {Technique::DeathBlossom, "death-blossom", Family::Exotic, {{findDeathBlossoms, exoticDifficulty}}, exoticDifficulty,
     {"ia7fd35b8f2dhe1g3i8ecg9bafd.3.i.7f45..9e163hb5f..c.iga.9.3....f..6...4.cc.5.6...7", "738 868 881"}},
    {Technique::Fireworks, "fireworks", Family::Exotic, {{findFireworks, exoticDifficulty}}, exoticDifficulty,
     {"...i..hfd......315...18.297...3..152.3.21.986......gdcf437iaeb8g15.2.fcih9253f4ga", "226 236"}},
    {Technique::SkLoop, "sk-loop", Family::Exotic, {{findSkLoops, exoticDifficulty}}, exoticDifficulty,
     {"9...6...7.6..42.8...5.....6.2d179.3......3....1..2....a.8...7...7...4.1...6.1.8.9"}},
    {Technique::Msls, "msls", Family::Exotic, {{findMultiSectorSets, exoticDifficulty}}, exoticDifficulty,
     {"2.h..61.i3.4.....6f9..8..4..f....29......26.3.b35f.d.7.8.f.4.71..6..1..4...79..f."}},
    {Technique::Exocet, "exocet", Family::Exotic, {{findExocets, exoticDifficulty}}, exoticDifficulty,
     {"..9..f.4.8....17.f76.....2...246...36..a....b.58..2f1...731..6...6...2..5..f27.3."}},
    {Technique::Tridagon, "tridagon", Family::Exotic, {{findTridagons, exoticDifficulty}, {findTridagonNets, tridagonNetDifficulty}}, tridagonNetDifficulty,
     {"ih16g3e...f...98.7.72.hd.f97..84..i68.69.74.5..i.f5gh.6.7.i8.5....7.69.8.ih45.fg.", "282 284"}},
    {Technique::ForcingNet, "forcing-net", Family::Net,
     {{findForcingNets, forcingNetDifficulty}, {findNestedNets, nestedNetDifficulty, ifOneSolution}}, nestedNetDifficulty,
     {"e46..i....9.bda5f88a2...d9..ge.1d8...h...2..4.2.3g865.2fh4951..13..b.i.e.e9a..b.6",
      "183 187 193 197 346 353 493 513 546 887 983 987"}},
    {Technique::Contradiction, "contradiction", Family::Contradiction},
}};
// clang-format on

constexpr bool hasEveryPart(Technique technique)
{
    const TechniqueEntry& entry = catalogue[static_cast<int>(technique)];
    return !entry.id.empty() && !std::empty(entry.finders) && entry.least() <= entry.most
           && entry.example.cells.size() == Cell::count;
}
static_assert(hasRowForEachTechnique(catalogue));
static_assert(std::ranges::all_of(allTechniques, hasEveryPart));

} // namespace

const TechniqueEntry& entryOf(Technique technique)
{
    return catalogue[static_cast<int>(technique)];
}

std::string_view techniqueId(Technique technique)
{
    return entryOf(technique).id;
}

std::optional<Technique> techniqueFromId(std::string_view id)
{
    for (Technique technique : allTechniques)
        if (techniqueId(technique) == id)
            return technique;
    return std::nullopt;
}

Family familyOf(Technique technique)
{
    return entryOf(technique).family;
}

bool isBasic(Technique technique)
{
    const Family family = familyOf(technique);
    return family == Family::Single || family == Family::Intersection || family == Family::Subset;
}

bool isExotic(Technique technique)
{
    return familyOf(technique) == Family::Exotic;
}

std::optional<Technique> exoticPatternIn(const Step& step)
{
    if (isExotic(step.technique))
        return step.technique;
    for (const Branch& branch : step.branches)
        for (const Step& line : branch.steps)
            if (const std::optional<Technique> pattern = exoticPatternIn(line))
                return pattern;
    return std::nullopt;
}

bool isAdvanced(Technique technique)
{
    return isChainOrNet(technique) || isExotic(technique);
}

bool isChainOrNet(Technique technique)
{
    return familyOf(technique) == Family::Chain || familyOf(technique) == Family::Net;
}

} // namespace crosshatch::internal
