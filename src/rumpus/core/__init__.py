"""What every game shares: sides, rulings, errors, the record and the match."""
