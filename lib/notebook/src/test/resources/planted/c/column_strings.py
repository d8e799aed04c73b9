# 17679: the board is transposed into n strings of length m, top tile first, with '#' for empty
def transpose(board):
    return [''.join(col) for col in zip(*board)]


def find_blocks(m, n, cols):
    hit = set()
    for i in range(n - 1):
        for j in range(m - 1):
            four = cols[i][j:j + 2] + cols[i + 1][j:j + 2]
            if four[0] != '#' and four == four[0] * 4:
                hit |= {(i, j), (i, j + 1), (i + 1, j), (i + 1, j + 1)}
    return hit


def squeeze(col, i, hit):
    rest = ''
    for j, ch in enumerate(col):
        if (i, j) not in hit:
            rest += ch
    return rest.rjust(len(col), '#')


def count_empty(cols):
    return sum(col.count('#') for col in cols)


def solution(m, n, board):
    cols = transpose(board)
    hit = find_blocks(m, n, cols)
    while hit:
        for i in range(n):
            cols[i] = squeeze(cols[i], i, hit)
        hit = find_blocks(m, n, cols)
    return count_empty(cols)
