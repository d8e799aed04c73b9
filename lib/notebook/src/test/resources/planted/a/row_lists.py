# 20061: two lists of six 0/1 rows, top row first, edited with del and insert; blue is stored transposed.
import sys

input = sys.stdin.readline


def drop(board, t, col):
    row = 1
    if t == 2:
        while row < 5 and board[row + 1][col] == 0 and board[row + 1][col + 1] == 0:
            row += 1
        board[row][col] = 1
        board[row][col + 1] = 1
    else:
        while row < 5 and board[row + 1][col] == 0:
            row += 1
        board[row][col] = 1
        if t == 3:
            board[row - 1][col] = 1


def remove_full(board):
    got = 0
    for i in range(2, 6):
        if sum(board[i]) == 4:
            del board[i]
            board.insert(0, [0, 0, 0, 0])
            got += 1
    return got


def push_light(board):
    while 1 in board[1]:
        board.pop()
        board.insert(0, [0] * 4)


def count(board):
    return sum(sum(line) for line in board)


n = int(input())
green = [[0] * 4 for _ in range(6)]
blue = [[0] * 4 for _ in range(6)]
turned = {1: 1, 2: 3, 3: 2}
score = 0
for _ in range(n):
    t, x, y = map(int, input().split())
    drop(green, t, y)
    drop(blue, turned[t], x)
    score += remove_full(green)
    score += remove_full(blue)
    push_light(green)
    push_light(blue)
print(score)
print(count(green) + count(blue))
