# A board is the set of its tiles, each (depth, lane). The wall is behind depth 5.


def shape_for_green(t, y):
    cells = {(1, y)}
    if t == 2:
        cells.add((1, y + 1))
    elif t == 3:
        cells.add((0, y))
    return cells


def shape_for_blue(t, x):
    turned = {1: 1, 2: 3, 3: 2}
    return shape_for_green(turned[t], x)


def land(tiles, cells):
    while True:
        moved = {(d + 1, lane) for d, lane in cells}
        if any(d > 5 for d, _ in moved) or moved & tiles:
            return tiles | cells
        cells = moved


def full_depths(tiles):
    found = []
    for d in range(6):
        if all((d, lane) in tiles for lane in range(4)):
            found.append(d)
    return found


def erase(tiles, depths):
    rest = set()
    for d, lane in tiles:
        if d in depths:
            continue
        below = len([f for f in depths if f > d])
        rest.add((d + below, lane))
    return rest


def overflow(tiles):
    k = len({d for d, _ in tiles if d < 2})
    return {(d + k, lane) for d, lane in tiles if d + k <= 5}


def turn(tiles, cells):
    tiles = land(tiles, cells)
    depths = full_depths(tiles)
    tiles = erase(tiles, depths)
    tiles = overflow(tiles)
    return tiles, len(depths)


def main():
    green = set()
    blue = set()
    score = 0
    for _ in range(int(input())):
        t, x, y = map(int, input().split())
        green, a = turn(green, shape_for_green(t, y))
        blue, b = turn(blue, shape_for_blue(t, x))
        score += a + b
    print(score)
    print(len(green) + len(blue))


if __name__ == "__main__":
    main()
