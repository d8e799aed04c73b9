# 17679: the board transposed into one string per column, top first, '-' for empty, rebuilt and returned; marks in a boolean table.
def transpose(board):
    return ["".join(col) for col in zip(*board)]


def matches(cols):
    width, height = len(cols), len(cols[0])
    marked = [[False] * height for _ in range(width)]
    for x in range(1, width):
        for y in range(1, height):
            four = cols[x - 1][y - 1:y + 1] + cols[x][y - 1:y + 1]
            if four[0] != "-" and len(set(four)) == 1:
                marked[x - 1][y - 1] = marked[x - 1][y] = True
                marked[x][y - 1] = marked[x][y] = True
    return marked


def blank_out(cols, marked):
    result = []
    for col, flags in zip(cols, marked):
        text = ""
        for y in range(len(col)):
            text += "-" if flags[y] else col[y]
        result.append(text)
    return result


def sink(cols):
    return [col.replace("-", "").rjust(len(col), "-") for col in cols]


def count_gaps(cols):
    gaps = 0
    for col in cols:
        gaps += col.count("-")
    return gaps


def solution(m, n, board):
    cols = transpose(board)
    while True:
        after = sink(blank_out(cols, matches(cols)))
        if after == cols:
            break
        cols = after
    return count_gaps(cols)
