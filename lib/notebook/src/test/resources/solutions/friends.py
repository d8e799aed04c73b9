"""A right solution to 17679, with a column as a list. Tests plant faults in it."""

total = 0


def solution(m, n, board):
    global total
    columns = [[board[r][c] for r in reversed(range(m))] for c in range(n)]
    for _ in range(999):
        gone = set()
        for c in range(n - 1):
            left, right = columns[c], columns[c + 1]
            for h in range(min(len(left), len(right)) - 1):
                if left[h] == left[h + 1] == right[h] == right[h + 1]:
                    gone |= {(c, h), (c, h + 1), (c + 1, h), (c + 1, h + 1)}
        if not gone:
            break
        total += len(gone)
        columns = [[t for h, t in enumerate(columns[c]) if (c, h) not in gone] for c in range(n)]
    return total
