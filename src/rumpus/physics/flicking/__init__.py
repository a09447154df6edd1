"""A half ball among pegs and holes, as a sliding disc that can hop and turn over."""
