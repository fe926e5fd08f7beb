"""One hand, from the deal to the payment."""
