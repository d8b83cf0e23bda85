"""`/sums`: a school term's course on the farm's cards, five tasks a day."""
