"""All that is kept between runs, in TinyDB files: games, the roster, settings and learning progress.

Each layer of a file is a TinyDB storage or middleware. From the disk up: `atomic`, `checksums`, `migrations`
and `mirrored`. On those stand `database`, for documents that are searched, and `slot`, for a game.
"""
