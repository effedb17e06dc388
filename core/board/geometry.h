#pragma once

#include "core/board/values.h"

namespace crosshatch::internal {

inline constexpr HouseSet allRows = HouseSet::fromBits(0x1ff);
inline constexpr HouseSet allColumns = HouseSet::fromBits(0x1ff << 9);
inline constexpr HouseSet allBoxes = HouseSet::fromBits(0x1ff << 18);
inline constexpr HouseSet allLines = allRows | allColumns;

struct Geometry {
    Table<Cell, HouseSet> houses;
    Table<House, CellSet> cells;
    Table<Cell, CellSet> peers;
    /// The same as lists. A loop of fixed length is quicker than one whose end must be guessed.
    Table<House, std::array<Cell, 9>> cellLists;
    Table<Cell, std::array<Cell, 20>> peerLists;
};

inline constexpr Geometry geometryTables = [] {
    Geometry tables;
    for (Cell cell : CellSet::all()) {
        tables.houses[cell] = {House::row(cell.row()), House::column(cell.column()),
                               House::box(cell.box())};
        for (House house : tables.houses[cell])
            tables.cells[house].insert(cell);
    }
    for (Cell cell : CellSet::all())
        for (House house : tables.houses[cell])
            tables.peers[cell] |= tables.cells[house] - cell;
    for (House house : HouseSet::all())
        for (int place = 0; Cell cell : tables.cells[house])
            tables.cellLists[house][place++] = cell;
    for (Cell cell : CellSet::all())
        for (int place = 0; Cell peer : tables.peers[cell])
            tables.peerLists[cell][place++] = peer;
    return tables;
}();

constexpr HouseSet housesOf(Cell cell)
{
    return geometryTables.houses[cell];
}

constexpr CellSet cellsOf(House house)
{
    return geometryTables.cells[house];
}

constexpr CellSet cellsOf(HouseSet houses)
{
    CellSet cells;
    for (House house : houses)
        cells |= cellsOf(house);
    return cells;
}

/// The 20 other cells that share a house with `cell`.
constexpr CellSet peersOf(Cell cell)
{
    return geometryTables.peers[cell];
}

/// The cells that see at least one of `cells`.
constexpr CellSet peersOfAny(CellSet cells)
{
    CellSet peers;
    for (Cell cell : cells)
        peers |= peersOf(cell);
    return peers;
}

/// The cells that see every one of `cells`.
constexpr CellSet commonPeers(CellSet cells)
{
    CellSet peers = CellSet::all();
    for (Cell cell : cells)
        peers &= peersOf(cell);
    return peers;
}

/// The houses that hold at least one of `cells`.
constexpr HouseSet housesMetBy(CellSet cells)
{
    HouseSet houses;
    for (Cell cell : cells)
        houses |= housesOf(cell);
    return houses;
}

/// The houses that hold every one of `cells`.
constexpr HouseSet commonHouses(CellSet cells)
{
    HouseSet houses = HouseSet::all();
    for (Cell cell : cells)
        houses &= housesOf(cell);
    return houses;
}

} // namespace crosshatch::internal
