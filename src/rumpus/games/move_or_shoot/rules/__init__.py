"""The rules: the record, the state and the referee. There is no physics here."""
