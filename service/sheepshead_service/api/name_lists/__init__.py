"""Reading a list of names as an organiser pastes it, or as a spreadsheet saves it."""
