"""The two programs that meet in a match, and the position that they share."""

import json
import resource
import subprocess
import time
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


class Player(Protocol):
    def move(self, position: Position) -> str: ...


class Peer:
    """One of OpenSpiel's bots."""

    def __init__(self, bot: Any) -> None:
        self.bot = bot
        self.moves = 0
        self.cpu_seconds = 0.0

    @classmethod
    def searching(cls, simulations: int, seed: int) -> "Peer":
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        exploration, megabytes, proves_wins, is_verbose = 1.4, 1000, True, False
        return cls(pyspiel.MCTSBot(GAME, rollouts, exploration, simulations, megabytes, proves_wins, seed, is_verbose))

    @classmethod
    def random(cls, seed: int) -> "Peer":
        return cls(pyspiel.make_uniform_random_bot(0, seed))

    def move(self, position: Position) -> str:
        start = time.process_time()
        state = position.state.clone()
        board = position.moves[-1:]
        if is_choosing_board(state):
            board = str(self.bot.step(state))
            state.apply_action(int(board))
        square = self.bot.step(state)
        self.cpu_seconds += time.process_time() - start
        self.moves += 1
        return f"{board}{square}"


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
