"""The compiled part of the computer: the rules again, the shot book and the learned value."""
