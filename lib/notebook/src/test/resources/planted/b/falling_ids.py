# 19235: two 6x4 grids of block numbers with -1 for empty, changed in place; blue is stored transposed.
import sys

EMPTY = -1


def can_fall(grid, cells):
    for r, c in cells:
        if r == 5:
            return False
        if grid[r + 1][c] != EMPTY and (r + 1, c) not in cells:
            return False
    return True


def slide(grid, cells, number):
    while can_fall(grid, cells):
        cells = [(r + 1, c) for r, c in cells]
    for r, c in cells:
        grid[r][c] = number


def clear_lines(grid):
    cleared = 0
    for r in range(6):
        if EMPTY not in grid[r]:
            grid[r] = [EMPTY] * 4
            cleared += 1
    return cleared


def piece_at(grid, r, c):
    cells = [(r, c)]
    if c < 3 and grid[r][c + 1] == grid[r][c]:
        cells.append((r, c + 1))
    if c > 0 and grid[r][c - 1] == grid[r][c]:
        cells.append((r, c - 1))
    return cells


def settle(grid):
    for r in range(4, -1, -1):
        for c in range(4):
            number = grid[r][c]
            if number == EMPTY:
                continue
            cells = piece_at(grid, r, c)
            for a, b in cells:
                grid[a][b] = EMPTY
            slide(grid, cells, number)


def light_zone(grid):
    k = sum(1 for r in range(2) if max(grid[r]) != EMPTY)
    grid[:] = [[EMPTY] * 4 for _ in range(k)] + grid[:6 - k]


def step(grid, cells, number):
    slide(grid, cells, number)
    gained = 0
    lines = clear_lines(grid)
    while lines:
        gained += lines
        settle(grid)
        lines = clear_lines(grid)
    light_zone(grid)
    return gained


def main():
    read = sys.stdin.readline
    green = [[EMPTY] * 4 for _ in range(6)]
    blue = [[EMPTY] * 4 for _ in range(6)]
    score = 0
    for number in range(int(read())):
        t, x, y = map(int, read().split())
        g = [(0, y)]
        b = [(0, x)]
        if t == 2:
            g.append((0, y + 1))
            b.append((1, x))
        if t == 3:
            g.append((1, y))
            b.append((0, x + 1))
        score += step(green, g, number)
        score += step(blue, b, number)
    print(score)
    print(sum(v != EMPTY for row in green + blue for v in row))


main()
