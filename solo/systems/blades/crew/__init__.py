"""The crew: its sheet, its coin, its standing with the factions, and its downtime."""
