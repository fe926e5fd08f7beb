"""The client behind `sheepshead bot`: an arena entrant, playing on a server through its API."""
