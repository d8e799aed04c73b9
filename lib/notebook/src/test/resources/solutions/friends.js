// A right solution to 17679, with a column as an array. Tests plant faults in it.
function solution(m, n, board) {
  let columns = Array.from({ length: n }, (_, c) => board.map((row) => row[c]).reverse());
  for (;;) {
    const gone = new Set();
    for (let c = 1; c < n; c++) {
      for (let h = 1; h < columns[c].length; h++) {
        const square = [c - 1, c].flatMap((x) => [h - 1, h].map((y) => [x, y]));
        if (square.every(([x, y]) => columns[x][y] === columns[c][h])) {
          for (const cell of square) gone.add(String(cell));
        }
      }
    }
    if (gone.size === 0) return m * n - columns.flat().length;
    columns = columns.map((column, x) => column.filter((_, y) => !gone.has(`${x},${y}`)));
  }
}
