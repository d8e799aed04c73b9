# 20061: each board is a deque of six rows of four, wall at the right end; blue is stored transposed
import sys
from collections import deque

input = sys.stdin.readline


def find_row(board, cols):
    for r in range(2, 6):
        for c in cols:
            if board[r][c]:
                return r - 1
    return 5


def put(board, t, c):
    if t == 2:
        r = find_row(board, [c, c + 1])
        board[r][c] = board[r][c + 1] = 1
    else:
        r = find_row(board, [c])
        board[r][c] = 1
        if t == 3:
            board[r - 1][c] = 1


def remove_full(board):
    full = [r for r in range(6) if sum(board[r]) == 4]
    for r in full:
        del board[r]
        board.appendleft([0, 0, 0, 0])
    return len(full)


def remove_light(board):
    while 1 in board[1]:
        board.pop()
        board.appendleft([0] * 4)


def play(board, t, c):
    put(board, t, c)
    got = remove_full(board)
    remove_light(board)
    return got


green = deque([0] * 4 for _ in range(6))
blue = deque([0] * 4 for _ in range(6))
turned = {1: 1, 2: 3, 3: 2}
score = 0
for _ in range(int(input())):
    t, x, y = map(int, input().split())
    score += play(green, t, y)
    score += play(blue, turned[t], x)
print(score)
print(sum(map(sum, green)) + sum(map(sum, blue)))
