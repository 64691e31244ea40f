"""One file for each API that the server speaks."""
