EMPTY = "-"


def same_four(grid, r, c):
    first = grid[r][c].upper()
    if first == EMPTY:
        return False
    for dr, dc in ((0, 1), (1, 0), (1, 1)):
        if grid[r + dr][c + dc].upper() != first:
            return False
    return True


def mark(grid, m, n):
    found = False
    for r in range(m - 1):
        for c in range(n - 1):
            if same_four(grid, r, c):
                found = True
                for i in (r, r + 1):
                    for j in (c, c + 1):
                        grid[i][j] = grid[i][j].lower()
    return found


def sweep(grid):
    gone = 0
    for row in grid:
        for j in range(len(row)):
            if row[j].islower():
                row[j] = EMPTY
                gone += 1
    return gone


def bubble_down(grid, m, n):
    moved = True
    while moved:
        moved = False
        for r in range(1, m):
            for c in range(n):
                if grid[r][c] == EMPTY and grid[r - 1][c] != EMPTY:
                    grid[r][c] = grid[r - 1][c]
                    grid[r - 1][c] = EMPTY
                    moved = True


def solution(m, n, board):
    grid = [list(line) for line in board]
    answer = 0
    while mark(grid, m, n):
        answer += sweep(grid)
        bubble_down(grid, m, n)
    return answer
