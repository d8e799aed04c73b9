F={
('20061','GreenAndBlue.java'):[
('moveBlue','if (t == 3 && blue[x + 1][c + 1] == 1) break;','if (t == 3 && blue[x + 1][c] == 1) break;','second half looks at its own column, not the next'),
('getScore','pushGreen(i);\n                i++; // look at this row again','pushGreen(i);','green row not checked again after the shift'),
('pushGreen','for (int i = row; i > 0; i--)','for (int i = 5; i > 0; i--)','shift always starts at the wall, not at the full row'),
('checkLight','i < b; i++','i < g; i++',"blue is pushed by green's count"),
('countTiles','for (int i = 2; i < 6; i++)','for (int i = 2; i < 5; i++)','line at the wall not counted')],
('20061','TenByTen.java'):[
('main','bomb(d);\n                special(d);','special(d);\n                bomb(d);','light zone handled before delete'),
('slide','if (t == 2) y2++;\n        else if (t == 3) x2++;','if (t == 2) x2++;\n        else if (t == 3) y2++;','types 2 and 3 swapped'),
('bomb','for (int line = 6; line <= 9; line++)','for (int line = 9; line >= 6; line--)','scan from the wall misses the second full line'),
('special','if (count(5, d) > 0) size++;','else if (count(5, d) > 0) size++;','two light lines count as one'),
('pull','line >= 4; line--','line > 4; line--','outer light line never emptied')],
('20061','deque_rows.py'):[
('find_row','for r in range(2, 6):','for r in range(2, 5):','tiles in the wall row are not seen'),
('put','find_row(board, [c, c + 1])','find_row(board, [c])','flat domino checks only its left column'),
('remove_full','for r in full:','for r in reversed(full):','second full row deleted by a stale number'),
('remove_light','while 1 in board[1]:','if 1 in board[1]:','at most one line dropped'),
('<module>','play(blue, turned[t], x)','play(blue, turned[t], 3 - x)','blue mirrored without allowing for the width of a domino')],
('20061','bit_stack.py'):[
('shapes','[1 << x, 1 << x]','[1 << x]','type 2 is a single tile on blue'),
('drop','while h > 0 and','while h > 1 and','block cannot slide into the wall line'),
('clear','cnt += 1','cnt = 1','two full lines score one point'),
('trim','del stack[:over]','del stack[-over:]','light lines dropped instead of the lines at the wall'),
('tiles','for b in range(4):','for b in range(3):','last bit of each line not counted')],
('17679','CharGrid.java'):[
('solution','while (markAll())','if (markAll())','only one round'),
('isSquare',' && map[r + 1][c + 1] == ch;',';','diagonal tile not compared'),
('markAll','j < C - 1','j < C - 2','squares at the right edge missed'),
('erase','check[i][j] = false;\n                cnt++;','cnt++;','marks not reset between rounds'),
('down','k >= 0','k > 0','top row never falls')],
('17679','ColumnLists.java'):[
('solution','answer += removed;','answer = removed;','only the last round is counted'),
('init','for (int y = m - 1; y >= 0; y--)','for (int y = 0; y < m; y++)','columns stored top first, so tiles fall upward'),
('same','c == right.get(h) &&','c == left.get(h) &&','lower right tile not compared'),
('search','Math.min(left.size(), right.size())','left.size()','right column may be shorter'),
('pop','targets.get(x).descendingSet()','targets.get(x)','removal from the bottom makes indexes stale')],
('17679','column_strings.py'):[
('find_blocks','for j in range(m - 1):','for j in range(n - 1):','n used for the height'),
('find_blocks','(i + 1, j), (i + 1, j + 1)}','(i + 1, j)}','fourth tile of the square not marked'),
('squeeze','rest.rjust(','rest.ljust(','padding at the bottom, so tiles rise'),
('squeeze','rest += ch','rest = ch + rest','surviving tiles reversed'),
('solution','for i in range(n):','for i in range(m):','m used for the number of columns')],
('17679','number_grid.py'):[
('to_numbers',"ord('A') + 1","ord('A')",'letter A doubles as the empty mark'),
('check','range(1, 4)','range(1, 3)','diagonal tile not compared'),
('corners','found.append((r, c))','found.append((r, c))\n                break','only the first square of each row is taken'),
('boom','                cnt += 1','            cnt += 1','overlapping tiles counted twice'),
('gravity','grid[r - 1][c], 0\n                    moved = True','grid[r - 1][c], 0','flag never set, so tiles fall one cell only')],
}
# keep each piece free of leading blanks
F[('17679','number_grid.py')][3]=('boom','grid[nr][nc] = 0\n                cnt += 1','grid[nr][nc] = 0\n            cnt += 1','overlapping tiles counted twice')
with open('faults.tsv','w') as o:
    o.write('problem\tfile\tmethod\tright\twrong\twhat\n')
    for (p,f),l in F.items():
        for r in l:o.write('\t'.join((p,f)+r).replace('\n','\\n')+'\n')
