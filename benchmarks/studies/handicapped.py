"""Copies of the levels that do without one choice, to show what that choice is worth."""

from rumpus import Choice, Match
from rumpus.games.carpetball.ai import strategy as throwing
from rumpus.games.move_or_shoot.ai import strategy as flicking
from rumpus.games.move_or_shoot.ai.levels import Style


class _HeldToSpeeds:
    skill = throwing.SKILLS["regular"]
    shakiness = skill.shakiness
    speeds: tuple[float, float]

    def choose(self, match: Match) -> Choice:
        return throwing.choose(match.position, self.skill, match.seed, self.speeds)


class Gentle(_HeldToSpeeds):
    speeds = (0.5, 3.0)


class FullPower(_HeldToSpeeds):
    speeds = (8.0, 8.0)


class _HeldToStyle:
    style: Style

    def choose(self, match: Match) -> Choice:
        return flicking.choose(match.position, flicking.SKILLS["expert"], match.seed, self.style)


class MovesWhenForced(_HeldToStyle):
    style = Style(moves_by_choice=False)


class NeverPasses(_HeldToStyle):
    style = Style(passes=False)
