"""The processes behind `sheepshead arena`: its workers, and the bots that authors bring."""
