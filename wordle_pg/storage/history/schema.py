"""The tables of history.sqlite3. A change needs a new version, and a migration to it."""

VERSION = 1

TABLES = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY,
        touched INTEGER NOT NULL UNIQUE,  -- rises with every save
        status TEXT NOT NULL,             -- playing, won or lost
        mode TEXT NOT NULL,
        length INTEGER NOT NULL,
        tries INTEGER,                    -- NULL for no limit
        difficulty TEXT NOT NULL,
        boards INTEGER NOT NULL,
        evil INTEGER NOT NULL,
        day TEXT,                         -- of a daily
        word_list TEXT,                   -- a digest; NULL for the built-in list
        answers TEXT NOT NULL,            -- these three are separated by spaces
        guesses TEXT NOT NULL,
        hints TEXT NOT NULL,
        gave_up INTEGER NOT NULL,
        dealt_on TEXT NOT NULL,
        played_on TEXT NOT NULL,
        cost REAL                         -- of the player's choices, once reviewed
    )""",
    "CREATE INDEX unfinished ON games (touched) WHERE status = 'playing'",
    "CREATE INDEX dailies ON games (day) WHERE day IS NOT NULL",
    """CREATE TABLE word_lists (
        digest TEXT PRIMARY KEY, name TEXT NOT NULL, answers TEXT NOT NULL, allowed TEXT NOT NULL
    )""",
    """CREATE TABLE used_answers (
        list TEXT NOT NULL, word TEXT NOT NULL, PRIMARY KEY (list, word)
    ) WITHOUT ROWID""",
    """CREATE TABLE unposted (            -- results that results.txt does not have yet
        place INTEGER PRIMARY KEY,
        day TEXT NOT NULL,
        won INTEGER NOT NULL,
        guesses INTEGER NOT NULL,
        start INTEGER,                    -- where the line is to be written, and its bytes
        line BLOB
    )""",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value NOT NULL)",
)
