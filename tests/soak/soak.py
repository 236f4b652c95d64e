#!/usr/bin/env python3
"""Plays many fast games in one engine process, and watches for faults and for growing memory.

Sizes, rule sets, players and handicaps are mixed, with undo, pondering and interrupted analysis.
A second process that never searches checks each move. Memory is read from Linux's /proc.
"""

import argparse
import random
import signal
import subprocess
import sys
import time

RULES = "chinese japanese korean aga ing new-zealand tromp-taylor punigo".split()
PATIENCE_SECONDS = 60


class Engine:
    def __init__(self, *command):
        self.process = subprocess.Popen(
            [*command, "--log-level", "off"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.last_command = ""

    def send(self, command):
        self.last_command = command
        self.process.stdin.write(command + "\n")
        self.process.stdin.flush()
        signal.alarm(PATIENCE_SECONDS)

    def read_line(self):
        line = self.process.stdout.readline()
        if not line:
            sys.exit(f"the engine exited at '{self.last_command}'")
        return line

    def read_reply(self):
        return "".join(iter(self.read_line, "\n"))

    def ask(self, command):
        self.send(command)
        reply = self.read_reply()
        if not reply.startswith("="):
            sys.exit(f"'{command}' failed: {reply}")
        return reply[1:].strip()

    def megabytes(self):
        with open(f"/proc/{self.process.pid}/status") as status:
            return next(int(line.split()[1]) for line in status if line.startswith("VmRSS")) / 1024


class Soak:
    def __init__(self, program, seed):
        self.random = random.Random(seed)
        self.player = Engine(program, "--playouts", "30", "--memory", "8")
        self.referee = Engine(program)
        self.moves = 0
        self.stop_times = []

    def tell_both(self, command):
        self.referee.ask(command)
        self.player.ask(command)

    def start_game(self):
        """Returns the number of points, and the side to move."""
        choose = self.random
        columns, rows = choose.randint(1, 9), choose.randint(1, 9)
        if choose.random() < 0.01:
            columns = rows = choose.choice([13, 19, 25])
        self.tell_both(f"kgs-rules {choose.choice(RULES)}")
        self.tell_both(f"boardsize {columns} {rows}")
        self.tell_both(f"komi {choose.choice([-3, 0, 0.5, 7, 7.5])}")
        self.player.ask(f"ponnuki-level {choose.choice([1, 3, 5, 'full', 'full'])}")
        self.player.ask(f"ponnuki-param player {choose.choice(['tree', 'tree', 'flat'])}")
        self.player.ask(f"ponnuki-param threads {choose.randint(1, 3)}")
        self.player.ask(f"ponnuki-param ponder {choose.randint(0, 1)}")
        if columns * rows < 16 or choose.random() > 0.2:
            return columns * rows, "b"
        stones = self.player.ask(f"place_free_handicap {choose.randint(2, 5)}")
        self.referee.ask(f"set_free_handicap {stones}")
        return columns * rows, "w"

    def interrupt_analysis(self, color):
        self.player.send(f"{self.random.choice(['lz', 'kata'])}-analyze {color} 1")
        self.player.read_line()
        time.sleep(self.random.uniform(0, 0.01))
        start = time.monotonic()
        self.player.send("name")
        self.player.read_reply()
        if self.player.read_reply() != "= Ponnuki\n":
            sys.exit("the command after an analysis got a wrong reply")
        self.stop_times.append(time.monotonic() - start)

    def play_game(self):
        """Returns whether the game came to an end; under a simple ko, a tiny board may cycle."""
        area, color = self.start_game()
        moves = []
        while moves[-2:] != ["pass", "pass"] and "resign" not in moves:
            if len(moves) > 4 * area + 40:
                return False
            chance = self.random.random()
            if chance < 0.02:
                self.interrupt_analysis(color)
            if chance > 0.97 and moves:
                self.tell_both("undo")
                moves.pop()
            else:
                moves.append(self.player.ask(f"genmove {color}"))
                self.referee.ask(f"play {color} {moves[-1]}")
                self.moves += 1
            color = "w" if color == "b" else "b"
        if self.player.ask("showboard") != self.referee.ask("showboard"):
            sys.exit("the player's position differs from the referee's")
        self.player.ask("final_score")
        if area <= 81 and self.random.random() < 0.05:
            self.player.ask("ponnuki-review")
            self.player.ask(f"ponnuki-solve {color}")
        return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    soak = Soak(options.engine, options.seed)
    signal.signal(signal.SIGALRM, lambda *_: sys.exit(f"no reply to '{soak.player.last_command}'"))
    cut_off = 0
    for game in range(1, options.games + 1):
        cut_off += not soak.play_game()
        if game % max(options.games // 10, 1) == 0:
            print(f"{game} games, {soak.moves} moves: {soak.player.megabytes():.1f} MB", flush=True)
    print(f"{cut_off} games were cut off as too long")
    if soak.stop_times:
        slowest = 1000 * max(soak.stop_times)
        print(f"{len(soak.stop_times)} analyses were interrupted, the slowest in {slowest:.0f} ms")


if __name__ == "__main__":
    main()
