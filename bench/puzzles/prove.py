"""Prove every puzzle of the bot's file again, with its stored replies.

python -m bench.puzzles.prove [--by-rules 30]
"""

import argparse
import time
from collections import Counter
from random import Random

from tqdm import tqdm

from ai.boop import board as kernel
from ai.boop.encoding import encode, encode_move
from bench.puzzles.by_rules import RulesProver
from bench.puzzles.prover import quickest_win, winning_moves
from play.puzzles import bitboard
from play.puzzles.collection import all_puzzles
from play.puzzles.puzzle import Puzzle


def _is_proven(puzzle: Puzzle) -> bool:
    first = encode_move(puzzle.start, puzzle.first)
    return quickest_win(encode(puzzle.start)) == (puzzle.wins_in, [first])


def _is_proven_by_rules(puzzle: Puzzle) -> bool:
    prover = RulesProver(puzzle.start.turn)
    moves = prover.winning_moves(puzzle.start, puzzle.wins_in)
    return moves == [puzzle.first] and not prover.wins(puzzle.start, puzzle.wins_in - 1)


def _has_best_replies(puzzle: Puzzle) -> bool:
    """A stored reply stops the win; or none does, it delays the win, and its follow-up wins."""
    if puzzle.wins_in < 3:
        return True
    turns, follow_ups = bitboard.whole_turns(bitboard.encode(puzzle.start)), dict(puzzle.follow_ups)
    for number, (turn, stored) in enumerate(zip(turns, puzzle.replies, strict=True)):
        afters = [reply.after for reply in bitboard.whole_turns(turn.after)]
        lost = any(bitboard.wins_at_once(turn.after))
        if number not in follow_ups:
            proven = lost or not _wins(afters[stored], 2)
        else:
            proven = (
                not lost
                and all(_wins(after, 2) for after in afters)
                and not _wins(afters[stored], 1)
                and encode_move(puzzle.start, follow_ups[number]) in _wins(afters[stored], 2)
            )
        if not proven:
            return False
    return True


def _wins(board: bitboard.Board, turns: int) -> list[int]:
    return winning_moves(kernel.Board(*board, 0, kernel.PLACING), turns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--by-rules", type=int, default=0, help="also so many with `rules` alone")
    args = parser.parse_args()
    puzzles = all_puzzles()
    wrong = [p.id for p in tqdm(puzzles) if not (_is_proven(p) and _has_best_replies(p))]
    sample = Random(0).sample(puzzles, args.by_rules)
    wrong += [p.id for p in tqdm(sample) if not _is_proven_by_rules(p)]
    for (rules, wins_in), count in sorted(Counter((p.rules, p.wins_in) for p in puzzles).items()):
        print(f"{rules}, win in {wins_in}: {count}")
    if wrong:
        raise SystemExit(f"Not proven: {wrong}")
    print(f"All {len(puzzles)} proven in {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
