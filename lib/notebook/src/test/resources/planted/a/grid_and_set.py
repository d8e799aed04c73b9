# 17679: a list of row lists changed in place, 0 for empty, marks in a set of (row, column).
def find_blocks(m, n, grid):
    found = set()
    for i in range(m - 1):
        for j in range(n - 1):
            if grid[i][j] == 0:
                continue
            if grid[i][j] == grid[i][j + 1] == grid[i + 1][j] == grid[i + 1][j + 1]:
                found.update([(i, j), (i, j + 1), (i + 1, j), (i + 1, j + 1)])
    return found


def erase(grid, found):
    for i, j in found:
        grid[i][j] = 0


def gravity(m, n, grid):
    for j in range(n):
        for i in range(m - 2, -1, -1):
            k = i
            while k + 1 < m and grid[k + 1][j] == 0:
                grid[k + 1][j] = grid[k][j]
                grid[k][j] = 0
                k += 1


def solution(m, n, board):
    grid = [list(row) for row in board]
    answer = 0
    while True:
        found = find_blocks(m, n, grid)
        if not found:
            return answer
        answer += len(found)
        erase(grid, found)
        gravity(m, n, grid)
