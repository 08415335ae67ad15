"""Plays Ultimate's levels against OpenSpiel's search and each other, and prints the results in Markdown."""

import argparse
import statistics
import sys

from players import Ours, Peer, Player, Position, Random

SIMULATIONS = 15_000
# The strong level's work for each move. Its cost is measured, and checked against MAX_TIME_SHARE.
POSITIONS = 115_000
MAX_TIME_SHARE = 0.1
MIN_SCORE_AGAINST_PEER = 0.7
MIN_SCORE_AGAINST_LEVEL_BELOW = 0.8


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*titles: str) -> None:
    print_row(*titles)
    print_row(*["---"] * len(titles))


def play_game(x: Player, o: Player, seed: int) -> float:
    """X's score, from an opening of two random moves."""
    position = Position()
    opener = Random(seed)
    for _ in range(2):
        position.play(opener.move(position))
    while not position.state.is_terminal():
        player = x if position.state.current_player() == 0 else o
        position.play(player.move(position))
    return float(position.state.returns()[0] + 1) / 2


def play_match(name: str, first: Player, second: Player, games: int) -> float:
    """Plays each opening from both sides, prints a row, and returns the score of `first`."""
    scores: list[float] = []
    for seed in range(games // 2):
        scores += [play_game(first, second, seed), 1 - play_game(second, first, seed)]
    score = statistics.mean(scores)
    standard_error = statistics.stdev(scores) / len(scores) ** 0.5
    print_row(name, scores.count(1), scores.count(0.5), scores.count(0), f"{score:.1%} ± {100 * standard_error:.1f}")
    return score


def play_ladder(program: str, games: int) -> bool:
    """Tells whether each level scores enough against the one below."""
    easy = Ours(program, "easy", POSITIONS, seed=1_000_000)
    medium = Ours(program, "medium", POSITIONS, seed=2_000_000)
    strong = Ours(program, "strong", POSITIONS, seed=3_000_000)
    play_match("Easy against random moves", easy, Random(seed=games), games)
    scores = [
        play_match("Medium against easy", medium, easy, games),
        play_match("Strong against medium", strong, medium, games),
    ]
    for player in (easy, medium, strong):
        player.finish()
    return min(scores) >= MIN_SCORE_AGAINST_LEVEL_BELOW


def play_peer(program: str, games: int) -> bool:
    """Tells whether the strong level scores enough against OpenSpiel, in little enough time."""
    peer = Peer(SIMULATIONS, seed=1)
    strong = Ours(program, "strong", POSITIONS, seed=0)
    score = play_match("Strong against OpenSpiel", strong, peer, games)
    our_seconds = strong.finish()

    print()
    print_header("Player", "CPU seconds", "Milliseconds a move", "Share of OpenSpiel's time")
    for name, seconds, moves in [
        (f"OpenSpiel, {SIMULATIONS:,} simulations", peer.cpu_seconds, peer.moves),
        (f"Strong, {POSITIONS:,} positions", our_seconds, strong.moves),
    ]:
        print_row(name, f"{seconds:.0f}", f"{1000 * seconds / moves:.1f}", f"{seconds / peer.cpu_seconds:.1%}")
    return score >= MIN_SCORE_AGAINST_PEER and our_seconds <= MAX_TIME_SHARE * peer.cpu_seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the built `ultimate` example")
    parser.add_argument("games", nargs="?", type=int, default=200, help="in each match")
    arguments = parser.parse_args()
    if arguments.games < 2 or arguments.games % 2:
        parser.error("a match takes an even number of games, at least 2")

    print_header("Match", "Won", "Drawn", "Lost", "Score")
    has_ladder_passed = play_ladder(arguments.program, arguments.games)
    has_peer_passed = play_peer(arguments.program, arguments.games)
    if not has_ladder_passed:
        sys.exit(f"A level scored under {MIN_SCORE_AGAINST_LEVEL_BELOW:.0%} against the one below.")
    if not has_peer_passed:
        sys.exit(
            f"The strong level scored under {MIN_SCORE_AGAINST_PEER:.0%} against OpenSpiel, "
            f"or used over {MAX_TIME_SHARE:.0%} of its time."
        )


if __name__ == "__main__":
    main()
