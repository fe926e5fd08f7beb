"""What binds a server to a hand: its signatures and its receipts. See docs/evidence.md."""
