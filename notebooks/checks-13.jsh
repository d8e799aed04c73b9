// The trusted methods behind the checks of 13-more-boards.ipynb. They give away its exercises, so
// try those first. They call nothing from the lesson, so a changed cell cannot change a check.

int trustedErase(char[][] cells, int r, int c, char colour) {
    if (r < 0 || r >= cells.length || c < 0 || c >= cells[0].length) return 0;
    if (cells[r][c] != colour) return 0;
    cells[r][c] = '.';
    return 1 + trustedErase(cells, r + 1, c, colour) + trustedErase(cells, r - 1, c, colour)
        + trustedErase(cells, r, c + 1, colour) + trustedErase(cells, r, c - 1, colour);
}

char[][] trustedDouble(char[][] board) {
    return Arrays.stream(board).map(char[]::clone).toArray(char[][]::new);
}

int trustedOne(char[][] board) {
    char[][] cells = trustedDouble(board);
    int most = 0;
    for (int r = 0; r < cells.length; r++) {
        for (int c = 0; c < cells[0].length; c++) {
            if (cells[r][c] != '.') most = Math.max(most, trustedErase(cells, r, c, cells[r][c]));
        }
    }
    return most;
}

char[][] trustedTwo(char[][] board) {
    char[][] cells = new char[board[0].length][board.length];
    for (int r = 0; r < cells.length; r++) {
        for (int c = 0; c < board.length; c++) cells[r][c] = board[board.length - 1 - c][r];
    }
    return cells;
}

char[][] trustedPush(char[][] board, int down, int right) {
    char[][] cells = trustedDouble(board);
    int rows = cells.length, columns = cells[0].length;
    for (int pass = 0; pass < rows * columns; pass++) {
        for (int r = Math.max(0, -down); r < Math.min(rows, rows - down); r++) {
            for (int c = Math.max(0, -right); c < Math.min(columns, columns - right); c++) {
                if (Character.isLetter(cells[r][c]) && cells[r + down][c + right] == '.') {
                    cells[r + down][c + right] = cells[r][c];
                    cells[r][c] = '.';
                }
            }
        }
    }
    return cells;
}

boolean trustedThree(char[][] board, int tilts) {
    return Character.isLetter(board[0][0])
        || tilts > 0 && Stream.of(trustedPush(board, 1, 0), trustedPush(board, -1, 0),
                trustedPush(board, 0, 1), trustedPush(board, 0, -1))
            .anyMatch(next -> trustedThree(next, tilts - 1));
}

// A tile seldom has to go round a stone by chance, so every second tray needs all three tilts.
Given<char[][]> trays = random -> {
    if (random.nextBoolean()) return Given.boardUpTo(4, 4, "...B#").from(random);
    while (true) {
        char[][] tray = Given.board(4, 4, "...#").from(random);
        tray[random.nextInt(4)][random.nextInt(4)] = 'B';
        if (!trustedThree(tray, 2) && trustedThree(tray, 3)) return tray;
    }
};
