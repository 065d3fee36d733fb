"""What drives a table: a live match, a review or a lesson."""
