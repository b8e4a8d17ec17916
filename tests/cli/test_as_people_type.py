"""Input that is not in the manual's form, but whose meaning is plain."""


def test_an_option_may_come_before_the_command(run):
    done = run("--length", 4, "play")
    assert done.returncode == 0
    assert "Guess the 4-letter word in 5 tries." in done.stdout


def test_the_rows_of_a_won_hard_game_wait_for_their_words(run):
    grid = "Wordle 1,234 4/6*\n\n⬜⬜🟩⬜⬜\n⬜⬜🟩🟩⬜\n⬜⬜🟩🟩🟩\n🟩🟩🟩🟩🟩"
    done = run("solve", input=f"{grid}\nslate\ndrank\nguano\npiano\n")
    assert "SLATE\n--+--\nDRANK\n--++-\nGUANO\n--+++\n" in done.stdout
    assert done.stdout.endswith("Solved in 4 guesses.\n")
