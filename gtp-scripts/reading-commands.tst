# GNU Go's questions about local fights. X is Black, O is White.

# A straight three.
#
#     A B C D E F G H J
#   9 . . . O X . . . .
#   8 O O O O X . X . .
#   7 X X X X X . . X .
#   6 . . . . X X X X X
boardsize 9
clear_board
gogui-setup B E9 B E8 B G8 B A7 B B7 B C7 B D7 B E7 B H7 B E6 B F6 B G6 B H6 B J6
gogui-setup W D9 W A8 W B8 W C8 W D8
1 dragon_status A8
#? [critical B9 B9]
2 owl_attack A8
#? [1 B9]
3 owl_defend A8
#? [1 B9]
4 owl_does_attack A9 A8
#? [0]
5 owl_does_defend B9 A8
#? [1]
trymove W B9
6 dragon_status A8
#? [alive]
popgo
trymove B B9
7 dragon_status A8
#? [dead]
popgo
8 dragon_stones A8
#? [D9 A8 B8 C8 D8]

# A race in which each side has two liberties.
#
#     A B C D E F G H J
#   5 . . . . . . . . .
#   4 . . . . . . . . .
#   3 . . O O X X . . .
#   2 . O X X O O X . .
#   1 . O . . . . X . .
clear_board
gogui-setup B E3 B F3 B C2 B D2 B G2 B G1 B F4 B G3 B E4 W C3 W D3 W B2 W E2 W F2 W B1 W C4 W B3 W D4
10 attack E2
#? [1 (E1|F1)]
11 defend C2
#? [1 (E1|F1)]
12 analyze_semeai C2 E2
#? [1 1 (E1|F1)]
13 attack F3
#? [0]

# A bamboo joint, and a stone in atari.
#
#     A B C D E F G H J
#   7 . . . . . . . . .
#   6 . . X X . . O . .
#   5 . . . . . O X O .
#   4 . . X X . . . . .
#   3 . . . . . . . . .
clear_board
gogui-setup B C6 B D6 B C4 B D4 B G5 W G6 W F5 W H5
20 disconnect C6 C4
#? [0]
21 same_dragon C6 C4
#? [1]
22 same_dragon C6 G5
#? [0]
23 attack_either C6 G5
#? [1]
24 defend_both C6 C4
#? [1]

# One point, E5, lies between two black and two white walls.
clear_board
gogui-setup B E6 B E7 B E8 B E4 B E3 B E2 W D5 W C5 W D6 W D4 W F5 W G5 W F6 W F4
increase_depths
25 connect E6 E4
#? [1 E5]
26 disconnect E6 E4
#? [1 E5]
decrease_depths
