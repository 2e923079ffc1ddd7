"""What the columns mean, and so what each row says."""
