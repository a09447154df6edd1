"""What the server does for people: matches, tournaments, house rules, and the people in them."""
