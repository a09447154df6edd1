"""Equal solid spheres on a walled bed with a pocket across each end, event by event."""
