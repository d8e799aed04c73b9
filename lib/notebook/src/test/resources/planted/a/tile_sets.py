# 20061: each board is a set of (depth, lane) pairs with the wall at depth 6, rebuilt and returned by every step.
import sys
from collections import Counter


def shapes(t, x, y):
    red = [(x, y)]
    if t == 2:
        red.append((x, y + 1))
    elif t == 3:
        red.append((x + 1, y))
    for_green = [(r - x, c) for r, c in red]
    for_blue = [(c - y, r) for r, c in red]
    return for_green, for_blue


def land(tiles, piece):
    while True:
        moved = [(d + 1, lane) for d, lane in piece]
        if any(p in tiles or p[0] > 5 for p in moved):
            return tiles | set(piece)
        piece = moved


def full_depths(tiles):
    per_depth = Counter(d for d, _ in tiles)
    return [d for d in per_depth if per_depth[d] == 4]


def collapse(tiles, gone):
    result = set()
    for d, lane in tiles:
        if d in gone:
            continue
        below = len([g for g in gone if g > d])
        result.add((d + below, lane))
    return result


def spill(tiles):
    k = len({d for d, _ in tiles if d < 2})
    return {(d + k, lane) for d, lane in tiles if d + k < 6}


def turn(tiles, piece):
    tiles = land(tiles, piece)
    gone = full_depths(tiles)
    tiles = collapse(tiles, gone)
    return spill(tiles), len(gone)


def main():
    data = list(map(int, sys.stdin.read().split()))
    green, blue = set(), set()
    score = 0
    for i in range(data[0]):
        g, b = shapes(*data[1 + 3 * i:4 + 3 * i])
        green, p = turn(green, g)
        blue, q = turn(blue, b)
        score += p + q
    print(score)
    print(len(green) + len(blue))


if __name__ == "__main__":
    main()
