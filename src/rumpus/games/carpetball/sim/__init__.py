"""The simulation: from a player's intent, through a kernel, to the facts that are judged."""
