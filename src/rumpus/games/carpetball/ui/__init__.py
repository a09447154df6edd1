"""What people read and see: the scene, the lesson, the scorekeeper's pad and the rules form."""
