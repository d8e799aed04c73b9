# 17679: one flat list of m*n cells, bottom row first, None for empty, shared by nested functions; marks in a list of indexes.
def solution(m, n, board):
    cells = []
    for line in reversed(board):
        cells.extend(line)

    def corners():
        starts = []
        for p in range(n * (m - 1)):
            if p % n == n - 1 or cells[p] is None:
                continue
            if all(cells[p + d] == cells[p] for d in (1, n, n + 1)):
                starts.append(p)
        return starts

    def destroy(starts):
        broken = 0
        for p in starts:
            for q in (p, p + 1, p + n, p + n + 1):
                if cells[q] is not None:
                    cells[q] = None
                    broken += 1
        return broken

    def shake():
        moved = False
        for p in range(n, m * n):
            if cells[p] is not None and cells[p - n] is None:
                cells[p - n], cells[p] = cells[p], None
                moved = True
        return moved

    def rest():
        while shake():
            pass

    total = 0
    todo = corners()
    while todo:
        total += destroy(todo)
        rest()
        todo = corners()
    return total
