"""Starting the service's processes, keeping them alive and stopping them."""
