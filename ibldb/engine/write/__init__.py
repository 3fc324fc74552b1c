"""Changes to instances and to settings."""
