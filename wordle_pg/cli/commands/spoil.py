"""`spoil`: print the word of the day, last on its line."""

from argparse import Namespace

from wordle_pg.cli.day_word import asked_of_nyt, chosen_day
from wordle_pg.cli.options import chosen_rules, chosen_words
from wordle_pg.errors import BadInput
from wordle_pg.wordle_game.daily import daily_word, day_number


def run(args: Namespace) -> int:
    day = chosen_day(args)
    if not args.nyt:
        word = daily_word(chosen_words(args, chosen_rules(args).length).answers, day)
        print(f"Wordle PG {day_number(day)}, {day}: {word.upper()}")
    elif args.answers or args.allowed:
        raise BadInput("--nyt takes its word from no list. Leave out --answers and --allowed.")
    else:
        print(f"New York Times, {day}: {asked_of_nyt(args, day).upper()}")
    return 0
