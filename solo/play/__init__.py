"""What every face of the game plays through: sessions, their transcripts, and the library."""
