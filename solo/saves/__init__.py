"""All that is kept between runs, in TinyDB files: games, the roster, settings and learning progress."""
