"""The one door to the solver: advice, reviews and the bot's play."""

from wordle_pg.coach.advising import LONG_ADVICE, advise
from wordle_pg.coach.drills import next_exercise
from wordle_pg.coach.playing import Player, play_out
from wordle_pg.coach.reviewing import catch_up, debriefs, judge, missing_debriefs, review

__all__ = ["LONG_ADVICE", "Player", "advise", "judge", "play_out", "review"]
__all__ += ["catch_up", "debriefs", "missing_debriefs", "next_exercise"]
