"""The two programs that meet in a match, and the position that they share."""

import json
import random
import resource
import subprocess
import time
from collections.abc import Callable
from typing import Any, Protocol

import pyspiel  # type: ignore[import-not-found, import-untyped, unused-ignore]

GAME = pyspiel.load_game("ultimate_tic_tac_toe")


def is_choosing_board(state: Any) -> bool:
    """In OpenSpiel a free choice is two actions by one player: the board, then the square."""
    return "Choose local board" in state.action_to_string(state.legal_actions()[0])


class Position:
    """OpenSpiel's state, which refuses an illegal move, with the moves that led to it in our notation."""

    def __init__(self) -> None:
        self.state: Any = GAME.new_initial_state()
        self.moves = ""

    def play(self, move: str) -> None:
        board, square = move[0], move[1:]
        if is_choosing_board(self.state):
            self.state.apply_action_with_legality_check(int(board))
        elif board != self.moves[-1]:
            raise ValueError(f"{move} is in the wrong board after {self.moves}")
        self.state.apply_action_with_legality_check(int(square))
        self.moves += move


def compose_move(position: Position, choose_action: Callable[[Any], int]) -> str:
    state = position.state.clone()
    board = position.moves[-1:]
    if is_choosing_board(state):
        board = str(choose_action(state))
        state.apply_action(int(board))
    return f"{board}{choose_action(state)}"


class Player(Protocol):
    def move(self, position: Position) -> str: ...


class Random:
    """Plays any legal move."""

    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)

    def move(self, position: Position) -> str:
        return compose_move(position, lambda state: self.rng.choice(state.legal_actions()))


class Peer:
    """OpenSpiel's Monte Carlo tree search."""

    def __init__(self, simulations: int, seed: int) -> None:
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        exploration, megabytes, proves_wins, is_verbose = 1.4, 1000, True, False
        self.bot = pyspiel.MCTSBot(GAME, rollouts, exploration, simulations, megabytes, proves_wins, seed, is_verbose)
        self.moves = 0
        self.cpu_seconds = 0.0

    def move(self, position: Position) -> str:
        start = time.process_time()
        move = compose_move(position, self.bot.step)
        self.cpu_seconds += time.process_time() - start
        self.moves += 1
        return move


class Ours:
    """One level of the `ultimate` example, in a process of its own."""

    def __init__(self, program: str, level: str, positions: int, seed: int) -> None:
        command = [program, "play", level, str(positions), str(seed)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.moves = 0

    def move(self, position: Position) -> str:
        assert self.process.stdin and self.process.stdout
        print(json.dumps({"moves": position.moves}), file=self.process.stdin, flush=True)
        self.moves += 1
        return str(json.loads(self.process.stdout.readline())["move"])

    def finish(self) -> float:
        """Ends the process, and returns all the CPU seconds that it used."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        self.process.communicate()
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
