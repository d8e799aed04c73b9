# 17679: m rows of n numbers, row 0 on top; letters become 1 to 26 and 0 is empty
dr = [0, 0, 1, 1]
dc = [0, 1, 0, 1]


def to_numbers(board):
    return [[ord(ch) - ord('A') + 1 for ch in row] for row in board]


def check(grid, r, c):
    if grid[r][c] == 0:
        return False
    for d in range(1, 4):
        if grid[r + dr[d]][c + dc[d]] != grid[r][c]:
            return False
    return True


def corners(grid, m, n):
    found = []
    for r in range(m - 1):
        for c in range(n - 1):
            if check(grid, r, c):
                found.append((r, c))
    return found


def boom(grid, found):
    cnt = 0
    for r, c in found:
        for d in range(4):
            nr, nc = r + dr[d], c + dc[d]
            if grid[nr][nc]:
                grid[nr][nc] = 0
                cnt += 1
    return cnt


def gravity(grid, m, n):
    moved = True
    while moved:
        moved = False
        for r in range(m - 1, 0, -1):
            for c in range(n):
                if grid[r][c] == 0 and grid[r - 1][c]:
                    grid[r][c], grid[r - 1][c] = grid[r - 1][c], 0
                    moved = True


def solution(m, n, board):
    answer = 0
    grid = to_numbers(board)
    while True:
        found = corners(grid, m, n)
        if not found:
            return answer
        answer += boom(grid, found)
        gravity(grid, m, n)
