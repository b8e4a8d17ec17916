"""The one door to the solver: advice, reviews, drills and the bot's play."""
