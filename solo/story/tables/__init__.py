"""Random tables: `reading` finds them in Markdown, `catalog` links and names them, and `model` draws from one."""
