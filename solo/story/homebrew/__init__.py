"""Own traits, abilities and gear in Markdown: their blocks, their instructions, and files of them."""
