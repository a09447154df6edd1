"""The computer player, the coach, and the encoding for programs that learn."""
