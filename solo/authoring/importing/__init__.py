"""Turns a plain Markdown gamebook into an adventure.

`files` finds the book's files, and `masking` and `markdown` read each into `blocks`. `links` finds where
each link and each of the `numbers` leads, `passages` divides the files, `routes` adds a start and endings,
and `choices` makes the menus. `writing` gives the
adventure's Markdown, and `importer` runs it all. `offers` knows such a book when `solo` is given one.
"""
