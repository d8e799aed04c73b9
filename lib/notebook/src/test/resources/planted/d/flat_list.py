def flatten(board):
    cells = []
    for line in board:
        cells.extend(line)
    return cells


def square_at(pos, n):
    return [pos, pos + 1, pos + n, pos + n + 1]


def collect(cells, m, n):
    targets = []
    for pos in range((m - 1) * n):
        if pos % n == n - 1 or cells[pos] is None:
            continue
        square = square_at(pos, n)
        if len({cells[p] for p in square}) == 1:
            targets.extend(square)
    return targets


def blow_up(cells, targets):
    count = 0
    for pos in targets:
        if cells[pos] is not None:
            cells[pos] = None
            count += 1
    return count


def compact(cells, m, n):
    for col in range(n):
        alive = [tile for tile in cells[col::n] if tile is not None]
        gap = [None] * (m - len(alive))
        cells[col::n] = gap + alive


def solution(m, n, board):
    cells = flatten(board)
    total = 0
    while True:
        targets = collect(cells, m, n)
        if not targets:
            return total
        total += blow_up(cells, targets)
        compact(cells, m, n)
